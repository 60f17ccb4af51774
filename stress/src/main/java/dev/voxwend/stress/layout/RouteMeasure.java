package dev.voxwend.stress.layout;

import dev.voxwend.grid.Box;
import java.util.Arrays;

/**
 * Measures the way from a case's first mark to its second, or else between its corners, through all cells but walls. If
 * there is none, it measures the way to the farthest cell. This only guides the choice of numbers, and is never an answer.
 */
final class RouteMeasure {
    private RouteMeasure() {}

    static int steps(Board board, Palette palette) {
        return runs(board, palette, 1);
    }

    static int turns(Board board, Palette palette) {
        return runs(board, palette, Integer.MAX_VALUE) - 1;
    }

    /** Counts the fewest straight runs, each of at most so many cells, by a breadth-first search. */
    private static int runs(Board board, Palette palette, int longestRun) {
        Box size = board.size();
        boolean marked = board.marks().size() >= 2;
        int[] runs = new int[board.cells().length()];
        int[] queue = new int[runs.length];
        Arrays.fill(runs, Integer.MAX_VALUE);
        queue[0] = marked ? Board.index(size, board.marks().get(0)) : 0;
        runs[queue[0]] = 0;
        int[] strides = {1, size.sizeX(), size.sizeX() * size.sizeY()};
        int tail = 1;
        for (int head = 0; head < tail; head++) {
            int from = queue[head];
            for (int way = 0; way < 6; way++) {
                int side = Board.side(size, way / 2);
                int along = from / strides[way / 2] % side;
                int stride = way % 2 == 0 ? strides[way / 2] : -strides[way / 2];
                int room = Math.min(longestRun, way % 2 == 0 ? side - 1 - along : along);
                // A cell that took no more runs than this one carries the run on by itself.
                for (int next = from + stride; room-- > 0 && runs[next] > runs[from]; next += stride) {
                    if (palette.fillers() > 1 && board.cells().charAt(next) == palette.wall()) {
                        break;
                    }
                    if (runs[next] == Integer.MAX_VALUE) {
                        runs[next] = runs[from] + 1;
                        queue[tail++] = next;
                    }
                }
            }
        }
        int found = runs[marked ? Board.index(size, board.marks().get(1)) : runs.length - 1];
        return found < Integer.MAX_VALUE ? found : runs[queue[tail - 1]];
    }
}
