package dev.voxwend.volumes.vox;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.io.ValueCensus;
import dev.voxwend.internal.io.VolumeBuilder;
import dev.voxwend.move.Movement;
import dev.voxwend.volumes.vox.SceneGraph.Placement;
import java.util.List;

/** Draws placed models into the smallest grid that holds their boxes. Where voxels overlap, the later one counts. */
final class SceneGrid {
    private final ReadOptions options;
    private final int[] shownIndices;
    private final long[] low = {Long.MAX_VALUE, Long.MAX_VALUE, Long.MAX_VALUE};
    private final GridBuilder grid;
    private final GridBuilder undrawn;
    private final ValueCensus census = new ValueCensus();
    private long drawn;

    SceneGrid(String source, List<Placement> placements, int[] shownIndices, ReadOptions options)
            throws FormatException {
        this.options = options;
        this.shownIndices = shownIndices;
        long[] high = {Long.MIN_VALUE, Long.MIN_VALUE, Long.MIN_VALUE};
        for (Placement placement : placements) {
            for (int axis = 0; axis < 3; axis++) {
                low[axis] = Math.min(low[axis], placement.transform().low(placement.model(), axis));
                high[axis] = Math.max(high[axis], placement.transform().high(placement.model(), axis));
            }
        }
        grid = VolumeBuilder.openGrid(source, high[0] - low[0] + 1, high[1] - low[1] + 1, high[2] - low[2] + 1);
        undrawn = Grid.builder(grid.bounds());
        if (!options.isOpen(0)) {
            grid.block(grid.bounds());
        }
        for (int i = placements.size() - 1; i >= 0; i--) {
            drawBehind(placements.get(i).model(), placements.get(i).transform());
        }
        census.add(0, grid.bounds().cellCount() - drawn);
        typeEmptyCells(options.typeOf(0));
    }

    Problem toProblem() {
        return census.describe(Problem.of(grid.build(), Movement.faces(), List.of()));
    }

    private void typeEmptyCells(int type) {
        for (int z = 0; type != 0 && z < grid.bounds().sizeZ(); z++) {
            for (int y = 0; y < grid.bounds().sizeY(); y++) {
                for (int x = 0; x < grid.bounds().sizeX(); x++) {
                    if (undrawn.isOpen(x, y, z)) {
                        grid.type(x, y, z, type);
                    }
                }
            }
        }
    }

    private void drawBehind(VoxelModel model, SceneTransform transform) {
        for (int voxel = model.voxelCount() - 1; voxel >= 0; voxel--) {
            int x = (int) (transform.place(model, voxel, 0) - low[0]);
            int y = (int) (transform.place(model, voxel, 1) - low[1]);
            int z = (int) (transform.place(model, voxel, 2) - low[2]);
            int value = shownIndices[model.paletteIndex(voxel)];
            if (value == 0 || !undrawn.isOpen(x, y, z)) {
                continue;
            }
            undrawn.block(x, y, z);
            drawn++;
            census.add(value, 1);
            if (options.typeOf(value) != 0) {
                grid.type(x, y, z, options.typeOf(value)).weight(x, y, z, options.weightOf(value));
            }
            if (options.isOpen(value)) {
                grid.open(x, y, z).weight(x, y, z, options.weightOf(value));
            } else {
                grid.block(x, y, z);
            }
        }
    }
}
