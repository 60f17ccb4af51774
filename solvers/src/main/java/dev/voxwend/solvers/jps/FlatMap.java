package dev.voxwend.solvers.jps;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Grid;
import dev.voxwend.solvers.space.Directions;

/**
 * A single level as four strings of bits, one for each straight move, in which that move leads to the next higher bit:
 * the rows, the columns, and each of those backwards. A run in any direction is then the same scan for the next set bit,
 * 64 cells at a time (Harabor and Grastien 2014). A border of walls ends every run.
 */
final class FlatMap {
    /** All is prepared at once, which for this many cells takes about a millisecond. */
    private static final long MOST_CELLS = 5 << 20;

    private static final int LEVEL_CELLS = 9;

    /** The bits in a row, with its border. */
    final int rowBits;

    private final long[] rows;

    /** Pairs of words: where a run stops, and which of those cells are open. */
    private final long[] stops;

    // By straight move: a cell's bit is origin + x * perX + y * perY.
    private final int[] origin = new int[Directions.BLOCK];
    private final int[] perX = new int[Directions.BLOCK];
    private final int[] perY = new int[Directions.BLOCK];

    private final Pruning pruning = Pruning.of(26, true);

    /** {@link Pruning#successors} by arrival and surroundings, with the sign set once it is known. */
    private final int[] successors = new int[LEVEL_CELLS << LEVEL_CELLS];

    FlatMap(Grid grid) {
        Box bounds = grid.bounds();
        rowBits = padded(bounds.sizeX());
        int columnBits = padded(bounds.sizeY());
        int rowWords = rowBits >> 6;
        rows = new long[rowWords * columnBits];
        for (int y = 0; y < bounds.sizeY(); y++) {
            for (int word = 0; word < rowWords; word++) {
                rows[(y + 1) * rowWords + word] = grid.openBits(
                        bounds.min().x() + 64 * word - 1,
                        bounds.min().y() + y,
                        bounds.min().z());
            }
        }
        stops = new long[8 * rows.length];
        addAxis(rows, rowWords, Directions.of(1, 0, 0), 0, 1, rowBits);
        addAxis(transposed(rows, rowWords), columnBits >> 6, Directions.of(0, 1, 0), 2 * rows.length, columnBits, 1);
    }

    static boolean canHold(Box bounds) {
        return bounds.sizeZ() == 1 && (long) padded(bounds.sizeX()) * padded(bounds.sizeY()) <= MOST_CELLS;
    }

    /** Returns a cell's place in the string of a straight move. */
    int bit(int move, int x, int y) {
        return origin[move] + x * perX[move] + y * perY[move];
    }

    /** Returns what a step adds to a cell's place in the string of a straight move. */
    int stride(int move, int dx, int dy) {
        return dx * perX[move] + dy * perY[move];
    }

    /** Returns the first place after this one that is a wall, or lies just past the end of a wall beside the line. */
    int stopAfter(int bit) {
        int word = bit >> 6;
        long ahead = stops[2 * word] & (-2L << bit);
        while (ahead == 0) {
            ahead = stops[2 * ++word];
        }
        return word << 6 | Long.numberOfTrailingZeros(ahead);
    }

    boolean isOpen(int bit) {
        return (stops[2 * (bit >> 6) + 1] >>> bit & 1) != 0;
    }

    /** Returns whether a diagonal step is legal from a cell, given by its places in the strings of the step's two parts. */
    boolean allowsDiagonal(int rowBit, int columnBit, int rowStride) {
        return isOpen(rowBit + 1) && isOpen(columnBit + 1) && isOpen(rowBit + rowStride);
    }

    /** Returns how many straight steps can be made from a cell before a wall. */
    int stepsToWall(int move, int x, int y) {
        int bit = bit(move, x, y);
        int word = bit >> 6;
        long walls = ~stops[2 * word + 1] & (-2L << bit);
        while (walls == 0) {
            walls = ~stops[2 * ++word + 1];
        }
        return (word << 6 | Long.numberOfTrailingZeros(walls)) - bit - 1;
    }

