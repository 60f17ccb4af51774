package dev.voxwend.stress;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.format.Destination;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Judge;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ProblemWriter;
import dev.voxwend.generate.Maze;
import dev.voxwend.grid.Box;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.stress.TestFiles.Kind;
import dev.voxwend.stress.judge.JudgeRules;
import dev.voxwend.stress.judge.PosedCases;
import dev.voxwend.stress.judge.Poser;
import dev.voxwend.stress.judge.ReferenceAnswers;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files of a format, with the answers that a solver gives. */
final class FormatFiles implements FileSeries {
    private static final Box SIZE_WITHOUT_A_JUDGE = Box.sized(32, 32, 32);

    private final FormatProvider format;
    private final Supplier<SolverProvider> solver;
    private final ProblemWriter writer;
    private final int count;
    private final PosedCases series;

    /** Takes the first file's destination, to warn it and to see what the format can write there. */
    FormatFiles(FormatProvider format, Supplier<SolverProvider> solver, FileSettings settings, Destination first)
            throws IOException {
        this.format = format;
        this.solver = solver;
        this.writer = ReferenceAnswers.writerOf(format);
        Judge judge = format.judge().orElse(null);
        this.count = settings.casesPerFile(judge == null ? 1 : judge.maxCases());
        Box size =
                Objects.requireNonNullElse(settings.size(), judge == null ? SIZE_WITHOUT_A_JUDGE : judge.largestGrid());
        if (judge != null && count > judge.maxCases()) {
            first.warn(count + " cases are past the judge's limit of " + judge.maxCases());
        }
        if (judge != null && !judge.largestGrid().contains(size.max())) {
            first.warn("a size of " + JudgeRules.sides(size) + " is past the judge's limit of "
                    + JudgeRules.sides(judge.largestGrid()));
        }
        Stream<Maze> mazes = judge != null && settings.size() == null && settings.kind() == Kind.MIXED
                ? JudgeRules.mixedUpTo(judge, size, settings.seed())
                : settings.mazes(size, judge != null);
        this.series = new PosedCases(format.name(), mazes.iterator(), Poser.of(format, size, first), settings.seed());
    }

    @Override
    public void write(Destination input, @Nullable OutputStream answers) throws IOException {
        ProblemReader problems = series.take(count);
        if (answers == null) {
            writer.write(problems, input);
        } else {
            ReferenceAnswers reference = new ReferenceAnswers(format, solver.get());
            writer.write(() -> answered(problems.next(), reference, answers), input);
        }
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
