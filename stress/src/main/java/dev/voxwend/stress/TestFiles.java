package dev.voxwend.stress;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.format.Destination;
import dev.voxwend.format.FormatException;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Judge;
import dev.voxwend.format.Source;
import dev.voxwend.generate.Mazes;
import dev.voxwend.grid.Box;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.search.Solvers;
import dev.voxwend.stress.campaign.ReferenceProgram;
import dev.voxwend.stress.judge.JudgeRules;
import dev.voxwend.stress.layout.Layout;
import dev.voxwend.stress.run.ChildProgram;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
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
    private static final Duration REFERENCE_TIME = Duration.ofMinutes(1);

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

    private final @Nullable FormatProvider format;
    private final @Nullable Layout layout;
    private List<String> reference = List.of();
    private @Nullable Kind kind;
    private @Nullable Box size;
    private @Nullable Double density;
    private @Nullable Integer cases;
    private @Nullable SolverProvider solver;
    private long seed = 1;
    private @Nullable FileSeries series;

    private TestFiles(@Nullable FormatProvider format, @Nullable Layout layout) {
        this.format = format;
        this.layout = layout;
    }

    /** Returns the files of a format. One with a {@link Judge} gets cases by its rules, and any other gets plain mazes. */
    public static TestFiles of(FormatProvider format) {
        return new TestFiles(format, null);
    }

    /**
     * Returns the files of the problem that a layout file describes.
     *
     * @throws FormatException with the line and cause, if the layout is at fault
     */
    public static TestFiles ofLayout(Path file) throws IOException {
        return new TestFiles(null, Layout.read(file));
    }

    /** Sets the shape of the grids. By default it is mixed, or random if a density is given. */
    public TestFiles kind(Kind shape) {
        kind = shape;
        return this;
    }

    /** Sets the size of every grid. By default it is the largest allowed, or for mixed cases any size up to that. */
    public TestFiles size(int columns, int rows, int levels) {
        size = layout != null
                ? layout.checkedSize(columns, rows, levels)
                : JudgeRules.checkedSize(columns, rows, levels, format());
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
        cases = layout != null ? layout.checkedCount(count) : count;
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

    /** Sets a program, with its arguments, that gives the answers. It has a minute for each file. */
    public TestFiles reference(List<String> command) {
        checkArgument(!command.isEmpty(), "the reference needs a command");
        checkArgument(layout != null || format().judge().isPresent(), "a reference needs a layout or a judge's format");
        reference = List.copyOf(command);
        return this;
    }

    /**
     * Writes the next file. The cases run on from file to file, so no two files repeat the edge cases. Going past a
     * judge's limits is allowed, and is told to {@link Destination#warn}.
     *
     * @param answers where to write the right output, or null if it is not wanted
     * @throws FormatException if the format cannot hold such cases, or the reference fails
     */
    public void write(Destination input, @Nullable OutputStream answers) throws IOException {
        if (series == null) {
            series = begin(input);
        }
        if (answers == null || reference.isEmpty()) {
            series.write(input, answers);
            return;
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        series.write(() -> bytes, null);
        try (ChildProgram program = new ChildProgram(reference)) {
            answers.write(ReferenceProgram.answers(program, bytes.toByteArray(), REFERENCE_TIME)
                    .getBytes(StandardCharsets.UTF_8));
        }
        bytes.writeTo(input.stream());
    }

    /** Reports every departure from the problem's exact layout and limits, each with its line and column. */
    public void validate(Source source, Consumer<FormatException> violations) throws IOException {
        if (layout != null) {
            layout.validate(source, violations);
        } else {
            JudgeRules.judgeOf(format()).validate(source, violations);
        }
    }

    private FormatProvider format() {
        return Objects.requireNonNull(format);
    }

    private FileSeries begin(Destination first) throws IOException {
        Kind chosen = kind != null ? kind : density != null ? Kind.RANDOM : Kind.MIXED;
        checkArgument(density == null || chosen == Kind.RANDOM, "a density needs the kind random");
        FileSettings settings = new FileSettings(chosen, size, density, cases, seed);
        return layout != null
                ? new LayoutFiles(layout, settings)
                : new FormatFiles(
                        format(), () -> solver != null ? solver : Solvers.load().named("auto"), settings, first);
    }
}
