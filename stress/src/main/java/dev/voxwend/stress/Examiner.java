package dev.voxwend.stress;

import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Judge;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ProblemWriter;
import dev.voxwend.format.Source;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.stress.run.Program;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/** Sets cases by a judge's rules, and tries the program on them. */
final class Examiner {
    private static final int SPARE_OUTPUT_BYTES = 4 << 20;

    private final Judge judge;
    private final ProblemWriter writer;
    private final ReferenceAnswers reference;
    private final Program program;

    Examiner(FormatProvider format, SolverProvider solver, Program program) {
        this.judge = format.judge().orElseThrow();
        this.writer = ReferenceAnswers.writerOf(format);
        this.reference = new ReferenceAnswers(format, solver);
        this.program = program;
    }

    boolean isStuck() {
        return program.isStuck();
    }

    Judge judge() {
        return judge;
    }

    /** Returns whether the judge checks output in a way of its own, so that the expected answer may be one of several. */
    boolean hasChecker() {
        return Stream.of(judge.getClass().getMethods())
                .anyMatch(method -> method.getName().equals("accepts") && method.getDeclaringClass() != Judge.class);
    }

    /** Returns the case with its answer, or nothing if the format cannot hold it. */
    Optional<TestCase> pose(Sketch sketch, long seed) {
        return judge.pose(sketch.grid(), sketch.start(), sketch.goal(), seed).map(problem -> {
            List<Result> results = reference.solve(problem);
            List<String> answer = reference.answers(problem, results).stream()
                    .flatMap(String::lines)
                    .toList();
            return new TestCase(
                    withEndpointsOf(problem, sketch),
                    seed,
                    problem,
                    answer,
                    results.get(0).route());
        });
    }

    /** Where a judge has put the endpoints elsewhere, shrinking must look after those. */
    private static Sketch withEndpointsOf(Problem problem, Sketch sketch) {
        Query query = problem.queries().get(0);
        Sketch posed =
                new Sketch(sketch.grid(), query.starts().get(0), query.goals().get(0));
        return posed.grid().isOpen(posed.start()) && posed.grid().isOpen(posed.goal()) ? posed : sketch;
    }

    byte[] input(List<TestCase> cases) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        writer.write(ProblemReader.of(cases.stream().map(TestCase::problem).toList()), () -> bytes);
        return bytes.toByteArray();
    }

    boolean isValid(List<TestCase> cases) throws IOException {
        AtomicBoolean valid = new AtomicBoolean(true);
        judge.validate(Source.of("input", new ByteArrayInputStream(input(cases))), violation -> valid.set(false));
        return valid.get();
    }

    JudgedRun examine(List<TestCase> cases, Duration timeLimit) throws IOException {
        int expectedLength =
                TestCase.answers(cases).stream().mapToInt(String::length).sum();
        return JudgedRun.of(
                judge, cases, program.run(input(cases), timeLimit, SPARE_OUTPUT_BYTES + 2 * expectedLength));
    }
}
