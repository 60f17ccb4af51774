package dev.voxwend.volumes.vox;

import dev.voxwend.format.Destination;
import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ProblemWriter;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.io.HeldFeatures;
import dev.voxwend.move.Movement;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Writes each blocked cell as a voxel. A grid too large for one model is cut into several, placed by a scene graph. */
final class VoxWriter implements ProblemWriter {
    static final int MOST_BYTES = Integer.MAX_VALUE - 8;

    private static final HeldFeatures HOLDS = new HeldFeatures("vox");
    private static final int VERSION = 150;
    private static final int LONGEST_SIDE = 256;
    private static final int BYTES_BEFORE_VOXELS = 40;
    private static final byte WALL_INDEX = 1;

    @Override
    public void write(ProblemReader problems, Destination destination) throws IOException {
        Problem problem = HOLDS.onlyGrid(problems);
        Grid grid = problem.grid();
        List<Box> models = cut(grid.bounds());
        byte[] scene = models.size() == 1 ? new byte[0] : scene(models, grid.bounds());
        long walls = grid.bounds().cellCount() - grid.countOpen();
        long size = 4 * walls + (long) BYTES_BEFORE_VOXELS * models.size() + scene.length;
        if (size > MOST_BYTES) {
            throw new FormatException("vox is limited to 2 GB, at four bytes for each of " + walls + " blocked cells");
        }
        HOLDS.warnOfLosses(problem, Movement.faces(), destination);
        OutputStream out = new BufferedOutputStream(destination.stream(), 1 << 16);
        out.write(new ChunkWriter()
                .id(VoxFormat.MAGIC)
                .ints(VERSION)
                .id("MAIN")
                .ints(0, (int) size)
                .toBytes());
        for (Box model : models) {
            writeModel(grid.crop(model), out);
        }
        out.write(scene);
        out.flush();
    }

    private static List<Box> cut(Box bounds) {
        List<Box> models = new ArrayList<>();
        for (int z = 0; z < bounds.sizeZ(); z += LONGEST_SIDE) {
            for (int y = 0; y < bounds.sizeY(); y += LONGEST_SIDE) {
                for (int x = 0; x < bounds.sizeX(); x += LONGEST_SIDE) {
                    Cell far = new Cell(x + LONGEST_SIDE - 1, y + LONGEST_SIDE - 1, z + LONGEST_SIDE - 1);
                    models.add(Box.between(new Cell(x, y, z), far)
                            .intersection(bounds)
                            .orElseThrow());
                }
            }
        }
        return models;
    }

    private static void writeModel(Grid part, OutputStream out) throws IOException {
        Box box = part.bounds();
        int walls = (int) (box.cellCount() - part.countOpen());
        out.write(new ChunkWriter()
                .chunk("SIZE", new ChunkWriter().ints(box.sizeX(), box.sizeY(), box.sizeZ()))
                .id("XYZI")
                .ints(4 + 4 * walls, 0, walls)
                .toBytes());
        ByteBuffer row = ByteBuffer.allocate(4 * LONGEST_SIDE);
        Cell min = box.min();
        for (int z = 0; z < box.sizeZ(); z++) {
            for (int y = 0; y < box.sizeY(); y++) {
                row.clear();
                for (int x = 0; x < box.sizeX(); x++) {
                    if (!part.isOpen(min.x() + x, min.y() + y, min.z() + z)) {
                        row.put((byte) x).put((byte) y).put((byte) z).put(WALL_INDEX);
                    }
                }
                out.write(row.array(), 0, row.position());
            }
        }
    }

    /** A root transform over one group, with a transform and a shape for each model. The whole stands on the origin. */
    private static byte[] scene(List<Box> models, Box whole) {
        ChunkWriter group = new ChunkWriter().ints(1).dictionary().ints(models.size());
        for (int i = 0; i < models.size(); i++) {
            group.ints(2 + 2 * i);
        }
        ChunkWriter scene =
                new ChunkWriter().chunk("nTRN", transform(0, -1).dictionary()).chunk("nGRP", group);
        for (int i = 0; i < models.size(); i++) {
            Box box = models.get(i);
            String centre = (box.min().x() + box.sizeX() / 2 - whole.sizeX() / 2) + " "
                    + (box.min().y() + box.sizeY() / 2 - whole.sizeY() / 2) + " "
                    + (box.min().z() + box.sizeZ() / 2);
            scene.chunk("nTRN", transform(2 + 2 * i, 0).dictionary("_t", centre));
            scene.chunk(
                    "nSHP",
                    new ChunkWriter().ints(3 + 2 * i).dictionary().ints(1, i).dictionary());
        }
        return scene.chunk("LAYR", new ChunkWriter().ints(0).dictionary().ints(-1))
                .toBytes();
    }

    /** Returns a transform whose child is the next node, up to the attributes of its one frame. */
    private static ChunkWriter transform(int id, int layer) {
        return new ChunkWriter().ints(id).dictionary().ints(id + 1, -1, layer, 1);
    }
}
