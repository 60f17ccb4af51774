package dev.voxwend.search;

import dev.voxwend.grid.Cell;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The work of one solver of a {@link Planner}, a turn at a time and by one thread at a time.
 *
 * <p>A task for several requests with one goal searches out of that goal toward one start after another, and keeps the
 * costs that it has found, as in Silver's reverse resumable A*. So the mobs share as much of the goal's field as they
 * need. If the goal is sealed off, one request is searched for alone and finds where mobs gather, and the others share a
 * search out of that place. A request that gets no route in this way is handed back, to be searched for alone.
 */
final class PlanTask {
    /** A turn is enough for most routes of a mob, and short enough to keep the others from waiting. */
    static final long CELLS_PER_TURN = 1024;

    /** What setting a query up and building its route take, counted as cells. */
    private static final long CELLS_PER_QUERY = 16;

    /** A start that is harder to come to than this may be in a pit, which a flood of its own sees at once. */
    private static final long CELLS_BEFORE_DOUBT = 256;

    /** A start that takes more than this, and a share of the square of its distance, is better searched for alone. */
    private static final long CELLS_PER_NEAR_START = 1024;

    /** The requests that are yet to be answered. The first is being searched for. */
    final Deque<PlanRequest> requests;

    /** The requests of this turn that it could not answer. */
    final List<PlanRequest> handedBack = new ArrayList<>();

    /** The arrival of its first request, by which tasks are told apart in age. */
    final long arrival;

    /** Null until the first turn. */
    @Nullable
    Solver solver;

    int turns;

    /** The work of the last turn, and the memory after it. */
    long cells;

    long bytes;

    private final boolean shared;
    private final long arrivalsAtBirth;
    private List<Runnable> deliveries = new ArrayList<>();
    private @Nullable Search search;
    private boolean continues;

    /** Whether the first request is being searched for alone, to find the {@link #gathering}. */
    private boolean scouts;

    private @Nullable Gathering gathering;
    private boolean pastDoubt;

    /** Whether its chunk has come, if it has had to give up its solver while it waited. */
    private @Nullable BooleanSupplier watch;

    private boolean hasChunkCome;

    PlanTask(List<PlanRequest> all, long arrivalsAtBirth) {
        this.arrivalsAtBirth = arrivalsAtBirth;
        arrival = all.get(0).arrival;
        shared = all.size() > 1;
        if (shared) {
            // A near mob then never waits for a far one.
            all.sort(Comparator.comparingDouble(request -> squaredDistance(request.query)));
        }
        requests = new ArrayDeque<>(all);
    }

    boolean isOver() {
        return requests.isEmpty();
    }

    boolean isWaiting() {
        return search != null && search.isWaiting();
    }

    boolean isRefusedAChunk() {
        return search != null && search.isRefusedAChunk();
    }

    /** Drops a search that waits. The turns after this only look whether its chunk has come. */
    void putAside() {
        watch = Objects.requireNonNull(search).watchChunk();
        search = null;
        solver = null;
    }

    boolean isPutAside() {
        return watch != null;
    }

    /** Returns whether the requests of a task that was put aside should begin again. */
    boolean hasChunkCome() {
        return hasChunkCome;
    }

    /** Works for at most about so many cells and so long. It throws nothing: a failure goes to the request's future. */
    void takeTurn(SolverPool pool, long mostCells, long nanos) {
        cells = 0;
        if (watch != null) {
            lookForChunk(watch);
            return;
        }
        turns++;
        long began = System.nanoTime();
        long budget = Math.min(mostCells, CELLS_PER_TURN * Math.min(requests.size(), 8));
        try {
            Solver own = solver != null ? solver : pool.take(requests.getFirst(), arrivalsAtBirth);
            solver = own;
            if (shared && turns == 1 && !own.gainsBySharing()) {
                handBackAll();
            }
            long left = nanos;
            while (!isOver() && advance(own, budget - cells, left) && cells < budget) {
                left = nanos - (System.nanoTime() - began);
                if (left <= 0) {
                    break;
                }
            }
            bytes = own.bytes();
        } catch (RuntimeException | Error failure) {
            fail(failure);
        }
    }

    /** Returns what completes the futures of this turn. It must run with no lock held, as the caller's code runs in it. */
    List<Runnable> takeDeliveries() {
        List<Runnable> taken = deliveries;
        deliveries = new ArrayList<>();
        return taken;
    }

