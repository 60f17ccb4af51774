package dev.voxwend.stress.judge;

import dev.voxwend.format.AnswerWriter;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemWriter;
import dev.voxwend.internal.text.Decimals;
import dev.voxwend.internal.text.Wording;
import dev.voxwend.search.Query;
import dev.voxwend.search.Reason;
import dev.voxwend.search.Result;
import dev.voxwend.search.Solver;
import dev.voxwend.search.SolverProvider;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The exact answers to generated problems, in a format's own words if it has any. */
public record ReferenceAnswers(FormatProvider format, SolverProvider solvers) {
    /** Returns the format's writer, or throws if it has none. */
    public static ProblemWriter writerOf(FormatProvider format) {
        return format.problemWriter()
                .orElseThrow(() -> new IllegalArgumentException("the format " + format.name()
                        + " can only be read; 'voxwend list' shows which can be written"));
    }

    /** Solves every query. */
    public List<Result> solve(Problem problem) {
        Solver solver = solvers.create(problem.grid(), problem.movement());
        return problem.queries().stream().map(solver::solve).toList();
    }

    /** Words the result of each query. */
    public List<String> answers(Problem problem, List<Result> results) {
        Optional<AnswerWriter> writer = format.answerWriter();
        List<String> answers = new ArrayList<>();
        for (Result result : results) {
            Query query = problem.queries().get(answers.size());
            answers.add(
                    writer.flatMap(own -> own.answer(problem, query, result)).orElseGet(() -> plainly(query, result)));
        }
        return answers;
    }

    private static String plainly(Query query, Result result) {
        String outcome = result.route()
                .map(route -> Wording.count(route.steps(), "step") + ", cost " + Decimals.of(route.cost()))
                .orElse(result.reason().equals(Reason.NO_ROUTE) ? "no route" : "no route (" + result.reason() + ")");
        return query.starts().get(0) + " to " + query.goals().get(0) + ": " + outcome;
    }
}
