package dev.voxwend.solvers.unit;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;

/**
 * A bit for each open cell that a search has not reached, with walls around the grid. A cell is known by the number of its
 * bit. Rows begin at whole words, so a cell and its neighbours along y and z have the same place in theirs.
 *
 * <p>Each search copies the rows from the grid afresh, outward from its origin and only as far as it can have come.
 */
final class FreeCells {
    /** So many are copied in well under a millisecond, after which a limit can end the search. */
    private static final int WORDS_AT_ONCE = 1 << 14;

    /** What a step along y, and one along z, adds to the number of a cell's word. On a single level the latter is 0. */
    final int row;

    final int level;

    private final int[] words;
    private final Grid grid;
    private final Cell corner;
    private final int sizeY;
    private final int firstRow;
    private final int endRow;
    private final int rowsPerStep;
    private int originRow;

    /** How many rows on each side of the origin's have been copied, or -1 if not even that has. */
    private int copied;

    FreeCells(Grid grid) {
        this.grid = grid;
        Box bounds = grid.bounds();
        corner = bounds.min();
        sizeY = bounds.sizeY();
        row = rowWords(bounds);
        level = bounds.sizeZ() == 1 ? 0 : row * (sizeY + 1);
        rowsPerStep = Math.max(1, level / row);
        firstRow = rowsPerStep;
        endRow = firstRow + (sizeY + 1) * bounds.sizeZ();
        words = new int[(endRow + rowsPerStep) * row];
    }

    static boolean canHold(Box bounds) {
        long rows = bounds.sizeZ() == 1 ? bounds.sizeY() + 3L : (bounds.sizeY() + 1L) * (bounds.sizeZ() + 2L);
        return rows * rowWords(bounds) * Integer.SIZE <= Integer.MAX_VALUE - Long.SIZE;
    }

    private static int rowWords(Box bounds) {
        return bounds.sizeX() / Integer.SIZE + 1;
    }

    int index(Cell cell) {
        int number = firstRow + (cell.z() - corner.z()) * (sizeY + 1) + (cell.y() - corner.y());
        return number * row * Integer.SIZE + (cell.x() - corner.x());
    }

    Cell cellAt(int index) {
        int number = index / (row * Integer.SIZE) - firstRow;
        return new Cell(
                corner.x() + index % (row * Integer.SIZE),
                corner.y() + number % (sizeY + 1),
                corner.z() + number / (sizeY + 1));
    }

    /** Returns a bit for each free neighbour of a cell that is not free itself, by the numbers of its faces. */
    int facesOf(int cell) {
        int word = cell >> 5;
        return (words[(cell + 1) >> 5] >>> (cell + 1) & 1)
                | (words[(cell - 1) >> 5] >>> (cell - 1) & 1) << 1
                | (words[word + row] >>> cell & 1) << 2
                | (words[word - row] >>> cell & 1) << 3
                | (words[word + level] >>> cell & 1) << 4
                | (words[word - level] >>> cell & 1) << 5;
    }

    void take(int cell) {
        words[cell >> 5] &= ~(1 << cell);
    }

    int size() {
        return words.length * Integer.SIZE;
    }

    /** Forgets what has been copied. */
    void beginAt(int origin) {
        originRow = origin / (row * Integer.SIZE);
        copied = -1;
    }

    /** Returns up to how many steps from the origin all cells have been copied. */
    int stepsCopied() {
        return originRow - copied <= firstRow && originRow + copied >= endRow - 1
                ? Integer.MAX_VALUE
                : Math.floorDiv(copied, rowsPerStep);
    }

    /** Copies about as many rows again as it has, so that a short search copies few. */
    void copyMore() {
        int more = Math.min(Math.max(copied, 4 * rowsPerStep), 1 + WORDS_AT_ONCE / row);
        copyRows(originRow - copied - more, originRow - copied);
        copyRows(originRow + copied + 1, originRow + copied + 1 + more);
        copied += more;
    }

    private void copyRows(int from, int to) {
        int first = Math.max(from, firstRow);
        int y = (first - firstRow) % (sizeY + 1);
        int z = (first - firstRow) / (sizeY + 1);
        for (int number = first; number < Math.min(to, endRow); number++) {
            for (int word = 0; word < row; word += 2) {
                long open = grid.openBits(corner.x() + word * Integer.SIZE, corner.y() + y, corner.z() + z);
                words[number * row + word] = (int) open;
                if (word + 1 < row) {
                    words[number * row + word + 1] = (int) (open >>> Integer.SIZE);
                }
            }
            z += y == sizeY ? 1 : 0;
            y = y == sizeY ? 0 : y + 1;
        }
    }
}
