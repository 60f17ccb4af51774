package dev.voxwend.stress.layout;

import com.google.common.collect.Comparators;
import com.google.common.collect.Lists;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.stress.campaign.Cut;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Ways to make a case of a layout simpler. Every result is valid, and is simpler than the case that it came from. */
final class BoardEdits {
    private static final int MOST_CELLS_FOR_LAST_RESORTS = 64;
    private static final int FRESH_CASES = 600;
    private static final int EVERY_NUMBER_UP_TO = 8;

    private final Layout layout;
    private final long seed;
    private final Comparator<Board> simplestFirst = Comparator.<Board>comparingInt(
                    board -> board.cells().length())
            .thenComparingLong(board -> board.cells().chars().asLongStream().sum())
            .thenComparing(
                    board -> Lists.transform(board.numbers(), Math::abs),
                    Comparators.lexicographical(Comparator.<Long>naturalOrder()))
            .thenComparingLong(board -> board.marks().stream()
                    .mapToLong(mark -> Board.index(board.size(), mark))
                    .sum());

    BoardEdits(Layout layout, long seed) {
        this.layout = layout;
        this.seed = seed;
    }

    private List<Supplier<Optional<Board>>> mended(Board old, List<Supplier<Board>> edits) {
        return Lists.transform(
                edits,
                edit -> () -> Optional.of(edit.get())
                        .filter(rough -> layout.sides.allows(rough.size()))
                        .flatMap(rough -> Mender.mend(layout, rough))
                        .filter(board -> simplestFirst.compare(board, old) < 0));
    }

    /** Takes out levels, rows and columns. */
    List<Supplier<Optional<Board>>> fewerSlices(Board board) {
        List<Supplier<Board>> edits = new ArrayList<>();
        for (List<Cut> cuts : cuts(board.size())) {
            edits.add(() -> without(board, cuts));
            // A limit that the route only just meets has to fall as the route gets shorter.
            int removed = cuts.stream().mapToInt(Cut::count).sum();
            for (int i = 0; i < board.numbers().size(); i++) {
                int which = i;
                long lower =
                        layout.quantities.get(i).range().nearest(board.numbers().get(i) - removed);
                edits.add(() -> without(board, cuts).withNumber(which, lower));
            }
        }
        return mended(board, edits);
    }

    /** Lists a cut for each axis, those that remove most first. Sides that must stay equal are cut together. */
    private List<List<Cut>> cuts(Box size) {
        List<List<Cut>> all = new ArrayList<>();
        List<Integer> leaders = layout.sides.leaders();
        for (int axis = 2; axis >= 0; axis--) {
            int leader = axis;
            int side = Board.side(size, axis);
            for (Cut cut : leaders.get(axis) == axis ? Cut.runs(side) : List.<Cut>of()) {
                all.add(Lists.transform(leaders, each -> each == leader ? cut : Cut.NONE));
                for (int follower = 0; follower < 3; follower++) {
                    if (follower != axis && leaders.get(follower) == axis) {
                        for (int from : new int[] {0, side - cut.count()}) {
                            List<Cut> shifted =
                                    new ArrayList<>(Lists.transform(leaders, each -> each == leader ? cut : Cut.NONE));
                            shifted.set(follower, new Cut(from, cut.count()));
                            all.add(shifted);
                        }
                    }
                }
            }
        }
        all.sort(Comparator.comparingLong(cuts -> remainder(size, cuts).cellCount()));
        return all;
    }

    private static Box remainder(Box size, List<Cut> cuts) {
        return Box.sized(
                size.sizeX() - cuts.get(0).count(),
                size.sizeY() - cuts.get(1).count(),
                size.sizeZ() - cuts.get(2).count());
    }

    private static Board without(Board board, List<Cut> cuts) {
        return without(board, remainder(board.size(), cuts), cell -> cuts);
    }

    /** Cuts a case down to a size, with cuts that may differ from one row or column to the next. */
    private static Board without(Board board, Box size, Function<Cell, List<Cut>> cutsAt) {
        char[] cells = new char[(int) size.cellCount()];
        for (int i = 0; i < cells.length; i++) {
            Cell at = Board.cell(size, i);
            List<Cut> cuts = cutsAt.apply(at);
            Cell old = new Cell(
                    cuts.get(0).oldPosition(at.x()),
                    cuts.get(1).oldPosition(at.y()),
                    cuts.get(2).oldPosition(at.z()));
            cells[i] = board.cells().charAt(Board.index(board.size(), old));
        }
        List<Cell> marks = new ArrayList<>();
        for (Cell mark : board.marks()) {
            List<Cut> cuts = cutsAt.apply(mark);
            marks.add(new Cell(
                    cuts.get(0).newPosition(mark.x(), size.sizeX()),
                    cuts.get(1).newPosition(mark.y(), size.sizeY()),
                    cuts.get(2).newPosition(mark.z(), size.sizeZ())));
        }
        return new Board(size, new String(cells), marks, board.numbers());
    }

