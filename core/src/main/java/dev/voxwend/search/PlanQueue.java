package dev.voxwend.search;

import dev.voxwend.search.PlanRequest.Crowd;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Decides which search of a {@link Planner} has the next turn. It goes by counts and never by a clock. Threads share it.
 *
 * <p>A new request gets its first turn ahead of the searches that are under way, and for most that is enough. One that
 * needs more keeps its solver and all that it has found, and takes turns with the others.
 */
final class PlanQueue {
    private static final int FEWEST_SHARING = 4;
    private static final int MOST_SHARING = 1024;

    /** While new requests keep coming, the searches under way get one cell for so many of theirs. */
    private static final int NEW_CELLS_PER_OLD = 4;

    /** So many searches may be under way, and as many again may wait for chunks. Any more lose their first turn's work. */
    private static final int MOST_UNDER_WAY = 64;

    /** When the searches under way hold more than this, only the oldest may go on, and those that have had few turns. */
    private static final long MOST_BYTES = Runtime.getRuntime().maxMemory() / 8;

    private static final int FEW_TURNS = 4;

    /** Looking for a chunk is quick, but thousands of looks in every tick must leave room for the searches. */
    private static final int LOOKS_PER_TURN = 16;

    private final SolverPool pool;
    private final NavigableSet<PlanRequest> waiting = new TreeSet<>();
    private final Map<Crowd, Set<PlanRequest>> crowds = new HashMap<>();

    /** Searches that hold a solver: those that can go on, and those that lack a chunk. */
    private final Deque<PlanTask> underWay = new ArrayDeque<>();

    private final List<PlanTask> asleep = new ArrayList<>();

    /** Requests for which there was no room among those two. */
    private final Deque<PlanRequest> backlog = new ArrayDeque<>();

    /** Tasks that lack a chunk and have had to give up their solver, and those of them that are due to look for it. */
    private final List<PlanTask> putAside = new ArrayList<>();

    private final Deque<PlanTask> looking = new ArrayDeque<>();

    /** How many searches are having their turn. */
    private int running;

    private int looksInARow;
    private long arrivals;
    private long cellsOwed;

    PlanQueue(SolverPool pool) {
        this.pool = pool;
    }

    synchronized void add(PlanRequest request) {
        request.arrival = arrivals++;
        enter(request);
    }

    /** Returns a search for this thread to advance, or null. */
    synchronized @Nullable PlanTask next() {
        PlanTask task = looking.isEmpty() || looksInARow >= LOOKS_PER_TURN ? nextSearch() : null;
        looksInARow = task == null ? Math.min(LOOKS_PER_TURN, looksInARow + 1) : 0;
        task = task == null ? looking.poll() : task;
        running += task == null ? 0 : 1;
        return task;
    }

    private @Nullable PlanTask nextSearch() {
        while (!waiting.isEmpty() && waiting.first().future.isDone()) {
            remove(waiting.first());
        }
        if (mayAdmit()) {
            PlanTask admitted = new PlanTask(List.of(backlog.remove()), arrivals);
            admitted.turns = 1;
            underWay.add(admitted);
        }
        cellsOwed = underWay.isEmpty() ? 0 : cellsOwed;
        boolean beginsNew = !waiting.isEmpty() && cellsOwed < NEW_CELLS_PER_OLD * PlanTask.CELLS_PER_TURN;
        cellsOwed = beginsNew ? cellsOwed : 0;
        return beginsNew ? begin(waiting.first()) : nextUnderWay();
    }

    /** Takes a search back after its turn. Unless it is over, it may be another thread's as soon as this returns. */
    synchronized void afterTurn(PlanTask task) {
        running--;
        cellsOwed += task.turns == 1 ? Math.max(1, task.cells) : 0;
        for (PlanRequest request : task.handedBack) {
            request.crowd = null;
            enter(request);
        }
        task.handedBack.clear();
        if (task.isOver()) {
            release(task);
        } else if (task.isPutAside()) {
            afterLook(task);
        } else if (task.isWaiting() && !mayKeepSolver(task)) {
            // The task needs its search a moment longer, before another thread may have the solver.
            Solver solver = Objects.requireNonNull(task.solver);
            task.putAside();
            putAside.add(task);
            pool.giveBack(solver);
        } else if (task.isWaiting()) {
            asleep.add(task);
        } else if (task.turns == 1 && task.requests.size() == 1 && countAwake() >= MOST_UNDER_WAY) {
            backlog.addAll(task.requests);
            release(task);
        } else {
            underWay.add(task);
        }
    }

