package dev.voxwend.search;

import dev.voxwend.grid.Grid;
import dev.voxwend.search.PlanRequest.Setting;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lends a {@link Planner}'s searches their solvers, and keeps some idle ones for their workspaces. Threads share it. */
final class SolverPool {
    /** Each edit makes a new built grid, and the old one never comes again. A few may be levels of one size, though. */
    private static final int MOST_GRIDS_OF_ONE_SIZE = 3;

    private final @Nullable Supplier<Solver> supplier;
    private final int mostIdle;

    /** The last one used comes first, so that short searches keep to one workspace. */
    private final Deque<Solver> idle = new ArrayDeque<>();

    private @Nullable SolverProvider provider;

    /** What the supplier's last solver was for, and how many requests had come when it was asked. */
    private @Nullable Setting supplied;

    private long suppliedAfter;

    SolverPool(@Nullable Supplier<Solver> supplier, @Nullable SolverProvider provider, int mostIdle) {
        this.supplier = supplier;
        this.provider = provider;
        this.mostIdle = mostIdle;
    }

    boolean hasSupplier() {
        return supplier != null;
    }

    /** Returns a solver for a request, when so many have come in all. No lock is held while one is made. */
    Solver take(PlanRequest request, long arrivals) {
        Solver known = takeIdle(request.setting != null ? request.setting : suppliedSince(request));
        if (known != null) {
            return known;
        }
        Setting setting = request.setting;
        if (setting != null) {
            return provider().create(setting.grid(), setting.movement());
        }
        Solver fresh = Objects.requireNonNull(supplier).get();
        Setting now = new Setting(fresh.grid(), fresh.movement());
        synchronized (this) {
            supplied = now;
            suppliedAfter = arrivals;
        }
        return Objects.requireNonNullElse(takeIdle(now), fresh);
    }

    synchronized void giveBack(Solver solver) {
        idle.push(solver);
        if (idle.size() > mostIdle) {
            idle.removeLast();
        }
        if (!solver.grid().isLazy()) {
            dropOldGridsLike(solver);
        }
    }

    private void dropOldGridsLike(Solver latest) {
        Set<Grid> recent = Collections.newSetFromMap(new IdentityHashMap<>(MOST_GRIDS_OF_ONE_SIZE));
        for (Iterator<Solver> each = idle.iterator(); each.hasNext(); ) {
            Grid grid = each.next().grid();
            boolean isAlike =
                    !grid.isLazy() && grid.bounds().equals(latest.grid().bounds());
            if (isAlike && recent.size() < MOST_GRIDS_OF_ONE_SIZE) {
                recent.add(grid);
            } else if (isAlike && !recent.contains(grid)) {
                each.remove();
            }
        }
    }

    /** An edit makes a new built grid, which only the supplier knows of. So it is asked again for each batch of requests. */
    private synchronized @Nullable Setting suppliedSince(PlanRequest request) {
        return supplied != null && (supplied.grid().isLazy() || request.arrival < suppliedAfter) ? supplied : null;
    }

    private synchronized @Nullable Solver takeIdle(@Nullable Setting setting) {
        for (Iterator<Solver> each = idle.iterator(); setting != null && each.hasNext(); ) {
            Solver solver = each.next();
            if (setting.is(solver.grid(), solver.movement())) {
                each.remove();
                return solver;
            }
        }
        return null;
    }

    /** Threads that race here only ask the supplier twice. */
    private SolverProvider provider() {
        SolverProvider known = provider;
        if (known == null) {
            known = Objects.requireNonNull(supplier).get().provider();
            provider = known;
        }
        return known;
    }
}
