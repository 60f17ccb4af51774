package dev.voxwend.solvers.bestfirst;

import dev.voxwend.grid.Box;
import dev.voxwend.internal.math.Rounding;
import dev.voxwend.move.StateMoves;
import dev.voxwend.solvers.space.BytePages;
import dev.voxwend.solvers.space.IntPages;
import dev.voxwend.solvers.space.Tiles;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A node for each pair of a cell and a state that a search meets.
 *
 * <p>A node is useless if another at its cell is as cheap and in as good a state. Each is compared only with the last
 * few that were expanded there. Where states can be ranked, as a count of broken walls can, the last is the best, so
 * that misses nothing. Where they cannot, it keeps a cell with a thousand states from taking quadratic time.
 */
class StateNodes extends Nodes implements StateMoves.Visitor {
    /** Costs within this factor of each other tie. */
    static final double TIE = 1 + Rounding.GIVEN_NUMBER;

    private static final int RIVALS = 4;

    /** What a node takes here and in the frontier, with room for the arrays that grow by doubling. */
    private static final int BYTES_PER_NODE = 56;

    /** In {@link #expandedBefore}, for a node that has not been expanded. */
    private static final int WAITING = -2;

    private final Tiles tiles;
    private final StateTable table = new StateTable();

    /** The nodes that have been expanded at a cell form a chain: by cell the last one, and by node the one before. */
    private final IntPages lastExpanded = new IntPages();

    private final IntPages expandedBefore = new IntPages();

    /** By cell, how many of its chain are worth comparing with. It stays 1 while each is better than the one before. */
    private final BytePages rivals = new BytePages();

    @SuppressWarnings("NullAway.Init") // Set as each search begins.
    StateMoves rules;

    /** The estimate for broken walls, if the search has gone on for long enough to be given one. */
    @Nullable
    Tolls tolls;

    /** Whether a node may be dropped for a rival that is cheaper by a handicap. The bound of slack does not allow it. */
    private boolean takesHandicaps;

    /** Whether, of two routes to a node that tie in cost, the one with fewer turns is better. */
    private boolean countsTurns;

    private final IntPages turns = new IntPages();
    private int expanding;
    private int tilesInUse;
    private long cellsExpanded;
    private int end;

    StateNodes(Box bounds) {
        tiles = new Tiles(bounds, this::prepareTile);
    }

    final void use(StateMoves newRules, boolean exact, boolean fewestTurns) {
        countsTurns = fewestTurns;
        rules = newRules;
        takesHandicaps = exact;
    }

    @Override
    void clear() {
        tiles.clear();
        table.clear();
        tilesInUse = 0;
        cellsExpanded = 0;
        end = NONE;
        rules.begin(target);
    }

    @Override
    final void enter(int x, int y, int z) {
        expanding = NONE;
        visit(x, y, z, rules.start(x, y, z), 0);
    }

    @Override
    void forEachFrom(int node, int x, int y, int z) {
        rules.forEachFrom(x, y, z, table.state(node), this);
    }

    @Override
    public final void visit(int x, int y, int z, long state, double moveCost) {
        int cell = tiles.node(x, y, z);
        if (hasBetterRival(cell, state, search.costSoFar() + moveCost)) {
            return;
        }
        int known = table.size();
        int node = table.numberOf(cell, state);
        if (node == known && Tiles.offset(node) == 0) {
            preparePage(Tiles.tile(node));
            Arrays.fill(expandedBefore.page(Tiles.tile(node)), WAITING);
        }
        if (countsTurns && !takesTurns(node, search.costSoFar() + moveCost)) {
            return;
        }
        double rest = rules.estimate(x, y, z, state);
        if (tolls != null) {
            rest = Math.max(rest, tolls.estimate(x, y, z, rules.brokenWalls(state)));
        }
        if (search.reach(node, x, y, z, moveCost, rest)) {
            improved(node);
        }
    }