    /** Lets all that lacked a chunk look for it again, and returns how many they are. */
    synchronized int wakeAll() {
        int woken = asleep.size() + putAside.size();
        // Looking takes no time, and the chunk may not stay in the cache for long.
        for (int i = asleep.size() - 1; i >= 0; i--) {
            underWay.addFirst(asleep.get(i));
        }
        asleep.clear();
        looking.addAll(putAside);
        putAside.clear();
        return woken;
    }

    synchronized boolean hasSleepers() {
        return !asleep.isEmpty() || !putAside.isEmpty();
    }

    synchronized boolean hasWork() {
        return !underWay.isEmpty() || !waiting.isEmpty() || !looking.isEmpty() || mayAdmit();
    }

    synchronized boolean isEmpty() {
        return running == 0 && !hasWork() && !hasSleepers();
    }

    /** Removes and returns every request that no thread is working on. */
    synchronized List<PlanRequest> drain() {
        wakeAll();
        List<PlanRequest> all = new ArrayList<>(waiting);
        all.forEach(this::remove);
        all.addAll(backlog);
        backlog.clear();
        looking.forEach(task -> all.addAll(task.requests));
        looking.clear();
        for (PlanTask task = underWay.poll(); task != null; task = underWay.poll()) {
            release(task);
            all.addAll(task.requests);
        }
        return all;
    }

    private void afterLook(PlanTask task) {
        if (!task.hasChunkCome()) {
            putAside.add(task);
        } else if (task.turns == 1) {
            task.requests.forEach(this::add);
        } else {
            backlog.addAll(task.requests);
        }
    }

    private boolean mayAdmit() {
        int awake = underWay.size() + running;
        return !backlog.isEmpty() && awake < MOST_UNDER_WAY && awake + asleep.size() < 2 * MOST_UNDER_WAY;
    }

    /** Searches whose chunk may never come get only half of the room, so that they cannot keep the backlog out. */
    private boolean mayKeepSolver(PlanTask sleeper) {
        if (sleeper.isRefusedAChunk()
                && asleep.stream().filter(PlanTask::isRefusedAChunk).count() >= MOST_UNDER_WAY) {
            return false;
        }
        return sleeper.turns > 1 || asleep.size() + underWay.size() < 2 * MOST_UNDER_WAY;
    }

    private PlanTask begin(PlanRequest first) {
        Set<PlanRequest> alike = first.crowd == null ? Set.of() : crowds.getOrDefault(first.crowd, Set.of());
        List<PlanRequest> requests = new ArrayList<>(List.of(first));
        for (PlanRequest other : alike.size() >= FEWEST_SHARING ? alike : Set.<PlanRequest>of()) {
            if (requests.size() == MOST_SHARING) {
                break;
            }
            if (!other.equals(first)) {
                requests.add(other);
            }
        }
        requests.forEach(this::remove);
        return new PlanTask(requests, arrivals);
    }

    private @Nullable PlanTask nextUnderWay() {
        long bytes = 0;
        for (PlanTask task : underWay) {
            bytes += task.bytes;
        }
        if (bytes <= MOST_BYTES) {
            return underWay.poll();
        }
        PlanTask oldest = underWay.stream()
                .min(Comparator.comparingLong(task -> task.arrival))
                .orElseThrow();
        PlanTask chosen = underWay.stream()
                .filter(task -> task.equals(oldest)
                        || task.turns < FEW_TURNS
                        || task.requests.getFirst().future.isDone())
                .findFirst()
                .orElseThrow();
        underWay.remove(chosen);
        return chosen;
    }

    private long countAwake() {
        return underWay.stream().filter(task -> !task.isWaiting()).count();
    }

    private void enter(PlanRequest request) {
        waiting.add(request);
        if (request.crowd != null) {
            crowds.computeIfAbsent(request.crowd, key -> new LinkedHashSet<>()).add(request);
        }
    }

    private void remove(PlanRequest request) {
        waiting.remove(request);
        if (request.crowd != null) {
            crowds.computeIfPresent(
                    request.crowd, (key, alike) -> alike.remove(request) && alike.isEmpty() ? null : alike);
        }
    }

    private void release(PlanTask task) {
        if (task.solver != null) {
            pool.giveBack(task.solver);
        }
    }
}
