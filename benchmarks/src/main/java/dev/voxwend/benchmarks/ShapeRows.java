package dev.voxwend.benchmarks;

import com.google.common.hash.Hashing;
import dev.voxwend.benchmarks.duel.CachedInput;
import dev.voxwend.benchmarks.duel.DuelRow;
import dev.voxwend.benchmarks.duel.Entrant;
import dev.voxwend.benchmarks.duel.ProcessLap;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import dev.voxwend.search.Route;
import dev.voxwend.search.Solver;
import dev.voxwend.search.Solvers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** What a route's shape costs beside a plain search, and clearance against SciPy. */
final class ShapeRows {
    private static final String TABLE = "Shapes";
    private static final Set<String> MAPS = Set.of("Complex", "den520d");

    /** Dijkstra's algorithm floods much of Complex's eight million cells for each query. */
    private static final int FLOODS_IN_3D = 4;

    private static final int SCAN_BYTES = Float.BYTES * 256 * 256 * 256;

    private ShapeRows() {}

    static List<DuelRow> all(Path tree, Path data) throws IOException {
        List<DuelRow> rows = new ArrayList<>();
        for (PublicScenario map : PublicScenario.allIn(data)) {
            if (map.isFlat()) {
                CachedInput queries = DuelInputs.queriesOf(map);
                rows.add(DuelRow.of("Any angle", map.name(), queries, anyAngle(false)));
                rows.add(DuelRow.of("Any angle with an index", map.name(), queries, anyAngle(true))
                        .against("the search", anyAngle(false)));
            }
            if (MAPS.contains(map.name())) {
                CachedInput all = DuelInputs.queriesOf(map);
                CachedInput few = new CachedInput(
                        map.name() + " " + FLOODS_IN_3D,
                        file -> QueryWorkloads.scenario(map.file(), FLOODS_IN_3D)
                                .save(file));
                rows.add(DuelRow.of(TABLE, "any angle on " + map.name(), all, anyAngle(false))
                        .against("astar", shortest("astar", query -> query)));
                rows.add(DuelRow.of(
                                TABLE,
                                "fewest turns on " + map.name(),
                                map.isFlat() ? all : few,
                                shortest("auto", query -> query.withFewestTurns()))
                        .against("dijkstra", shortest("dijkstra", query -> query)));
            }
        }
        Path scan = data.resolve(RivalRows.SCAN);
        if (Files.exists(scan)) {
            rows.add(clearance("clearance of a 256³ scan", tree, scan, "1,1,1"));
            rows.add(clearance("clearance with spacing", tree, scan, "0.5,0.75,7"));
        }
        return rows;
    }

    private static Entrant shortest(String solverName, UnaryOperator<Query> shape) {
        return Entrants.warm(workload -> {
            Solver solver = solver(solverName, workload);
            return (start, goal) -> cost(solver, shape.apply(Query.between(start, goal)));
        });
    }

    private static Entrant anyAngle(boolean indexed) {
        return input -> {
            QueryWorkload workload = QueryWorkload.load(input);
            Solver solver = indexed
                    ? IndexRows.Prepared.solver(workload.grid(), Movement.neighbours(26))
                    : solver("auto", workload);
            return () -> {
                for (QueryWorkload.Trip trip : workload.trips()) {
                    double cost = cost(
                            solver, Query.between(trip.start(), trip.goal()).withAnyAngle());
                    if (cost > trip.expected().cost() + trip.expected().tolerance()) {
                        throw new IllegalStateException(cost + " is longer than the route by steps of " + trip);
                    }
                }
            };
        };
    }

    private static Solver solver(String name, QueryWorkload workload) {
        return Solvers.load().named(name).create(workload.grid(), Movement.neighbours(26));
    }

    private static double cost(Solver solver, Query query) {
        return solver.solve(query).route().map(Route::cost).orElse(Double.POSITIVE_INFINITY);
    }

    /** Both sides are whole processes, and must write the very same floats. */
    private static DuelRow clearance(String name, Path tree, Path scan, String spacing) {
        String python = System.getenv().getOrDefault("PYTHON", "python3");
        Entrant ours = input ->
                ProcessLap.voxwend("clearance", scan, "--spacing", spacing).answering(ShapeRows::digest);
        Entrant scipy = input -> ProcessLap.of(python, tree.resolve("benchmarks/process/clearance.py"), scan, spacing)
                .answering(ShapeRows::digest);
        return DuelRow.of(TABLE, name, CachedInput.NONE, ours).against("SciPy", scipy);
    }

    private static String digest(Path array) throws IOException {
        byte[] bytes = Files.readAllBytes(array);
        return Hashing.sha256()
                .hashBytes(bytes, bytes.length - SCAN_BYTES, SCAN_BYTES)
                .toString();
    }
}
