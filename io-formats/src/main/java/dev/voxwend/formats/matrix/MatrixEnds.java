package dev.voxwend.formats.matrix;

import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.ReadOptions.End;
import dev.voxwend.format.ReadOptions.Kind;
import dev.voxwend.formats.text.StatedSize;
import dev.voxwend.formats.text.WallSign;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.maze.Edge;
import dev.voxwend.internal.maze.Ends;
import dev.voxwend.internal.maze.OuterWall;
import dev.voxwend.internal.text.Decimals;
import dev.voxwend.search.Query;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the ends of a matrix that is a maze of two values: cells of other values, or gaps. */
final class MatrixEnds {
    /** Fewer 1s than this fraction of the cells may be a wall across a field. */
    private static final double LEAST_PASSAGES = 1 / 3.0;

    /** Reads the matrix once more. */
    interface Reading {
        Problem with(ReadOptions options) throws IOException;
    }

    private final String source;
    private final Reading reading;
    private final ReadOptions options;
    private final Problem plain;

    /** How often each value stands, but for one that only makes a frame round the maze. */
    private final Map<Double, Long> counts;

    /** The commonest open value, which is 0 unless another was chosen. */
    private final double floor;

    MatrixEnds(String source, Reading reading, ReadOptions options) throws IOException {
        this.source = source;
        this.reading = reading;
        this.options = options;
        plain = reading.with(options);
        counts = new LinkedHashMap<>(plain.commonestValues());
        floor = counts.containsKey(0.0)
                ? 0
                : fillers().stream().filter(options::isOpen).findFirst().orElse(0.0);
        List<Double> fillers = fillers();
        for (double value : fillers.size() == 3 && isMaze() ? fillers : List.<Double>of()) {
            if (!options.isOpen(value) && !hasAFrame() && isOnlyAFrame(value)) {
                counts.remove(value);
            }
        }
    }

    /** Returns the values that stand too often to be marks. */
    private List<Double> fillers() {
        return counts.entrySet().stream()
                .filter(count -> count.getValue() > 2)
                .map(Map.Entry::getKey)
                .toList();
    }

    private boolean hasAFrame() {
        return counts.size() < plain.commonestValues().size();
    }

    private boolean isOnlyAFrame(double value) throws IOException {
        int edge = Edge.of(plain.grid().bounds()).size();
        long count = counts.getOrDefault(value, 0L);
        if (count > edge || count < edge - 2) {
            return false;
        }
        return Edge.openIn(reading.with(options.withOpenValues(other -> other == value))
                                .grid())
                        .size()
                == count;
    }

    /** Returns the maze of two values other than 0, if one of them makes its outer wall and it shows its ends. */
    private Optional<Problem> withoutZeros(List<Long> numbers) throws IOException {
        if (!isMaze() || isChosen() || counts.containsKey(0.0) || fillers().size() != 2) {
            return Optional.empty();
        }
        for (double open : fillers()) {
            List<String> warnings = new ArrayList<>();
            ReadOptions choice = options.withOpenValues(value -> value == open).withWarnings(warnings::add);
            Problem maze = new MatrixEnds(source, reading, choice).read(numbers);
            if (isSolvableMaze(maze)) {
                warnings.forEach(options::warn);
                return Optional.of(maze.withOpenValues(nameOf(open)));
            }
        }
        return Optional.empty();
    }

    private static String nameOf(double value) {
        return Double.isFinite(value) ? Decimals.of(value) : String.valueOf(value);
    }

    private boolean isChosen() {
        return options.has(Kind.OPEN_CELLS) || options.hasEnds() || options.hasTypedValues();
    }

    private static boolean isSolvableMaze(Problem maze) {
        return maze.queries().stream()
                .anyMatch(ends -> Ends.areJoined(maze.grid(), ends.starts(), ends.goals())
                        && WallSign.isWalledMaze(maze.grid(), ends.starts(), ends.goals()));
    }

    /** @param numbers those before the matrix, beyond its size. They may be the ends, so only gaps that they name count */
    Problem read(List<Long> numbers) throws IOException {
        Optional<Problem> framed = withoutZeros(numbers);
        if (framed.isPresent()) {
            return framed.get();
        }
        List<Double> odd = oddValues();
        if (!odd.isEmpty()) {
            StatedSize.warnOf(numbers, source, options);
            boolean alone = odd.size() == 1 && plain.commonestValues().getOrDefault(odd.get(0), 0L) == 1;
            return !alone ? marking(odd) : numbers.size() < 2 ? fromAGap(odd.get(0)) : plain;
        }
        Optional<Query> gaps = gaps(plain);
        Problem maze = gaps.isPresent()
                ? plain.withQueries(List.of(gaps.get()))
                : throughTheOnes().orElse(plain);
        Optional<Query> named = maze.queries().stream().findFirst().flatMap(ends -> StatedSize.naming(numbers, ends));
        if (named.isEmpty() || numbers.size() == 1) {
            StatedSize.warnOf(numbers, source, options);
        }
        return named.map(ends -> maze.withQueries(List.of(ends))).orElse(plain);
    }

    /** Returns the maze whose walls are the 0s, if they frame passages of 1s that lead from one gap to another. */
    private Optional<Problem> throughTheOnes() throws IOException {
        Grid zeros = plain.grid();
        long cells = zeros.bounds().cellCount();
        if (isChosen()
                || !isMaze()
                || !plain.commonestValues().keySet().equals(Set.of(0.0, 1.0))
                || cells - zeros.countOpen() < LEAST_PASSAGES * cells
                || !WallSign.isFrameOfOpenCells(zeros)) {
            return Optional.empty();
        }
        Problem ones = reading.with(options.withOpenValues(value -> value == 1));
        return gaps(ones)
                .filter(ends ->
                        WallSign.amongDigits(zeros, ones.grid(), ends.starts(), ends.goals()) == WallSign.OPPOSITE)
                .map(ends -> ones.withQueries(List.of(ends)).withOpenValues("1"));
    }

