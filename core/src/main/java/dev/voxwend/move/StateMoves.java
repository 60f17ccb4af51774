package dev.voxwend.move;

import dev.voxwend.grid.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The moves between pairs of a cell and a state, under all the state rules of a {@link Movement} together. It is to a
 * search with a memory what {@link Moves} is to one without. A state is a number of zero or more that means something
 * only to this instance, which is for one thread at a time.
 *
 * @since 2.0
 */
public final class StateMoves {
    /** A user's claims of dominance are tried this often in a row, and after that once in so many. */
    private static final int CLAIMS_PER_CHECK = 256;

    private final Mover mover;
    private final Moves moves;
    private final Tracker[] trackers;

    /** Null for a single tracker, whose own state is then the whole of it. */
    private final @Nullable Tuples tuples;

    private final long[] parts;
    private final Expansion expansion = new Expansion();
    private final List<Runnable> pendingChecks = new ArrayList<>();
    private Waypoints.@Nullable Detours detours;
    private long claims;

    private StateMoves(Mover mover, Moves moves, List<Tracker> trackers) {
        this.mover = mover;
        this.moves = moves;
        this.trackers = trackers.toArray(new Tracker[0]);
        tuples = trackers.size() == 1 ? null : new Tuples(trackers.size());
        parts = new long[trackers.size()];
    }

    /**
     * Adds to moves on a grid the state rules of their movement. Those that can make no difference there are left out.
     *
     * @throws IllegalArgumentException if the agent breaks walls, but walks or is larger than a cell
     */
    public static StateMoves on(Moves usual) {
        Movement movement = usual.movement;
        Mover mover = new Mover(usual);
        List<Tracker> trackers = new ArrayList<>();
        Moves moves = usual;
        double waitCost = -1;
        for (Tracker tracker : movement.stateRules().trackers) {
            if (tracker.matters(mover)) {
                trackers.add(tracker);
            }
            if (tracker instanceof Breaks) {
                moves = Moves.throughWalls(usual.grid, movement);
            } else if (tracker instanceof OwnRule own && own.waitCost() < Double.POSITIVE_INFINITY) {
                waitCost = Math.max(waitCost, own.waitCost());
            }
        }
        return new StateMoves(mover, waitCost < 0 ? moves : new WaitingMoves(moves, waitCost), trackers);
    }

    /** Returns these rules for a route that must also pass through some cells, in their order or in any. */
    public StateMoves via(List<Cell> waypoints, boolean anyOrder) {
        List<Tracker> more = new ArrayList<>(List.of(trackers));
        more.add(new Waypoints(List.copyOf(waypoints), anyOrder));
        return new StateMoves(mover, moves, more);
    }

    /** Returns these rules with the last direction in the state, so that a search can tell a {@linkplain #isTurn turn}. */
    public StateMoves withHeading() {
        List<Tracker> more = new ArrayList<>(List.of(trackers));
        more.add(0, Turns.FREE);
        return new StateMoves(mover, moves, more);
    }

    /** Returns whether a move from one state to another changes direction. These rules must be {@link #withHeading}. */
    public boolean isTurn(long state, long after) {
        return part(state, 0) != 0 && part(state, 0) != part(after, 0);
    }

    /** Returns the movement's rules, which these apply. */
    public StateRules rules() {
        return mover.movement.stateRules();
    }

    /** Returns how many walls a route in this state has broken. */
    public long brokenWalls(long state) {
        for (int i = 0; i < trackers.length; i++) {
            if (trackers[i] instanceof Breaks) {
                return part(state, i);
            }
        }
        return 0;
    }

    /** Returns whether there is no rule here, and so nothing to remember. */
    public boolean isEmpty() {
        return trackers.length == 0;
    }

    /** Returns every move that some state may allow: the usual ones, waiting, and those through a wall. */
    public Moves moves() {
        return moves;
    }

    /** Forgets the states of the last search, and readies the {@link #estimate} of one toward a target. */
    public void begin(Target target) {
        if (tuples != null) {
            tuples.clear();
        }
        claims = 0;
        pendingChecks.clear();
        detours = trackers[trackers.length - 1] instanceof Waypoints via ? via.new Detours(moves, target) : null;
    }

    /** Returns the state of a route that begins at a cell. */
    public long start(int x, int y, int z) {
        for (int i = 0; i < trackers.length; i++) {
            parts[i] = trackers[i].start(mover, x, y, z);
        }
        return tuples == null ? parts[0] : tuples.numberOf(parts);
    }

    /** Gives the visitor the far end of every move that a state allows out of a cell, always in the same order. */
    public void forEachFrom(int x, int y, int z, long state, Visitor visitor) {
        if (!pendingChecks.isEmpty()) {
            pendingChecks.forEach(Runnable::run);
            pendingChecks.clear();
        }
        moves.forEachFrom(x, y, z, from(x, y, z, state, visitor));
    }