    /** Returns the cells where a run can stop short of a wall, row by row with the border. */
    long[] corners() {
        int rowWords = rowBits >> 6;
        long[] corners = new long[rows.length];
        for (int at = rowWords; at < rows.length - rowWords; at++) {
            for (int beside = at - rowWords; beside <= at + rowWords; beside += 2 * rowWords) {
                long pastWalls = (openToLeft(at) & ~openToLeft(beside)) | (openToRight(at) & ~openToRight(beside));
                corners[at] |= rows[at] & rows[beside] & pastWalls;
            }
        }
        return corners;
    }

    private long openToLeft(int word) {
        return rows[word] << 1 | (word == 0 ? 0 : rows[word - 1] >>> 63);
    }

    private long openToRight(int word) {
        return rows[word] >>> 1 | (word == rows.length - 1 ? 0 : rows[word + 1] << 63);
    }

    /** Returns the open cells of the 3×3 square around a cell, as the middle level of a block of {@link Directions}. */
    int openAround(int x, int y) {
        int first = y * rowBits + x;
        return (three(first) | three(first + rowBits) << 3 | three(first + 2 * rowBits) << 6) << LEVEL_CELLS;
    }

    /** Returns the same as {@link Pruning#successors}, sooner. */
    int successors(int in, int open) {
        int at = (in - LEVEL_CELLS) << LEVEL_CELLS | open >> LEVEL_CELLS;
        if (successors[at] == 0) {
            successors[at] = pruning.successors(in, open) | Integer.MIN_VALUE;
        }
        return successors[at] & Integer.MAX_VALUE;
    }

    private int three(int bit) {
        return (int) (rows[bit >> 6] >>> bit | rows[(bit + 2) >> 6] << 1 << ~bit) & 7;
    }

    /** Adds the strings of a move and of its opposite, which is the mirror image, from the lines along that move. */
    private void addAxis(long[] lines, int lineWords, int move, int firstWord, int strideX, int strideY) {
        int lastWord = firstWord + 2 * lines.length - 1;
        for (int at = lineWords; at < lines.length - lineWords; at++) {
            long up = ~lines[at];
            long down = up;
            for (int beside = at - lineWords; beside <= at + lineWords; beside += 2 * lineWords) {
                long open = lines[beside];
                up |= open & ~(open << 1 | (beside == 0 ? 0 : lines[beside - 1] >>> 63));
                down |= open & ~(open >>> 1 | (beside == lines.length - 1 ? 0 : lines[beside + 1] << 63));
            }
            stops[2 * (firstWord + at)] = up;
            stops[2 * (firstWord + at) + 1] = lines[at];
            stops[2 * (lastWord - at)] = Long.reverse(down);
            stops[2 * (lastWord - at) + 1] = Long.reverse(lines[at]);
        }
        int back = Directions.opposite(move);
        origin[move] = 64 * firstWord + strideX + strideY;
        origin[back] = 64 * lastWord + 63 - strideX - strideY;
        perX[move] = strideX;
        perY[move] = strideY;
        perX[back] = -strideX;
        perY[back] = -strideY;
    }

    private static long[] transposed(long[] rows, int rowWords) {
        int columnWords = (rows.length / rowWords) >> 6;
        long[] columns = new long[rows.length];
        long[] square = new long[Long.SIZE];
        for (int down = 0; down < columnWords; down++) {
            for (int across = 0; across < rowWords; across++) {
                for (int i = 0; i < Long.SIZE; i++) {
                    square[i] = rows[(64 * down + i) * rowWords + across];
                }
                transpose(square);
                for (int i = 0; i < Long.SIZE; i++) {
                    columns[(64 * across + i) * columnWords + down] = square[i];
                }
            }
        }
        return columns;
    }

    /** Swaps rows and columns of a 64×64 matrix of bits, by swapping ever smaller off-diagonal squares. */
    private static void transpose(long[] matrix) {
        long lowColumns = 0xFFFFFFFFL;
        for (int side = 32; side > 0; side >>= 1, lowColumns ^= lowColumns << side) {
            for (int row = 0; row < Long.SIZE; row = (row + side + 1) & ~side) {
                long differing = ((matrix[row] >>> side) ^ matrix[row + side]) & lowColumns;
                matrix[row] ^= differing << side;
                matrix[row + side] ^= differing;
            }
        }
    }

    /** Adds the border, and rounds up to whole words. */
    private static int padded(int cells) {
        return (cells + 2 + 63) & -Long.SIZE;
    }
}
