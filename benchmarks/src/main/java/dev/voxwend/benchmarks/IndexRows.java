package dev.voxwend.benchmarks;

import dev.voxwend.benchmarks.duel.CachedInput;
import dev.voxwend.benchmarks.duel.DuelRow;
import dev.voxwend.benchmarks.duel.Entrant;
import dev.voxwend.benchmarks.rivals.TimedPathfinder;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Index;
import dev.voxwend.search.Solver;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The rows of prepared maps. Preparing is no part of a row's time, and is reported on standard error. */
final class IndexRows {
    private IndexRows() {}

    static List<DuelRow> all(Path data) throws IOException {
        List<DuelRow> rows = new ArrayList<>();
        for (PublicScenario scenario : PublicScenario.allIn(data)) {
            if (scenario.isFlat()) {
                Entrant indexed = routes(Movement.neighbours(26));
                rows.add(DuelRow.of("Index, Moving AI 2D", scenario.name(), DuelInputs.queriesOf(scenario), indexed)
                        .against("the search", Entrants.warm(Contender.AUTO)));
            }
        }
        if (Files.exists(data.resolve(RegionTerrain.FILE))) {
            rows.add(DuelRow.of(
                            "Index, Minecraft terrain",
                            "walks across 512²",
                            RegionWalks.acrossARegion(data),
                            routes(RegionTerrain.WALKER))
                    .against("the search", RegionWalks.exact(false)));
        }
        CachedInput maze = DuelInputs.reachable("maze", 128, QueryWorkloads.queriesFor(128));
        Entrant costs = Entrants.warm(workload -> Prepared.costs(workload.grid()));
        for (DuelRow row : List.of(
                DuelRow.of("Index, perfect 128³ maze", "the cost alone", maze, costs),
                DuelRow.of("Index, perfect 128³ maze", "with the route", maze, routes(Movement.faces())))) {
            rows.add(row.against(Contender.QUEUE_BFS.title, Entrants.warm(Contender.QUEUE_BFS)));
        }
        return rows;
    }

    private static Entrant routes(Movement movement) {
        return Entrants.warm(workload -> Contender.voxwend(Prepared.solver(workload.grid(), movement)));
    }

    /** The release's JVM never loads this. */
    static final class Prepared {
        static TimedPathfinder costs(Grid grid) {
            return solver(grid, Movement.faces())::cost;
        }

        static Solver solver(Grid grid, Movement movement) {
            long began = System.nanoTime();
            Index index = Index.prepare(Contender.VOXWEND, grid, movement);
            double seconds = (System.nanoTime() - began) / 1e9;
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            try {
                index.write(file);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            System.err.printf(
                    Locale.ROOT, "Prepared %s in %.2f s; %.3f MB.%n", index.description(), seconds, file.size() / 1e6);
            return index.create(grid, movement);
        }
    }
}