    /** Returns what turns moves out of a cell into those that a state allows. It holds until the next such call. */
    public Moves.Visitor from(int x, int y, int z, long state, Visitor visitor) {
        expansion.fromX = x;
        expansion.fromY = y;
        expansion.fromZ = z;
        expansion.state = state;
        expansion.visitor = visitor;
        return expansion;
    }

    /** Returns whether a route that has come to its goal in this state may end there. */
    public boolean mayEnd(int x, int y, int z, long state) {
        for (int i = 0; i < trackers.length; i++) {
            if (!trackers[i].mayEnd(mover, x, y, z, part(state, i))) {
                return false;
            }
        }
        return true;
    }

    /** Returns a cost that the rest of a route is not below, because of the waypoints that it has yet to pass. */
    public double estimate(int x, int y, int z, long state) {
        return detours == null ? 0 : detours.estimate(x, y, z, part(state, trackers.length - 1));
    }

    /**
     * Returns the most that any way onward from a cell costs more in one state than in another. It is infinity if the
     * other may allow a way that the first does not. A route can be dropped if another to the same cell is cheaper by
     * its handicap.
     */
    public double handicap(int x, int y, int z, long state, long other) {
        double sum = 0;
        for (int i = 0; i < trackers.length && sum < Double.POSITIVE_INFINITY; i++) {
            long mine = part(state, i);
            long theirs = part(other, i);
            if (mine != theirs) {
                sum += trackers[i].handicap(mine, theirs);
                if (trackers[i] instanceof OwnRule own && sum < Double.POSITIVE_INFINITY) {
                    checkSometimes(own, new Cell(x, y, z), mine, theirs);
                }
            }
        }
        return sum;
    }

    /** The check looks at moves, so it must wait until the moves that are being visited now are done. */
    private void checkSometimes(OwnRule own, Cell at, long better, long worse) {
        if (claims++ < CLAIMS_PER_CHECK || claims % CLAIMS_PER_CHECK == 0) {
            pendingChecks.add(() -> own.checkDominance(mover, moves, at, better, worse));
        }
    }

    /**
     * Lists the cells that the rules mind, if those are known and no more than so many. A move into any other cell is
     * allowed in every state, costs nothing extra and leaves the state as it was. Some may be listed twice.
     */
    public Optional<List<Cell>> mindedCells(int most) {
        List<Cell> all = new ArrayList<>();
        for (Tracker tracker : trackers) {
            Optional<List<Cell>> cells = tracker.mindedCells(mover, most - all.size());
            if (cells.isEmpty()) {
                return Optional.empty();
            }
            all.addAll(cells.get());
        }
        return Optional.of(all);
    }

    /** Returns the memory that the states of this search take here, in bytes. */
    public long bytes() {
        return tuples == null ? 0 : tuples.bytes();
    }

    /** Replays the rules along some {@linkplain #moves moves}, as far as they allow. */
    public Replay replay(List<Cell> route) {
        States states = States.along(route, trackers, mover);
        return new Replay(states, states.cells(), states.mayEnd());
    }

    /** Returns whether the rules allow the rest of a route's moves, given the states that it had at one cell. */
    public boolean allowRest(List<Cell> route, States states, int first) {
        return states.continueFrom(first, route, trackers, mover);
    }

    private long part(long state, int index) {
        return tuples == null ? state : tuples.part(state, index);
    }

    /**
     * What the rules make of a route.
     *
     * @param states those of the cells that they allow
     * @param allowedCells how many cells come before the first move that they forbid, or all of them
     * @param mayEnd whether they allow every move, and the route to end where it does
     */
    public record Replay(States states, int allowedCells, boolean mayEnd) {}

    /** Receives moves, one call each. */
    @FunctionalInterface
    public interface Visitor {
        /** Takes the cell at the far end of a move, the state there, and the move's whole cost. */
        void visit(int x, int y, int z, long state, double cost);
    }

    private final class Expansion implements Moves.Visitor {
        int fromX;
        int fromY;
        int fromZ;
        long state;

        @SuppressWarnings("NullAway.Init") // Set before each use.
        Visitor visitor;

        @Override
        public void visit(int x, int y, int z, double usual) {
            double cost = usual;
            boolean changed = false;
            for (int i = 0; i < trackers.length; i++) {
                long before = part(state, i);
                long after = trackers[i].next(mover, fromX, fromY, fromZ, before, x, y, z);
                if (after == StateRule.FORBIDDEN) {
                    return;
                }
                cost += trackers[i].extraCost(mover, fromX, fromY, fromZ, before, x, y, z, after);
                changed |= after != before;
                parts[i] = after;
            }
            visitor.visit(x, y, z, !changed ? state : tuples == null ? parts[0] : tuples.numberOf(parts), cost);
        }
    }
}
