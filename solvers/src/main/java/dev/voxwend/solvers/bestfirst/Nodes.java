package dev.voxwend.solvers.bestfirst;

import dev.voxwend.move.Moves;
import dev.voxwend.move.Target;
import dev.voxwend.search.Trail;
import dev.voxwend.solvers.space.DoublePages;
import dev.voxwend.solvers.space.IntPages;
import java.util.Arrays;

/**
 * What {@link BestFirst} searches over: it numbers the nodes as they are met, and knows the moves between them. A node
 * is a cell, or a cell in some state.
 */
abstract class Nodes {
    static final int NONE = -1;

    /** Infinite until a node is reached, and negated once it is expanded, so that no route seems to improve on it. */
    final DoublePages costs = new DoublePages();

    final IntPages parents = new IntPages();

    @SuppressWarnings("NullAway.Init") // Set by the search that is given these nodes.
    BestFirst search;

    @SuppressWarnings("NullAway.Init") // Set as each search begins.
    Moves moves;

    @SuppressWarnings("NullAway.Init") // Set as each search begins.
    Target target;

    /** Forgets every node. */
    abstract void clear();

    /** Hands the node in which a route begins at a cell to {@link BestFirst#reach}. */
    abstract void enter(int x, int y, int z);

    /** Hands the far end of every move out of a node to {@link BestFirst#reach}. */
    abstract void forEachFrom(int node, int x, int y, int z);

    abstract int x(int node);

    abstract int y(int node);

    abstract int z(int node);

    /** Returns the node that a route to a cell is traced from. */
    abstract int nodeAt(int x, int y, int z);

    /** Is told of a node as it is expanded, and returns whether a route may end there. */
    boolean isEnd(int node, int x, int y, int z) {
        return target.isReached(x, y, z);
    }

    /** Is told of a node whose turn has come, and returns false if another has made it useless since it was reached. */
    boolean admits(int node, double cost) {
        return true;
    }

    /** Adds the cells of the route to a node, from there back to its start. */
    void trace(int last, Trail trail) {
        for (int node = last; node != NONE; node = parents.get(node)) {
            trail.add(x(node), y(node), z(node));
        }
    }

    /** Readies the next 512 nodes. */
    void preparePage(int page) {
        Arrays.fill(costs.page(page), Double.POSITIVE_INFINITY);
        parents.page(page);
    }
}
