package dev.voxwend.volumes.vox;

import dev.voxwend.format.FormatException;
import java.util.Map;

/** A rotation or mirroring, then a translation. Each axis of the scene takes one axis of the model, with a sign. */
final class SceneTransform {
    private static final int NO_ROTATION = 1 << 2;

    private final int[] modelAxis = {0, 1, 2};
    private final int[] sign = {1, 1, 1};
    private final long[] translation = new long[3];

    /** Reads the attributes of a frame. */
    static SceneTransform of(Map<String, String> frame, ChunkReader chunk) throws FormatException {
        int rotation = chunk.numbers("rotation", frame.getOrDefault("_r", Integer.toString(NO_ROTATION)), 1)[0];
        int[] translation = chunk.numbers("translation", frame.getOrDefault("_t", "0 0 0"), 3);
        int first = rotation & 3;
        int second = rotation >> 2 & 3;
        if (rotation >> 7 != 0 || first == 3 || second == 3 || first == second) {
            throw chunk.fault("has the rotation " + rotation + ", which is none of the 48 that exist");
        }
        SceneTransform transform = new SceneTransform();
        for (int axis = 0; axis < 3; axis++) {
            transform.modelAxis[axis] = axis == 0 ? first : axis == 1 ? second : 3 - first - second;
            transform.sign[axis] = (rotation >> (4 + axis) & 1) == 0 ? 1 : -1;
            transform.translation[axis] = translation[axis];
        }
        return transform;
    }

    /** Returns the transform that applies a child's and then this one. */
    SceneTransform after(SceneTransform child) {
        SceneTransform both = new SceneTransform();
        for (int axis = 0; axis < 3; axis++) {
            int through = modelAxis[axis];
            both.modelAxis[axis] = child.modelAxis[through];
            both.sign[axis] = sign[axis] * child.sign[through];
            both.translation[axis] = sign[axis] * child.translation[through] + translation[axis];
        }
        return both;
    }

    /** Returns the coordinate of one of a model's voxels along an axis of the scene. */
    long place(VoxelModel model, int voxel, int axis) {
        return along(axis, model, model.position(voxel, modelAxis[axis]));
    }

    /** Returns the lowest coordinate of a model's box along an axis of the scene. */
    long low(VoxelModel model, int axis) {
        return along(axis, model, sign[axis] > 0 ? 0 : model.side(modelAxis[axis]) - 1);
    }

    /** Returns the highest coordinate of a model's box along an axis of the scene. */
    long high(VoxelModel model, int axis) {
        return low(model, axis) + model.side(modelAxis[axis]) - 1;
    }

    /** A model turns about the corner between cells at half its size, rounded down, so cell n mirrors to -n - 1. */
    private long along(int axis, VoxelModel model, int position) {
        int fromPivot = position - model.side(modelAxis[axis]) / 2;
        return translation[axis] + (sign[axis] > 0 ? fromPivot : -fromPivot - 1);
    }
}
