package dev.voxwend.stress.judge;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Judge;
import dev.voxwend.generate.Maze;
import dev.voxwend.generate.Mazes;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Grid;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A format's judge, and the sizes and mazes that suit it. */
public final class JudgeRules {
    /** A judge that refuses this many mazes in a row is taken to refuse them all. */
    static final int MOST_REFUSALS = 200;

    /** A mixed series leads with this many edge cases: those of {@link Mazes#mixed}, then three extremes. */
    static final int EDGE_CASES = 27;

    // The longest, widest and detoured mazes are found by searching, which Mazes refuses past this size.
    private static final long MOST_CELLS_SEARCHED = 1 << 24;

    private JudgeRules() {}

    /** Returns the format's judge, or throws if it has none. */
    public static Judge judgeOf(FormatProvider format) {
        return format.judge()
                .orElseThrow(
                        () -> new IllegalArgumentException("the format " + format.name() + " has no judge's rules"));
    }

    /** Returns the mixed series in one size. */
    public static Stream<Maze> mixed(Box size, long seed) {
        return harder(Mazes.mixed(size, seed), size, size, seed);
    }

    /** Returns the mixed series in all sizes up to one, or in cubes if the judge needs them. */
    public static Stream<Maze> mixedUpTo(Judge judge, Box largest, long seed) {
        return judge.needsCubes()
                ? harder(Mazes.mixedCubesUpTo(largest.sizeX(), seed), largest, largest, seed)
                : harder(Mazes.mixedUpTo(largest, seed), largest, Box.sized(largest.sizeX(), largest.sizeY(), 1), seed);
    }

    /**
     * Makes a series more searching. Three extreme mazes join its edge cases. The random mazes that follow often have a
     * straight route or none, so three in four of them are given a detour.
     */
    private static Stream<Maze> harder(Stream<Maze> mixed, Box largest, Box oneLevel, long seed) {
        if (largest.cellCount() > MOST_CELLS_SEARCHED) {
            return mixed;
        }
        List<Supplier<Maze>> extremes = List.of(
                () -> Mazes.longest(largest),
                () -> Mazes.widest(largest),
                // Between opposite corners of a given grid every route is odd, or every route even. A flat grid may
                // give the other.
                () -> Mazes.snake(oneLevel, seed));
        int first = EDGE_CASES - extremes.size();
        Iterator<Maze> mazes = mixed.iterator();
        return LongStream.iterate(0, index -> index + 1).mapToObj(index -> {
            Maze maze = mazes.next();
            if (index < EDGE_CASES) {
                return index < first ? maze : extremes.get((int) index - first).get();
            }
            return switch ((int) (index % 4)) {
                case 0 -> maze;
                case 1 -> tangled(maze.grid().bounds(), 31 * seed + (index << 32));
                default -> maze.withDetour();
            };
        });
    }

    /** Returns scattered walls that are about as dense as a route can bear, where detours are longest. */
    public static Maze tangled(Box size, long seed) {
        boolean flat = Math.min(size.sizeX(), Math.min(size.sizeY(), size.sizeZ())) == 1;
        return withDetour(Mazes.random(size, flat ? 0.38 : 0.62, seed));
    }

    /** Returns the maze with a detour, unless it is too large for that. */
    public static Maze withDetour(Maze maze) {
        return maze.grid().bounds().cellCount() > MOST_CELLS_SEARCHED ? maze : maze.withDetour();
    }

    /** Returns a size as a box from 0,0,0, or throws if no grid of the format can have it. */
    public static Box checkedSize(int columns, int rows, int levels, FormatProvider format) {
        Box size = Grid.builder(Box.sized(columns, rows, levels)).bounds();
        boolean cube = columns == rows && rows == levels;
        checkArgument(
                cube || format.judge().filter(Judge::needsCubes).isEmpty(),
                "the format %s holds only cubes, not a size of %s",
                format.name(),
                sides(size));
        return size;
    }

    /** Returns a size as the options take it. */
    public static String sides(Box size) {
        return size.sizeX() + "," + size.sizeY() + "," + size.sizeZ();
    }
}
