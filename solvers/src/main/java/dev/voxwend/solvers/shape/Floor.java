package dev.voxwend.solvers.shape;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import java.util.Arrays;

/**
 * Where a body fits on a single level, and which of those positions are corners, as rows of bits. A row is worked out when
 * it is first asked for. Coordinates count from the grid's lowest corner.
 *
 * <p>A position is a corner if the body fits one cell along x and one cell along y from it, but not on the diagonal between
 * those. That diagonal is then a <em>blocked quadrant</em> of the corner.
 */
final class Floor {
    final int width;
    final int height;

    private final Grid grid;
    private final Moves moves;
    private final boolean hasLegend;
    private final long[] emptyRow;
    private final long[][] fitting;
    private final long[][] corners;

    Floor(Grid grid, Movement movement) {
        this.grid = grid;
        moves = Moves.on(grid, movement);
        width = grid.bounds().sizeX();
        height = grid.bounds().sizeY();
        hasLegend = !movement.legend().isEmpty();
        // There is always a clear bit past the end, which stops a scan.
        emptyRow = new long[(width >> 6) + 1];
        fitting = new long[height][];
        corners = new long[height][];
    }

    /** Returns the bit that stands for a quadrant, which is given by two signs. */
    static int quadrant(int signX, int signY) {
        return 1 << ((signX > 0 ? 1 : 0) + (signY > 0 ? 2 : 0));
    }

    /** Returns the positions of a row at which the body fits. The row may lie outside the grid. */
    long[] fitting(int y) {
        if (y < 0 || y >= height) {
            return emptyRow;
        }
        return fitting[y] != null ? fitting[y] : readRow(y);
    }

    long[] corners(int y) {
        return corners[y] != null ? corners[y] : findCorners(y);
    }

    boolean fits(int x, int y) {
        return x >= 0 && (fitting(y)[x >> 6] >>> x & 1) != 0;
    }

    boolean isCorner(int x, int y) {
        return (corners(y)[x >> 6] >>> x & 1) != 0;
    }

    /** Returns the blocked quadrants of a position, as the sum of their bits. */
    int blockedQuadrants(int x, int y) {
        int blocked = 0;
        for (int dy = -1; dy <= 1; dy += 2) {
            for (int dx = -1; dx <= 1; dx += 2) {
                if (fits(x + dx, y) && fits(x, y + dy) && !fits(x + dx, y + dy)) {
                    blocked |= quadrant(dx, dy);
                }
            }
        }
        return blocked;
    }

    /** Only a legend can say whether the body fits where it covers a cell with a type, so such positions are asked one by one. */
    private long[] readRow(int y) {
        Cell corner = grid.bounds().min();
        long[] row = whereAllAre(y, (x, rowY, z) -> grid.openBits(x, rowY, z) & ~typedBits(x, rowY, z));
        if (hasLegend) {
            long[] possible = whereAllAre(y, (x, rowY, z) -> grid.openBits(x, rowY, z) | typedBits(x, rowY, z));
            for (int word = 0; word < row.length; word++) {
                for (long doubtful = possible[word] & ~row[word]; doubtful != 0; doubtful &= doubtful - 1) {
                    int x = (word << 6) + Long.numberOfTrailingZeros(doubtful);
                    row[word] |= moves.canOccupy(corner.x() + x, corner.y() + y, corner.z()) ? 1L << x : 0;
                }
            }
        }
        fitting[y] = row;
        return row;
    }

    private long typedBits(int x, int y, int z) {
        return hasLegend ? grid.typedBits(x, y, z, Long.SIZE) : 0;
    }

    /** Returns the positions of a row at which all the body's cells are of one sort. */
    private long[] whereAllAre(int y, RowBits sort) {
        Cell corner = grid.bounds().min();
        Movement body = moves.movement();
        long[] row = new long[emptyRow.length];
        Arrays.fill(row, -1L);
        for (int dz = 0; dz < body.agentSize(Axis.Z); dz++) {
            for (int dy = 0; dy < body.agentSize(Axis.Y); dy++) {
                for (int word = 0; word < row.length; word++) {
                    row[word] &= sort.from(corner.x() + (word << 6), corner.y() + y + dy, corner.z() + dz);
                }
            }
        }
        for (int dx = 1; dx < body.agentSize(Axis.X); dx++) {
            for (int word = 0; word < row.length; word++) {
                row[word] &= rightOf(row, word);
            }
        }
        return row;
    }

    private long[] findCorners(int y) {
        long[] own = fitting(y);
        long[] row = new long[own.length];
        for (int dy = -1; dy <= 1; dy += 2) {
            long[] beside = fitting(y + dy);
            for (int word = 0; word < row.length; word++) {
                long pastWallEnd =
                        (leftOf(own, word) & ~leftOf(beside, word)) | (rightOf(own, word) & ~rightOf(beside, word));
                row[word] |= own[word] & beside[word] & pastWallEnd;
            }
        }
        corners[y] = row;
        return row;
    }

    /** Returns, for each position of a word, the bit of the position one lower. */
    private static long leftOf(long[] row, int word) {
        return row[word] << 1 | (word == 0 ? 0 : row[word - 1] >>> 63);
    }

    private static long rightOf(long[] row, int word) {
        return row[word] >>> 1 | (word + 1 == row.length ? 0 : row[word + 1] << 63);
    }

    private interface RowBits {
        long from(int x, int y, int z);
    }
}
