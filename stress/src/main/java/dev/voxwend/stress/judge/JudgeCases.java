package dev.voxwend.stress.judge;

import com.google.common.collect.Lists;
import dev.voxwend.format.FormatException;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Judge;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ProblemWriter;
import dev.voxwend.format.Source;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.internal.text.Wording;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.stress.campaign.AnswerKey;
import dev.voxwend.stress.campaign.CaseRules;
import dev.voxwend.stress.campaign.Marking;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sets cases by a judge's rules, and marks a program's answers against the exact ones. */
public final class JudgeCases implements CaseRules<TestCase>, AnswerKey<TestCase> {
    private static final int ROUTE_CELLS = 40;

    private final Judge judge;
    private final ProblemWriter writer;
    private final ReferenceAnswers reference;
    private final Schedule schedule;

    /** Takes a format that has a judge, the solver for the answers, and the largest grid to make. */
    public JudgeCases(FormatProvider format, SolverProvider solver, Box largest, long seed) {
        this.judge = JudgeRules.judgeOf(format);
        this.writer = ReferenceAnswers.writerOf(format);
        this.reference = new ReferenceAnswers(format, solver);
        this.schedule = new Schedule(this, largest, seed);
    }

    Judge judge() {
        return judge;
    }

    @Override
    public List<TestCase> nextFile() throws FormatException {
        return schedule.nextFile();
    }

    @Override
    public int essentialFiles() {
        return Schedule.ESSENTIAL_FILES;
    }

    /** Returns the case with its answer, or nothing if the format cannot hold it. */
    public Optional<TestCase> pose(Sketch sketch, long seed) {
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

    /** A judge may ignore the sketch's endpoints and use its own. Those are then the ones that shrinking must keep. */
    private static Sketch withEndpointsOf(Problem problem, Sketch sketch) {
        Query query = problem.queries().get(0);
        Sketch posed =
                new Sketch(sketch.grid(), query.starts().get(0), query.goals().get(0));
        return posed.grid().isOpen(posed.start()) && posed.grid().isOpen(posed.goal()) ? posed : sketch;
    }

    @Override
    public byte[] input(List<TestCase> cases) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        writer.write(ProblemReader.of(cases.stream().map(TestCase::problem).toList()), () -> bytes);
        return bytes.toByteArray();
    }

    @Override
    public boolean isValid(List<TestCase> cases) throws IOException {
        List<FormatException> violations = new ArrayList<>();
        judge.validate(Source.of("input", new ByteArrayInputStream(input(cases))), violations::add);
        return violations.isEmpty();
    }

    @Override
    public Box size(TestCase each) {
        return each.problem().grid().bounds();
    }

    @Override
    public List<Pass<TestCase>> passes() {
        List<Pass<TestCase>> passes = new ArrayList<>();
        if (judge.needsCubes()) {
            passes.add(posed -> posing(posed, Reductions.smallerCubes(posed.sketch())));
        } else {
            for (Axis axis : List.of(Axis.Z, Axis.Y, Axis.X)) {
                passes.add(posed -> posing(posed, Reductions.fewerSlices(posed.sketch(), axis)));
            }
        }
        passes.add(posed -> posing(posed, Reductions.shorterRoutes(posed)));
        passes.add(posed -> posing(posed, Reductions.fewerWalls(posed.sketch())));
        return passes;
    }

    private List<Supplier<Optional<TestCase>>> posing(TestCase old, List<Supplier<Sketch>> edits) {
        return Lists.transform(
                edits,
                edit -> () -> pose(edit.get(), old.seed())
                        .filter(posed -> !posed.problem().equals(old.problem())));
    }

    @Override
    public Marking mark(List<TestCase> cases, byte[] input, List<String> output) {
        ListIterator<String> lines = output.listIterator();
        int rightCases = 0;
        int rightLines = 0;
        while (rightCases < cases.size() && accepts(cases.get(rightCases), lines)) {
            rightCases++;
            rightLines = lines.nextIndex();
        }
        return new Marking(Marking.trimmed(TestCase.answers(cases)), rightCases, rightLines, null);
    }

    private boolean accepts(TestCase asked, Iterator<String> output) {
        try {
            return judge.accepts(asked.problem(), Marking.trimmed(asked.answer()), output);
        } catch (NoSuchElementException | IllegalArgumentException | IndexOutOfBoundsException unreadable) {
            return false;
        }
    }

    @Override
    public long answerLength(List<TestCase> cases) {
        return TestCase.answers(cases).stream().mapToLong(String::length).sum();
    }

    /** A judge that has several right answers overrides {@link Judge#accepts}, and any other has no reason to. */
    @Override
    public boolean hasSeveralAnswers() {
        return Stream.of(judge.getClass().getMethods())
                .anyMatch(method -> method.getName().equals("accepts") && method.getDeclaringClass() != Judge.class);
    }

    @Override
    public Optional<String> route(TestCase each) {
        return Optional.of(each.route().map(JudgeCases::describe).orElse(": none"));
    }

    private static String describe(Route route) {
        List<Cell> cells = route.cells();
        String shown = cells.size() <= ROUTE_CELLS
                ? join(cells)
                : join(cells.subList(0, ROUTE_CELLS / 2)) + " -> ... -> "
                        + join(cells.subList(cells.size() - ROUTE_CELLS / 2, cells.size()));
        return " (" + Wording.count(route.steps(), "step") + "; column,row,level from 0):\n" + shown;
    }

    private static String join(List<Cell> cells) {
        return cells.stream().map(Cell::toString).collect(Collectors.joining(" -> "));
    }
}
