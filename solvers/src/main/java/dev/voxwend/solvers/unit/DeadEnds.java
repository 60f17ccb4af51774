package dev.voxwend.solvers.unit;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.solvers.space.Faces;
import dev.voxwend.solvers.space.PaddedBox;
import java.util.Arrays;

/**
 * A maze with its dead ends peeled away. A cell with one open neighbour is removed, again and again, until only the
 * <em>core</em> is left: the loops and the corridors between them, or of a perfect maze a single cell.
 *
 * <p>A removed cell has just one way toward the core, so no search is needed to follow it. Cells are ranked in the order of
 * their removal. A step toward the core therefore always raises the rank, and a corridor lies in order in memory.
 */
final class DeadEnds {
    /** The rank of every cell of the core. */
    static final int CORE = 1 << 27;

    static final int FACE_BITS = 3;

    /** A cell takes up to nine bytes while the maze is peeled. This many is a little over 256³. */
    private static final long MOST_CELLS = 20_000_000;

    final PaddedBox box;
    final int[] offsets = new int[Faces.COUNT];

    /** By rank, from 1: the rank of the next cell toward the core, and then the face that leads to it. */
    final int[] onward;

    final Grid core;

    /** By cell: its rank, or 0 in the core. */
    private final int[] ranks;

    DeadEnds(Grid grid) {
        Box bounds = grid.bounds();
        box = new PaddedBox(bounds);
        Arrays.setAll(offsets, face -> box.offset(Faces.dx(face), Faces.dy(face), Faces.dz(face)));
        ranks = new int[box.length()];
        onward = new int[(int) grid.countOpen() + 1];
        byte[] faces = new byte[box.length() + Long.BYTES];
        for (int z = bounds.min().z(); z <= bounds.max().z(); z++) {
            LevelFaces.read(grid, box, z, faces);
        }
        int[] peeled = {0};
        forEachOpenCell(grid, (x, y, z) -> peeled[0] = peel(box.index(x, y, z), faces, peeled[0]));
        for (int rank = 1; rank <= peeled[0]; rank++) {
            onward[rank] = rankOf(onward[rank] >>> FACE_BITS) << FACE_BITS | faceOf(onward[rank]);
        }
        GridBuilder left = Grid.builder(bounds).block(bounds);
        forEachOpenCell(grid, (x, y, z) -> {
            if (ranks[box.index(x, y, z)] == 0) {
                left.open(x, y, z);
            }
        });
        core = left.build();
    }

    static boolean canHold(Box bounds) {
        return PaddedBox.paddedCells(bounds) <= MOST_CELLS;
    }

    int rankOf(int cell) {
        return ranks[cell] == 0 ? CORE : ranks[cell];
    }

    Cell cellAt(int cell) {
        return new Cell(box.x(cell), box.y(cell), box.z(cell));
    }

    static int faceOf(int step) {
        return step & ((1 << FACE_BITS) - 1);
    }

    /**
     * Removes a cell if it is a dead end, and the corridor that leads to it. Until all are ranked, {@link #onward} holds the
     * next cell in place of its rank. Returns the last rank that has been given.
     */
    private int peel(int first, byte[] faces, int lastRank) {
        int rank = lastRank;
        for (int cell = first; Integer.bitCount(faces[cell]) == 1; ) {
            int face = Integer.numberOfTrailingZeros(faces[cell]);
            int next = cell + offsets[face];
            faces[cell] = 0;
            faces[next] &= (byte) ~(1 << Faces.opposite(face));
            ranks[cell] = ++rank;
            onward[rank] = next << FACE_BITS | face;
            cell = next;
        }
        return rank;
    }

    private static void forEachOpenCell(Grid grid, CellAction action) {
        Box bounds = grid.bounds();
        for (int z = bounds.min().z(); z <= bounds.max().z(); z++) {
            for (int y = bounds.min().y(); y <= bounds.max().y(); y++) {
                for (int x = bounds.min().x(); x <= bounds.max().x(); x += Long.SIZE) {
                    for (long open = grid.openBits(x, y, z); open != 0; open &= open - 1) {
                        action.at(x + Long.numberOfTrailingZeros(open), y, z);
                    }
                }
            }
        }
    }

    private interface CellAction {
        void at(int x, int y, int z);
    }
}