    /** Of several requests, only the first may need the chunk, so they do not wait for it here. */
    private void lookForChunk(BooleanSupplier hasCome) {
        try {
            PlanRequest first = requests.getFirst();
            hasChunkCome =
                    requests.size() > 1 || first.future.isDone() || first.query.isCancelled() || hasCome.getAsBoolean();
        } catch (RuntimeException | Error failure) {
            fail(failure);
            hasChunkCome = true;
        }
    }

    /** Works on the first request, and returns whether its search has ended. */
    private boolean advance(Solver own, long mostCells, long nanos) {
        PlanRequest request = requests.getFirst();
        if (request.future.isDone()) {
            nextRequest();
            return true;
        }
        Search running = search != null ? search : begin(own, request.query);
        search = running;
        long before = running.expanded();
        Result result = running.advance(mostCells, nanos).orElse(null);
        cells += Math.max(0, running.expanded() - before) + (result == null ? 0 : CELLS_PER_QUERY);
        if (result == null) {
            if (shared && running.isRefusedAChunk()) {
                // The chunk may never come, and the other requests may not need it.
                search = null;
                handBackAll();
            }
            return false;
        }
        search = null;
        if (!shared || scouts) {
            Gathering found = scouts ? own.gathering() : null;
            deliver(result);
            scouts = false;
            gathering = found;
            if (found == null) {
                handBackAll();
            }
        } else if (gathering != null && !gathering.holdsIn(own.grid())) {
            handBackAll();
        } else if (result.status() == Status.FOUND) {
            deliver(gathering == null ? result : gathering.asPartial(result, request.query));
        } else if (result.reason().equals(Reason.NO_ROUTE) || result.reason().equals(Reason.BLOCKED_START)) {
            // It is the goal that is sealed off or blocked, so the rest would fare no better.
            scoutOrHandBack();
        } else if (result.reason().equals(Reason.MAX_EXPANDED) && !pastDoubt && !own.isStartTrapped()) {
            pastDoubt = true;
        } else {
            deliver(null);
        }
        return true;
    }

    /** Answers the first request, or hands it back if there is no result for it. */
    private void deliver(@Nullable Result result) {
        PlanRequest request = requests.getFirst();
        if (result != null) {
            deliveries.add(() -> request.future.complete(result));
        } else {
            handedBack.add(request);
        }
        nextRequest();
    }

    /** The farthest mob scouts, as it is the least likely to be in the goal's pocket or to be there before it has looked. */
    private void scoutOrHandBack() {
        if (gathering != null || !requests.getLast().query.wantsPartialRoute()) {
            handBackAll();
            return;
        }
        requests.addFirst(requests.removeLast());
        scouts = true;
        continues = false;
    }

    private Search begin(Solver own, Query query) {
        if (!shared || scouts) {
            return own.begin(query);
        }
        long most = pastDoubt
                ? CELLS_PER_NEAR_START + (long) Math.min(squaredDistance(query) / 2, 1 << 20)
                : CELLS_BEFORE_DOUBT;
        Search begun = own.beginAtGoal(gathering == null ? query : gathering.redirect(query), most, continues);
        continues = true;
        return begun;
    }

    private void nextRequest() {
        requests.removeFirst();
        search = null;
        pastDoubt = false;
    }

    private void handBackAll() {
        handedBack.addAll(requests);
        requests.clear();
    }

    /** Requests that were in a shared search when it failed are tried alone, so that each gets its own exception. */
    private void fail(Throwable failure) {
        if (shared) {
            handBackAll();
        } else if (!isOver()) {
            PlanRequest request = requests.removeFirst();
            deliveries.add(() -> request.future.completeExceptionally(failure));
        }
        search = null;
        if (failure instanceof OutOfMemoryError) {
            solver = null;
        }
    }

    private static double squaredDistance(Query query) {
        Cell start = query.starts().get(0);
        Chase chase = query.chase();
        Cell goal = chase != null
                ? chase.target()
                : query.goals().isEmpty() ? start : query.goals().get(0);
        double x = (double) start.x() - goal.x();
        double y = (double) start.y() - goal.y();
        double z = (double) start.z() - goal.z();
        return x * x + y * y + z * z;
    }
}