    /** Returns the values other than the floor's and the wall's, from the lowest, if they are whole and take one or two cells. */
    private List<Double> oddValues() {
        double wall = wall();
        List<Double> odd = counts.keySet().stream()
                .filter(value -> value != floor && value != wall)
                .sorted()
                .toList();
        // The commonest code of all is 0, 1, 2 and 3 for floor, wall, start and goal, and a field may have no wall.
        boolean marked = (counts.size() == 2 + odd.size() || counts.keySet().equals(Set.of(0.0, 2.0, 3.0)))
                && odd.stream()
                                .mapToLong(value -> counts.getOrDefault(value, 0L))
                                .sum()
                        <= 2
                && odd.stream().allMatch(value -> value == Math.rint(value) && !options.isOpen(value));
        return marked && isMaze() && !options.hasEnds() && !options.hasTypedValues() ? odd : List.of();
    }

    /** Returns 1, unless another value but the floor's stands too often to be a mark. */
    private double wall() {
        return fillers().stream().filter(value -> value != floor).findFirst().orElse(1.0);
    }

    private Problem marking(List<Double> odd) throws IOException {
        Problem marked = marked(odd, options);
        List<Cell> starts = marked.markedStarts();
        List<Cell> goals = marked.markedGoals();
        // One value twice may as well be a pair of portals, unless it stands in the outer wall.
        if (odd.size() == 1 && !Edge.of(plain.grid().bounds()).containsAll(List.of(starts.get(0), goals.get(0)))) {
            return plain;
        }
        if (!options.has(Kind.OPEN_CELLS)) {
            double other = wall();
            String name = nameOf(other);
            Problem opposite = marked(odd, options.withOpenValues(value -> value == other));
            WallSign wall = hasAFrame()
                    ? WallSign.withinAFrame(marked.grid(), opposite.grid(), starts, goals)
                    : WallSign.amongDigits(marked.grid(), opposite.grid(), starts, goals);
            if (wall == WallSign.OPPOSITE) {
                return opposite.withOpenValues(name);
            }
            if (wall == WallSign.UNCLEAR) {
                options.warn(source + ": two cells look like the ends, but the walls may be the 0s and not the " + name
                        + "s; say which is the floor, with --open " + name + " or --open 0");
                return plain;
            }
        }
        // If no route joins them, it takes an outer wall to show that the floor is the right one.
        boolean walled = odd.size() == 2 && !hasAFrame() && WallSign.isWalledMaze(marked.grid(), starts, goals);
        return walled || Ends.areJoined(marked.grid(), starts, goals) ? marked : plain;
    }

    /** One cell of another value is the goal, if a way leads to it from the one gap, whichever value is the wall. */
    private Problem fromAGap(double mark) throws IOException {
        ReadOptions marked = options.withEnd(value -> value == mark, End.GOAL);
        Optional<Problem> usual = joinedByAGap(reading.with(marked));
        if (usual.isPresent() || options.has(Kind.OPEN_CELLS) || !WallSign.isFrameOfOpenCells(plain.grid())) {
            return usual.orElse(plain);
        }
        double other = wall();
        return joinedByAGap(reading.with(marked.withOpenValues(value -> value == other)))
                .map(maze -> maze.withOpenValues(nameOf(other)))
                .orElse(plain);
    }

    private Optional<Problem> joinedByAGap(Problem maze) {
        return gaps(maze)
                .filter(ends -> Ends.areJoined(maze.grid(), ends.starts(), ends.goals()))
                .map(ends -> maze.withQueries(List.of(ends)));
    }

    /** The lower value is the start, or of two alike the first. */
    private Problem marked(List<Double> odd, ReadOptions choice) throws IOException {
        double lower = odd.get(0);
        ReadOptions started = choice.withEnd(value -> value == lower, End.START);
        if (odd.size() == 2) {
            double higher = odd.get(1);
            return reading.with(started.withEnd(value -> value == higher, End.GOAL));
        }
        Problem problem = reading.with(started);
        List<Cell> both = problem.markedStarts();
        return problem.withMarks(both.subList(0, 1), both.subList(1, 2))
                .withQueries(List.of(Query.between(both.get(0), both.get(1))));
    }

    /** Lets the gaps of a wall along the matrix's very edge stand for the ends that it does not mark. */
    private Optional<Query> gaps(Problem problem) {
        int marks = Math.min(
                1, problem.markedStarts().size() + problem.markedGoals().size());
        if (!isMaze() || problem.commonestValues().size() != 2 + marks) {
            return Optional.empty();
        }
        Cell max = problem.grid().bounds().max();
        List<Cell> corners = List.of(new Cell(0, 0, 0), new Cell(max.x(), 0, 0), new Cell(0, max.y(), 0), max);
        return OuterWall.of(problem.grid())
                .filter(wall -> corners.stream().noneMatch(wall::isInMargin))
                .flatMap(wall -> wall.query(problem.markedStarts(), problem.markedGoals()));
    }

    private boolean isMaze() {
        return plain.isPlane()
                && !options.readsWeights()
                && Math.min(plain.grid().bounds().sizeX(), plain.grid().bounds().sizeY()) > 2;
    }
}
