package dev.voxwend.stress.layout;

import dev.voxwend.format.FormatException;
import dev.voxwend.grid.Box;
import dev.voxwend.stress.campaign.CaseRules;
import java.util.ArrayList;
import java.util.List;

/**
 * The test files of a layout, in order. They grow from the smallest case, so that most faults show on a grid that is
 * quick to shrink and that a slow reference can still answer. The extremes follow, and then the sizes come round again.
 */
public final class LayoutCases implements CaseRules<Board> {
    private static final int[] LONGEST_SIDES = {3, 4, 5, 6, 8, 10, 14, 24, 50};
    // Two programs are started for each file, so a file of one case tests far less for its time.
    private static final int FILES_PER_SIZE_OF_ONE_CASE = 10;
    private static final int FILES_PER_SIZE_OF_MANY_CASES = 4;
    private static final int CELLS_PER_FILE = 4000;
    private static final int USUAL_CASES = 100;
    private static final int CASES_WITHOUT_A_LIMIT = 100;
    private static final int MOST_CASES = 1000;
    private static final long MOST_CELLS_OF_A_FULL_FILE = 2_000_000;

    private final Layout layout;
    private final BoardSeries series;
    private final BoardEdits edits;
    private final int filesPerSize;
    private int files;

    /** Equal seeds give equal files. */
    public LayoutCases(Layout layout, long seed) {
        this.layout = layout;
        this.series = new BoardSeries(layout, seed);
        this.edits = new BoardEdits(layout, seed);
        this.filesPerSize = layout.count.max() >= 10 ? FILES_PER_SIZE_OF_MANY_CASES : FILES_PER_SIZE_OF_ONE_CASE;
    }

    @Override
    public int essentialFiles() {
        return 1 + LONGEST_SIDES.length * filesPerSize + series.extremes() + 2;
    }

    @Override
    public List<Board> nextFile() throws FormatException {
        int index = files++;
        int growing = LONGEST_SIDES.length * filesPerSize;
        if (index == 0) {
            return file(1, () -> series.upTo(1));
        }
        if (index <= growing || index >= essentialFiles()) {
            int side = LONGEST_SIDES[index <= growing ? (index - 1) / filesPerSize : index % LONGEST_SIDES.length];
            long cells = layout.sides.nearest(axis -> side).cellCount();
            return file((int) Math.min(USUAL_CASES, 2 + CELLS_PER_FILE / cells), () -> series.upTo(side));
        }
        int extreme = index - growing - 2;
        if (extreme < 0) {
            return file(
                    layout.count.max() == NumberRange.ENDLESS ? CASES_WITHOUT_A_LIMIT : MOST_CASES,
                    () -> series.upTo(4));
        }
        if (extreme < series.extremes()) {
            List<Board> cases = file(2, () -> series.upTo(6));
            // A small case follows the large one, to show what the program has left over.
            cases.set(0, series.extreme(extreme));
            return cases;
        }
        // Only a limit that the statement gives is a promise that a right program copes with so many large cases.
        boolean promised = layout.count.max()
                <= Math.min(
                        MOST_CASES, MOST_CELLS_OF_A_FULL_FILE / layout.largest().cellCount());
        return file(promised ? MOST_CASES : 2, () -> series.sized(layout.largest()));
    }

    private interface Draw {
        Board next() throws FormatException;
    }

    private List<Board> file(int wish, Draw draw) throws FormatException {
        List<Board> cases = new ArrayList<>();
        while (cases.size() < layout.nearestCount(wish)) {
            cases.add(draw.next());
        }
        return cases;
    }

    @Override
    public byte[] input(List<Board> cases) {
        return layout.input(cases);
    }

    /** Every case is valid, since it has been through {@link Mender}. That leaves their number. */
    @Override
    public boolean isValid(List<Board> cases) {
        return layout.count.contains(cases.size());
    }

    @Override
    public Box size(Board each) {
        return each.size();
    }

    @Override
    public List<Pass<Board>> passes() {
        return List.of(edits::fewerSlices, edits::lowerNumbers, edits::plainerCells, edits::nearerMarks);
    }

    @Override
    public List<Pass<Board>> lastResorts() {
        return List.of(edits::bentCuts, edits::freshCases);
    }
}
