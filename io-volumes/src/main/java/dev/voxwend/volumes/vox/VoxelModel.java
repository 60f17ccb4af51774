package dev.voxwend.volumes.vox;

import dev.voxwend.format.FormatException;
import java.nio.ByteBuffer;

/** A box with a list of filled voxels, from a SIZE chunk and the XYZI chunk after it. */
final class VoxelModel {
    private final int[] sides = new int[3];

    /** Four bytes each: x, y, z and the palette index. */
    private final ByteBuffer voxels;

    VoxelModel(ChunkReader size, ChunkReader list) throws FormatException {
        for (int axis = 0; axis < 3; axis++) {
            sides[axis] = size.nextInt();
            if (sides[axis] < 1) {
                throw size.fault("has a side of " + sides[axis] + "; expected at least 1");
            }
        }
        voxels = list.nextBytes(4L * list.nextCount("voxels"));
        if (list.hasMore()) {
            throw list.fault("is longer than its " + voxelCount() + " voxels");
        }
        for (int i = 0; i < voxelCount(); i++) {
            if (position(i, 0) >= sides[0] || position(i, 1) >= sides[1] || position(i, 2) >= sides[2]) {
                throw list.fault("has a voxel at " + position(i, 0) + "," + position(i, 1) + "," + position(i, 2)
                        + ", outside its model of " + sides[0] + " x " + sides[1] + " x " + sides[2]);
            }
        }
    }

    int side(int axis) {
        return sides[axis];
    }

    int voxelCount() {
        return voxels.limit() / 4;
    }

    int position(int voxel, int axis) {
        return voxels.get(4 * voxel + axis) & 0xFF;
    }

    int paletteIndex(int voxel) {
        return voxels.get(4 * voxel + 3) & 0xFF;
    }
}