    /** Returns whether a route is the best yet to a node, turns included. If so the node is expanded anew. */
    private boolean takesTurns(int node, double cost) {
        turns.page(Tiles.tile(node));
        int count = expanding == NONE
                ? 0
                : turns.get(expanding) + (rules.isTurn(table.state(expanding), table.state(node)) ? 1 : 0);
        double known = Math.abs(costs.get(node));
        boolean better = cost * TIE < known || (cost <= known * TIE && count < turns.get(node));
        if (better) {
            turns.set(node, count);
            costs.set(node, Double.POSITIVE_INFINITY);
        }
        return better;
    }

    /** Is told that the move which is being visited has given a node its best route so far. */
    void improved(int node) {}

    @Override
    final boolean admits(int node, double cost) {
        expanding = node;
        if (expandedBefore.get(node) != WAITING) {
            // It is being expanded again, for a cheaper route, and must not be taken for its own rival.
            return true;
        }
        int cell = table.cell(node);
        if (hasBetterRival(cell, table.state(node), cost)) {
            return false;
        }
        int last = lastExpanded.get(cell);
        boolean isBest =
                last == NONE || (rivals.get(cell) == 1 && handicap(cell, table.state(node), table.state(last)) == 0);
        rivals.set(cell, isBest ? 1 : Math.min(RIVALS, rivals.get(cell) + 1));
        cellsExpanded += last == NONE ? 1 : 0;
        expandedBefore.set(node, last);
        lastExpanded.set(cell, node);
        return true;
    }

    private boolean hasBetterRival(int cell, long state, double cost) {
        int rival = lastExpanded.get(cell);
        for (int left = rival == NONE ? 0 : rivals.get(cell); left > 0; left--) {
            // A route that only ties with its rival may yet have the fewer turns.
            double lead = (countsTurns ? Math.nextDown(cost / TIE) : cost) - Math.abs(costs.get(rival));
            if (lead >= 0 && handicap(cell, table.state(rival), state) <= (takesHandicaps ? lead : 0)) {
                return true;
            }
            rival = left > 1 ? expandedBefore.get(rival) : NONE;
        }
        return false;
    }

    private double handicap(int cell, long state, long other) {
        return state == other ? 0 : rules.handicap(tiles.x(cell), tiles.y(cell), tiles.z(cell), state, other);
    }

    /** The first end is the cheapest. The search goes on to others only for the fewest turns, and they tie with it. */
    @Override
    final boolean isEnd(int node, int x, int y, int z) {
        if (!target.isReached(x, y, z) || !rules.mayEnd(x, y, z, table.state(node))) {
            return false;
        }
        if (end == NONE || (countsTurns && turns.get(node) < turns.get(end))) {
            end = node;
        }
        return true;
    }

    /** Returns the node in which the route ends, or {@link #NONE} so far. */
    final int end() {
        return end;
    }

    @Override
    final int nodeAt(int x, int y, int z) {
        int cell = tiles.node(x, y, z);
        if (end != NONE && table.cell(end) == cell) {
            return end;
        }
        int cheapest = lastExpanded.get(cell);
        for (int node = cheapest; node != NONE; node = expandedBefore.get(node)) {
            cheapest = Math.abs(costs.get(node)) <= Math.abs(costs.get(cheapest)) ? node : cheapest;
        }
        return cheapest;
    }

    final long state(int node) {
        return table.state(node);
    }

    @Override
    final int x(int node) {
        return tiles.x(table.cell(node));
    }

    @Override
    final int y(int node) {
        return tiles.y(table.cell(node));
    }

    @Override
    final int z(int node) {
        return tiles.z(table.cell(node));
    }

    /** Returns how many different cells have been expanded, in whatever state. */
    final long cellsExpanded() {
        return cellsExpanded;
    }

    /** Returns about how much memory the present search takes. */
    final long bytes() {
        return (long) BYTES_PER_NODE * table.size() + (Integer.BYTES + 1L) * Tiles.CELLS * tilesInUse + rules.bytes();
    }

    private void prepareTile(int tile) {
        Arrays.fill(lastExpanded.page(tile), NONE);
        rivals.page(tile);
        tilesInUse++;
    }
}
