package dev.voxwend.formats.movingai;

import com.google.common.base.Joiner;
import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.PublishedCost;
import dev.voxwend.formats.text.TextOutput;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.internal.io.CaseCheck;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.Solver;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.search.Solvers;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Writes the lines of a scenario. Lengths that the problem does not state are found by an installed solver. */
final class ScenarioWriter {
    private static final int BUCKET_LENGTH = 4;

    private final TextOutput out;
    private final boolean flat;

    ScenarioWriter(OutputStream stream, boolean flat) throws IOException {
        this.out = new TextOutput(stream);
        this.flat = flat;
        out.line("version 1");
    }

    void write(Problem problem, String map, CaseCheck check) throws IOException {
        List<PublishedCost> lengths =
                problem.publishedCosts().isEmpty() ? solve(problem, check) : problem.publishedCosts();
        Box box = problem.grid().bounds();
        if (!flat) {
            out.line(map);
        }
        for (int i = 0; i < lengths.size(); i++) {
            Cell from = problem.queries().get(i).starts().get(0);
            Cell to = problem.queries().get(i).goals().get(0);
            double cost = lengths.get(i).cost();
            check.require(Double.isFinite(cost), "a query has no route, and each line needs a length");
            String length = PrintedLengths.print(lengths.get(i));
            if (flat) {
                long bucket = (long) (cost / BUCKET_LENGTH);
                out.line(Joiner.on('\t')
                        .join(bucket, map, box.sizeX(), box.sizeY(), from.x(), from.y(), to.x(), to.y(), length));
            } else {
                String ratio = String.format(Locale.ROOT, "%.3f", from.equals(to) ? 1 : cost / unobstructed(from, to));
                out.line(Joiner.on(' ').join(from.x(), from.y(), from.z(), to.x(), to.y(), to.z(), length, ratio));
            }
        }
        out.flush();
    }

    private static List<PublishedCost> solve(Problem problem, CaseCheck check) throws FormatException {
        Optional<SolverProvider> auto = Solvers.load().all().stream()
                .filter(solver -> solver.name().equals("auto"))
                .findFirst();
        check.require(auto.isPresent(), "it states no lengths, and voxwend-solvers is not installed to find them");
        Solver solver = auto.orElseThrow().create(problem.grid(), problem.movement());
        List<PublishedCost> lengths = new ArrayList<>();
        for (Query query : problem.queries()) {
            Result result = solver.solve(query);
            check.require(
                    result.route().isPresent(),
                    "query " + (lengths.size() + 1) + " has no length (" + result.reason()
                            + "), and each line needs one");
            lengths.add(PrintedLengths.computed(result.route().orElseThrow().cost()));
        }
        return lengths;
    }

    private static double unobstructed(Cell from, Cell to) {
        int[] gaps = {Math.abs(from.x() - to.x()), Math.abs(from.y() - to.y()), Math.abs(from.z() - to.z())};
        Arrays.sort(gaps);
        return Math.sqrt(3) * gaps[0] + Math.sqrt(2) * (gaps[1] - gaps[0]) + (gaps[2] - gaps[1]);
    }
}
