package dev.voxwend.stress.campaign;

import java.util.ArrayList;
import java.util.List;

/** A run of neighbouring items to take out of a sequence, such as the rows of a grid or the cases of a file. */
public record Cut(int from, int count) {
    /** Takes out nothing. */
    public static final Cut NONE = new Cut(0, 0);

    // More than any shrinking has time for, and far fewer than the cells of a large grid.
    private static final int MOST_RUNS = 4096;

    /** Returns runs that cover a sequence: of half its length, then a quarter, and so on down to single items. */
    public static List<Cut> runs(int length) {
        List<Cut> runs = new ArrayList<>();
        for (int count = length / 2; count > 0 && runs.size() < MOST_RUNS; count /= 2) {
            for (int from = 0; from < length; from += count) {
                runs.add(new Cut(Math.min(from, length - count), count));
            }
        }
        return runs;
    }

    /** Returns where an item that stays was before the cut. */
    public int oldPosition(int position) {
        return position < from ? position : position + count;
    }

    /** Returns where an item is after the cut. One that is cut out moves to the next that stays. */
    public int newPosition(int position, int newLength) {
        return Math.min(newLength - 1, position < from ? position : Math.max(from, position - count));
    }
}
