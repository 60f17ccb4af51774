package dev.voxwend.solvers.campaign;

import dev.voxwend.grid.Cell;
import dev.voxwend.search.Planner;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Has three threads share a world's compiled moves and tables while a fourth edits it. Each answer must be right for a
 * state in which the land stood while it was asked, and once the edits are over, nothing outdated may be left behind.
 */
final class ThreadsAudit {
    private static final int EDITS = 4;
    private static final int QUERIES_PER_EDIT = 12;

    private final LiveLand land;
    private final List<Reference> states = new ArrayList<>();

    /** The latest state that a loader can have seen. */
    private final AtomicInteger latest = new AtomicInteger();

    ThreadsAudit(Reference made) {
        land = new LiveLand(made, false, LiveLand.widest);
    }

    /** Returns how many queries it checked. */
    int run() {
        ExecutorService pool = Executors.newFixedThreadPool(3);
        try {
            return play(Planner.pooled(LiveLand.AUTO, 3, pool));
        } finally {
            pool.shutdownNow();
        }
    }

    private int play(Planner planner) {
        Cell start = land.place();
        List<Cell> goals = List.of(land.farFrom(start), land.farFrom(start), land.farFrom(start), land.farFrom(start));
        World first = land.world();
        states.add(land.reference());
        List<Asked> all = new ArrayList<>();
        for (int state = 0; state <= EDITS; state++) {
            for (int i = 0; i < QUERIES_PER_EDIT; i++) {
                Cell goal = goals.get(i % goals.size());
                Query query = Query.between(first.toGrid(start), first.toGrid(goal));
                CompletableFuture<Result> result = planner.submit(land.live.grid, land.movement, query);
                all.add(new Asked(goal, state, result, result.thenApply(done -> latest.get())));
            }
            Result early = all.get(all.size() - QUERIES_PER_EDIT + land.dice.below(6))
                    .result
                    .join();
            if (state < EDITS) {
                List<Cell> way = early.route().map(route -> route.cells()).orElse(List.of(first.toGrid(start)));
                setOneCell(first.fromGrid(way.get(land.dice.below(way.size()))));
            }
        }
        all.forEach(asked -> judge(start, asked));
        return all.size();
    }

    /** A loader reads one chunk at a time, so only an edit of one cell has no state in between. */
    private void setOneCell(Cell near) {
        Cell cell = Landscapes.swapsNear(land.dice, land.world(), near, 1).get(0);
        latest.incrementAndGet();
        land.toggle(List.of(cell));
        states.add(land.reference());
    }

    private void judge(Cell start, Asked asked) {
        Result result = asked.result.join();
        AssertionError last = null;
        for (Reference state : states.subList(asked.firstState, asked.lastState.join() + 1)) {
            try {
                if (!result.worldChanged()) {
                    LiveLand.checkExact(state, start, asked.goal, result);
                }
                result.route().ifPresent(route -> LiveLand.checkRoute(state, start, asked.goal, route, route.cost()));
                Referee.expect(
                        !result.worldChanged() || asked.firstState < EDITS, () -> "no edit came during " + result);
                return;
            } catch (AssertionError wrongHere) {
                last = wrongHere;
            }
        }
        throw last;
    }

    private record Asked(
            Cell goal, int firstState, CompletableFuture<Result> result, CompletableFuture<Integer> lastState) {}
}
