package dev.voxwend.solvers.unit;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.solvers.space.Faces;
import dev.voxwend.solvers.space.PaddedBox;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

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

    private static final int RANKS_AT_ONCE = 1 << 14;

    final PaddedBox box;
    final int[] offsets = new int[Faces.COUNT];

    /** By rank, from 1: the rank of the next cell toward the core, and then the face that leads to it. */
    final int[] onward;

    /** By cell: its rank, or 0 in the core. */
    private final int[] ranks;

    private final Grid grid;
    private final Box bounds;
    private final GridBuilder left;

    /** By cell, while it is peeled: a bit for each neighbour that is open and still there. */
    private byte[] faces;

    private Stage stage = Stage.READ;

    /** The next level, row or rank of the stage. */
    private int next;

    private int lastRank;
    private @Nullable Grid core;

    /** Only takes the memory. The work is done by {@link #advance}. */
    DeadEnds(Grid grid) {
        this.grid = grid;
        bounds = grid.bounds();
        box = new PaddedBox(bounds);
        Arrays.setAll(offsets, face -> box.offset(Faces.dx(face), Faces.dy(face), Faces.dz(face)));
        ranks = new int[box.length()];
        onward = new int[(int) grid.countOpen() + 1];
        faces = new byte[box.length() + Long.BYTES];
        left = Grid.builder(bounds).block(bounds);
    }

    static boolean canHold(Box bounds) {
        return PaddedBox.paddedCells(bounds) <= MOST_CELLS;
    }

    /** Returns the most memory that a grid takes while it is peeled. */
    static long bytesFor(Grid grid) {
        return (Integer.BYTES + 1) * PaddedBox.paddedCells(grid.bounds()) + Integer.BYTES * grid.countOpen();
    }

    boolean isPeeled() {
        return core != null;
    }

    Grid core() {
        return Objects.requireNonNull(core);
    }

    /** Does a level, a row or some ranks of the work, so that a search in slices can stop in between. Returns the cells peeled. */
    int advance() {
        int before = lastRank;
        int rows = bounds.sizeY() * bounds.sizeZ();
        switch (stage) {
            case READ -> {
                LevelFaces.read(grid, box, bounds.min().z() + next, faces);
                goOn(1, bounds.sizeZ(), Stage.PEEL);
            }
            case PEEL -> {
                forEachOpenCell(next, (x, y, z) -> peel(box.index(x, y, z)));
                goOn(1, rows, Stage.LINK);
            }
            case LINK -> {
                for (int rank = next + 1; rank <= Math.min(lastRank, next + RANKS_AT_ONCE); rank++) {
                    onward[rank] = rankOf(onward[rank] >>> FACE_BITS) << FACE_BITS | faceOf(onward[rank]);
                }
                goOn(RANKS_AT_ONCE, lastRank, Stage.LIST_CORE);
            }
            case LIST_CORE -> {
                forEachOpenCell(next, this::keepIfInCore);
                goOn(1, rows, Stage.FINISH);
            }
            case FINISH -> {
                faces = new byte[0];
                core = left.build();
            }
        }
        return lastRank - before;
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

    private void goOn(int done, int all, Stage after) {
        next += done;
        if (next >= all) {
            next = 0;
            stage = after;
        }
    }

    /**
     * Removes a cell if it is a dead end, and the corridor that leads to it. Until all are ranked, {@link #onward} holds the
     * next cell in place of its rank.
     */
    private void peel(int first) {
        byte[] open = faces;
        int rank = lastRank;
        for (int cell = first; Integer.bitCount(open[cell]) == 1; ) {
            int face = Integer.numberOfTrailingZeros(open[cell]);
            int beyond = cell + offsets[face];
            open[cell] = 0;
            open[beyond] &= (byte) ~(1 << Faces.opposite(face));
            ranks[cell] = ++rank;
            onward[rank] = beyond << FACE_BITS | face;
            cell = beyond;
        }
        lastRank = rank;
    }

    private void keepIfInCore(int x, int y, int z) {
        if (ranks[box.index(x, y, z)] == 0) {
            left.open(x, y, z);
        }
    }

    private void forEachOpenCell(int row, CellAction action) {
        int y = bounds.min().y() + row % bounds.sizeY();
        int z = bounds.min().z() + row / bounds.sizeY();
        for (int x = bounds.min().x(); x <= bounds.max().x(); x += Long.SIZE) {
            for (long open = grid.openBits(x, y, z); open != 0; open &= open - 1) {
                action.at(x + Long.numberOfTrailingZeros(open), y, z);
            }
        }
    }

    private enum Stage {
        READ,
        PEEL,
        LINK,
        LIST_CORE,
        FINISH
    }

    private interface CellAction {
        void at(int x, int y, int z);
    }
}