    /** Moves each number toward zero, or the end of its range that is nearest to zero. */
    List<Supplier<Optional<Board>>> lowerNumbers(Board board) {
        List<Supplier<Board>> edits = new ArrayList<>();
        for (int i = 0; i < board.numbers().size(); i++) {
            int which = i;
            long value = board.numbers().get(i);
            long least = layout.quantities.get(i).range().nearest(0);
            long gap = value - least;
            LongStream.concat(
                            LongStream.iterate(
                                            0,
                                            step -> step < Math.abs(gap),
                                            step -> step < EVERY_NUMBER_UP_TO
                                                    ? step + 1
                                                    : step + Math.min(step, Math.abs(gap) - step))
                                    .map(step -> least + Long.signum(gap) * step),
                            LongStream.iterate(gap / 2, step -> step != 0, step -> step / 2)
                                    .map(step -> value - step))
                    .forEach(lower -> edits.add(() -> board.withNumber(which, lower)));
        }
        return mended(board, edits);
    }

    /** Turns cells into floor, many at a time and then singly. What cannot become floor may still become a wall. */
    List<Supplier<Optional<Board>>> plainerCells(Board board) {
        List<Supplier<Board>> edits = new ArrayList<>();
        for (char plain : new char[] {Palette.FLOOR, layout.palette.wall()}) {
            int[] places = IntStream.range(0, board.cells().length())
                    .filter(i ->
                            board.cells().charAt(i) > plain && board.cells().charAt(i) < layout.palette.fillers())
                    .toArray();
            List<Cut> runs = new ArrayList<>(List.of(new Cut(0, places.length)));
            runs.addAll(Cut.runs(places.length));
            runs.forEach(run -> edits.add(() -> {
                char[] cells = board.cells().toCharArray();
                Arrays.stream(places, run.from(), run.from() + run.count()).forEach(i -> cells[i] = plain);
                return board.withCells(cells);
            }));
        }
        return mended(board, edits);
    }

    /** Moves each mark toward the first corner, which may free the far rows and columns to be cut. */
    List<Supplier<Optional<Board>>> nearerMarks(Board board) {
        List<Supplier<Board>> edits = new ArrayList<>();
        for (int i = 0; i < board.marks().size(); i++) {
            int which = i;
            Cell at = board.marks().get(i);
            for (Cell nearer : List.of(
                    new Cell(at.x(), at.y(), at.z() - 1),
                    new Cell(at.x(), at.y() - 1, at.z()),
                    new Cell(at.x() - 1, at.y(), at.z()))) {
                if (board.size().contains(nearer)) {
                    edits.add(() -> board.withMark(which, nearer));
                }
            }
        }
        return mended(board, edits);
    }

    /**
     * Takes out a column that shifts sideways at some row, or likewise a row. That narrows a grid in which every straight
     * line holds something that the failure needs.
     */
    List<Supplier<Optional<Board>>> bentCuts(Board board) {
        List<Supplier<Board>> edits = new ArrayList<>();
        for (int axis = 0; axis < 2 && board.cells().length() <= MOST_CELLS_FOR_LAST_RESORTS; axis++) {
            int across = 1 - axis;
            int side = Board.side(board.size(), axis);
            for (int pair = 0; pair < side * side; pair++) {
                List<Cut> before = new ArrayList<>(Collections.nCopies(3, Cut.NONE));
                List<Cut> after = new ArrayList<>(before);
                before.set(axis, new Cut(pair / side, 1));
                after.set(axis, new Cut(pair % side, 1));
                for (int row = 1; row < Board.side(board.size(), across) && !before.equals(after); row++) {
                    int bend = row;
                    edits.add(() -> without(
                            board,
                            remainder(board.size(), before),
                            at -> Board.coordinate(at, across) < bend ? before : after));
                }
            }
        }
        return mended(board, edits);
    }

    /** Draws smaller cases afresh, because the smallest that fails need not be a part of the one that was found. */
    List<Supplier<Optional<Board>>> freshCases(Board board) {
        int most = Math.min(board.cells().length() - 1, MOST_CELLS_FOR_LAST_RESORTS);
        List<Box> sizes = new ArrayList<>();
        for (int z = 1; z <= most; z++) {
            for (int y = 1; y * z <= most; y++) {
                for (int x = 1; x * y * z <= most; x++) {
                    Box size = Box.sized(x, y, z);
                    // A size is listed more often the more different grids it has, and the less it is a mere corridor.
                    int weight = x * y * z * (x * y * z > Math.max(x, Math.max(y, z)) ? 8 : 1);
                    sizes.addAll(Collections.nCopies(layout.sides.allows(size) ? weight : 0, size));
                }
            }
        }
        BoardSeries series = new BoardSeries(layout, ~seed + most);
        Random random = new Random(seed);
        return Collections.nCopies(
                sizes.isEmpty() ? 0 : FRESH_CASES, () -> series.anyOf(sizes.get(random.nextInt(sizes.size()))));
    }
}
