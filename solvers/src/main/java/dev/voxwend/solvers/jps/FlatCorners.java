package dev.voxwend.solvers.jps;

import dev.voxwend.grid.Cell;
import dev.voxwend.search.Trail;
import dev.voxwend.solvers.space.Directions;
import dev.voxwend.solvers.space.HeapShare;
import java.util.Arrays;

/** The corners of one level with eight moves, numbered row by row. A jump is a diagonal and then a straight line. */
final class FlatCorners extends JumpCorners {
    private static final int LEVEL_CELLS = 9;

    /** Among random walls a jump is a step or two, and scanning it again is quicker than looking it up. */
    private static final int LEAST_CELLS_PER_CORNER = 4;

    /** They are listed in one go, which for so many takes some milliseconds, and each takes about 60 bytes. */
    private static final long MOST_CORNERS = Math.min(1 << 17, HeapShare.MOST / 256);

    private final FlatMap map;
    private final long[] corners;
    private final int[] cornersBeforeWord;

    FlatCorners(FlatMap map, int mostKept) {
        this(map, map.corners(), mostKept);
    }

    private FlatCorners(FlatMap map, long[] corners, int mostKept) {
        super(4, count(corners), mostKept);
        this.map = map;
        this.corners = corners;
        cornersBeforeWord = new int[corners.length];
        for (int word = 0; word < corners.length; word++) {
            cornersBeforeWord[word] = cornerCount;
            for (long rest = corners[word]; rest != 0; rest &= rest - 1) {
                int bit = word << 6 | Long.numberOfTrailingZeros(rest);
                addCorner(bit % map.rowBits - 1, bit / map.rowBits - 1, 0);
            }
        }
    }

    /** Returns the corners of a level with so many open cells, or a graph that is abandoned from the start. */
    static FlatCorners unlessCrowded(FlatMap map, long openCells) {
        long[] corners = map.corners();
        boolean isCrowded = count(corners) > Math.min(MOST_CORNERS, openCells / LEAST_CELLS_PER_CORNER);
        FlatCorners graph = new FlatCorners(map, isCrowded ? new long[0] : corners, MOST_KEPT);
        graph.isAbandoned = isCrowded;
        return graph;
    }

    private static int count(long[] corners) {
        return Arrays.stream(corners).mapToInt(Long::bitCount).sum();
    }

    @Override
    int direction(int move) {
        return LEVEL_CELLS + 1 + 2 * move;
    }

    @Override
    long length(int dx, int dy, int dz) {
        return WholeLengths.onOneLevel(dx, dy);
    }

    @Override
    Sight sightOf(Cell target) {
        int leastX = target.x() - map.stepsToWall(Directions.of(-1, 0, 0), target.x(), target.y());
        int mostX = target.x() + map.stepsToWall(Directions.of(1, 0, 0), target.x(), target.y());
        int leastY = target.y() - map.stepsToWall(Directions.of(0, -1, 0), target.x(), target.y());
        int mostY = target.y() + map.stepsToWall(Directions.of(0, 1, 0), target.x(), target.y());
        // The diagonal must end on one of the two open lines that cross at the target, which few cells' diagonals do.
        return (x, y, z) -> {
            int dx = Integer.signum(target.x() - x);
            int dy = Integer.signum(target.y() - y);
            int steps = Math.min(Math.abs(target.x() - x), Math.abs(target.y() - y));
            int turnX = x + steps * dx;
            int turnY = y + steps * dy;
            return ((turnX - leastX) | (mostX - turnX) | (turnY - leastY) | (mostY - turnY)) >= 0
                    && isOpenDiagonal(x, y, dx, dy, steps);
        };
    }

    @Override
    void traceBack(int dx, int dy, int dz, Trail trail) {
        Directions.addLeg(dx, dy, trail);
    }

    @Override
    void scan(int x, int y, int z, int in) {
        int moves = map.successors(in, map.openAround(x, y));
        for (; moves != 0; moves &= moves - 1) {
            int move = Integer.numberOfTrailingZeros(moves);
            if (Directions.axes(move) == 1) {
                run(x, y, move, map.bit(move, x, y));
            } else {
                runDiagonal(x, y, Directions.dx(move), Directions.dy(move));
            }
        }
    }

    private boolean isOpenDiagonal(int x, int y, int dx, int dy, int steps) {
        int alongX = Directions.of(dx, 0, 0);
        int alongY = Directions.of(0, dy, 0);
        int row = map.bit(alongX, x, y);
        int column = map.bit(alongY, x, y);
        int rowStride = map.stride(alongX, dx, dy);
        int columnStride = map.stride(alongY, dx, dy);
        int step = 0;
        while (step < steps && map.allowsDiagonal(row + step * rowStride, column + step * columnStride, rowStride)) {
            step++;
        }
        return step == steps;
    }

    private void runDiagonal(int firstX, int firstY, int dx, int dy) {
        int alongX = Directions.of(dx, 0, 0);
        int alongY = Directions.of(0, dy, 0);
        int rowBit = map.bit(alongX, firstX, firstY);
        int columnBit = map.bit(alongY, firstX, firstY);
        int rowStride = map.stride(alongX, dx, dy);
        int columnStride = map.stride(alongY, dx, dy);
        for (int steps = 1; map.allowsDiagonal(rowBit, columnBit, rowStride); steps++) {
            rowBit += rowStride;
            columnBit += columnStride;
            run(firstX + steps * dx, firstY + steps * dy, alongX, rowBit);
            run(firstX + steps * dx, firstY + steps * dy, alongY, columnBit);
        }
    }

    private void run(int x, int y, int move, int bit) {
        int stop = map.stopAfter(bit);
        if (map.isOpen(stop)) {
            int steps = stop - bit;
            int corner = cornerAt(x + steps * Directions.dx(move), y + steps * Directions.dy(move));
            add(corner << MOVE_BITS | (move - LEVEL_CELLS) >> 1);
        }
    }

    private int cornerAt(int x, int y) {
        int bit = (y + 1) * map.rowBits + x + 1;
        assert (corners[bit >> 6] >>> bit & 1) != 0 : "a run stopped where there is no corner";
        return cornersBeforeWord[bit >> 6] + Long.bitCount(corners[bit >> 6] & ~(-1L << bit));
    }
}
