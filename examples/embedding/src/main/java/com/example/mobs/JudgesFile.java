package com.example.mobs;

import static com.example.mobs.Checks.expect;

import dev.voxwend.format.AnswerWriter;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Formats;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.search.Solvers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a POJ 2251 file, and answers each case in the judge's words. */
final class JudgesFile {
    private JudgesFile() {}

    static void run() throws IOException {
        Path file = Files.writeString(Files.createTempFile("dungeon", ".txt"), "1 1 3\nS.E\n\n1 1 3\nS#E\n\n0 0 0\n");
        List<String> answers = answer(file);
        Files.delete(file);
        expect(answers.equals(List.of("Escaped in 2 minute(s).", "Trapped!")), "the judge's answers, not " + answers);
    }

    private static List<String> answer(Path file) throws IOException {
        FormatProvider poj = Formats.load().named("poj");
        AnswerWriter judge = poj.answerWriter().orElseThrow();
        SolverProvider auto = Solvers.load().named("auto");
        List<String> answers = new ArrayList<>();
        try (Source source = Source.open(file)) {
            ProblemReader cases = poj.read(source, ReadOptions.defaults());
            for (Optional<Problem> next = cases.next(); next.isPresent(); next = cases.next()) {
                Problem problem = next.get();
                Query query = problem.queries().get(0);
                Result result = auto.create(problem.grid(), problem.movement()).solve(query);
                judge.answer(problem, query, result).ifPresent(answers::add);
            }
        }
        return answers;
    }
}
