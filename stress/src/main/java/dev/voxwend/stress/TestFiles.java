package dev.voxwend.stress;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.format.Destination;
import dev.voxwend.format.FormatException;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Judge;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ProblemWriter;
import dev.voxwend.format.Source;
import dev.voxwend.generate.Maze;
import dev.voxwend.generate.Mazes;
import dev.voxwend.grid.Box;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.search.Solvers;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a series of test files, and holds files to a problem's rules.
 *
 * <pre>{@code
 * TestFiles.of(Formats.load().named("poj")).seed(7).write(() -> input, answers);
 * }</pre>
 *
 * <p>Make all settings before the first file is written. The same settings give the same bytes on every platform. A
 * setting that cannot be honoured throws {@link IllegalArgumentException}. An instance is for one thread.
 */
public final class TestFiles {
    private static final Box SIZE_WITHOUT_A_JUDGE = Box.sized(32, 32, 32);
    private static final int MIXED_CASES = 30;

    /** The shapes of grid. All but the last are the methods of {@link Mazes}. */
    public enum Kind {
        /** Scattered walls. */
        RANDOM,
        /** Corridors with one route between any two cells. */
        MAZE,
        /** Rooms joined by doors. */
        ROOMS,
        /** Smooth hollows. */
        CAVES,
        /** One very long corridor. */
        SNAKE,
        /** A corridor packed more tightly than a snake. */
        LONGEST,
        /** Very many cells at one distance from the start. */
        WIDEST,
        /** No walls. */
        OPEN,
        /** No route. */
        TRAPPED,
        /** The edge cases, and then every kind at random. */
        MIXED
    }

    private final FormatProvider format;
    private @Nullable Kind kind;
    private @Nullable Box size;
    private @Nullable Double density;
    private @Nullable Integer cases;
    private @Nullable SolverProvider solver;
    private long seed = 1;
    private @Nullable PosedCases series;

    private TestFiles(FormatProvider format) {
        this.format = format;
    }

    /** Returns the files of a format. One with a {@link Judge} gets cases by its rules, and any other gets plain mazes. */
    public static TestFiles of(FormatProvider format) {
        return new TestFiles(format);
    }

    /** Sets the shape of the grids. By default it is mixed, or random if a density is given. */
    public TestFiles kind(Kind shape) {
        kind = shape;
        return this;
    }

    /** Sets the size of every grid. By default it is the largest allowed, or for mixed cases any size up to that. */
    public TestFiles size(int columns, int rows, int levels) {
        size = JudgeRules.checkedSize(columns, rows, levels, format);
        return this;
    }

    /** Sets the chance of a wall in random grids, from 0 to 1. */
    public TestFiles density(double chance) {
        checkArgument(chance >= 0 && chance <= 1, "the density must be from 0 to 1, not %s", chance);
        density = chance;
        return this;
    }

    /** Sets the number of cases in each file. By default it is 30 for a problem's mixed cases, and otherwise 1. */
    public TestFiles cases(int count) {
        checkArgument(count >= 1, "the number of cases must be at least 1, not %s", count);
        cases = count;
        return this;
    }

    /** Sets the seed, which is 1 by default. */
    public TestFiles seed(long value) {
        seed = value;
        return this;
    }

    /** Sets the solver that works out a format's answers, which is {@code auto} by default. */
    public TestFiles solver(SolverProvider provider) {
        solver = provider;
        return this;
    }

    /**
     * Writes the next file. The cases run on from file to file, so no two files repeat the edge cases. Going past the
     * problem's limits is allowed, and is told to {@link Destination#warn}.
     *
     * @param answers where to write the right output, or null if it is not wanted
     * @throws FormatException if the format cannot hold such cases
     */
    public void write(Destination input, @Nullable OutputStream answers) throws IOException {
        ProblemWriter writer = ReferenceAnswers.writerOf(format);
        if (series == null) {
            series = begin(input);
        }
        ProblemReader problems = series.take(casesPerFile());
        if (answers == null) {
            writer.write(problems, input);
        } else {
            ReferenceAnswers reference =
                    new ReferenceAnswers(format, solver == null ? Solvers.load().named("auto") : solver);
            writer.write(() -> answered(problems.next(), reference, answers), input);
        }
    }

    /** Reports every departure from the problem's exact layout and limits, each with its line and column. */
    public void validate(Source source, Consumer<FormatException> violations) throws IOException {
        JudgeRules.judgeOf(format).validate(source, violations);
    }

    private Kind chosenKind() {
        return kind != null ? kind : density != null ? Kind.RANDOM : Kind.MIXED;
    }

    private int casesPerFile() {
        int most = format.judge().map(Judge::maxCases).orElse(1);
        return cases != null ? cases : chosenKind() == Kind.MIXED ? Math.min(MIXED_CASES, most) : 1;
    }

    private PosedCases begin(Destination input) throws IOException {
        Judge judge = format.judge().orElse(null);
        Box box = size != null ? size : judge != null ? judge.largestGrid() : SIZE_WITHOUT_A_JUDGE;
        checkArgument(
                chosenKind() != Kind.TRAPPED || box.cellCount() >= 3,
                "a trapped grid needs at least three cells, to have room for a wall");
        if (density != null && chosenKind() != Kind.RANDOM) {
            input.warn("the density applies only to the kind random");
        }
        if (judge != null && casesPerFile() > judge.maxCases()) {
            input.warn(cases + " cases are past the judge's limit of " + judge.maxCases());
        }
        if (judge != null && !judge.largestGrid().contains(box.max())) {
            input.warn("a size of " + JudgeRules.sides(box) + " is past the judge's limit of "
                    + JudgeRules.sides(judge.largestGrid()));
        }
        Stream<Maze> mazes = judge != null && size == null && chosenKind() == Kind.MIXED
                ? JudgeRules.mixedUpTo(judge, box, seed)
                : new MazeSeries(chosenKind(), density, seed).of(box, judge != null);
        return new PosedCases(format.name(), mazes.iterator(), Poser.of(format, box, input), seed);
    }

    private static Optional<Problem> answered(Optional<Problem> next, ReferenceAnswers reference, OutputStream out)
            throws IOException {
        if (next.isPresent()) {
            Problem problem = next.get();
            checkArgument(!problem.queries().isEmpty(), "this output holds no start or goal, so it has no answers");
            for (String answer : reference.answers(problem, reference.solve(problem))) {
                out.write((answer + "\n").getBytes(StandardCharsets.UTF_8));
            }
        }
        return next;
    }
}
