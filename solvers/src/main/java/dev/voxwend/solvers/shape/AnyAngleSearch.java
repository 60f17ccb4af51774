package dev.voxwend.solvers.shape;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Goal;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.move.Target;
import dev.voxwend.search.Job;
import dev.voxwend.search.Trail;
import dev.voxwend.solvers.collect.NodeHeap;
import dev.voxwend.solvers.compose.RouteSearch;
import dev.voxwend.solvers.space.DoublePages;
import dev.voxwend.solvers.space.IntPages;
import dev.voxwend.solvers.space.Tiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds an any-angle route where there is no {@link CornerGraph}, as in 3D. It is close to the shortest, and not proved so.
 *
 * <p>This is Nash, Koenig and Tovey's Lazy Theta*: an A* over neighbours in which a cell is reached in a straight line from an anchor,
 * the last corner of its route. A cell takes over its neighbour's anchor on trust, and the line is tested only when the
 * cell's turn comes. A {@link Tightening} then pulls the route taut.
 *
 * <p>A cell whose line is blocked goes back into the queue at its true cost, and the estimate is consistent for moves
 * between neighbours. So, as in A*, no cell is expanded at more than the cost of its shortest route by such moves.
 */
public final class AnyAngleSearch extends RouteSearch {
    private static final int NONE = -1;
    private static final int ORIGINS_AT_ONCE = 256;

    /** How far the estimate leans from the straight distance to the longer one by neighbours. */
    private static final double LEANING = 0.5;

    /** A route somewhat over the greatest cost may come under it once it is taut. */
    private static final double ROOM_TO_TIGHTEN = 1.1;

    /**
     * Testing a longer line for each cell would take quadratic time. It counts as blocked, and tightening takes out the
     * corner that this leaves.
     */
    private static final int LONGEST_TESTED = 1024;

    private static final int ON_TRUST = 0;
    private static final int IN_SIGHT = 1;
    private static final int EXPANDED = 2;

    private final Moves byNeighbours;
    private final Tiles tiles;
    private final NodeHeap queue = new NodeHeap();
    private final Moves.Visitor relax = this::relax;
    private final Moves.Visitor fallBack = this::fallBack;
    private final DoublePages costs = new DoublePages();
    private final DoublePages estimates = new DoublePages();
    private final IntPages anchors = new IntPages();
    private final IntPages states = new IntPages();

    /** The anchor that each cell was last found not to see, so that no other neighbour offers it again. */
    private final IntPages hidden = new IntPages();

    private Moves moves;
    private @Nullable Target target;
    private @Nullable Target targetByNeighbours;
    private @Nullable Tightening tightening;
    private List<Cell> origins = List.of();
    private int originsEntered;
    private boolean exploresAllWithinCost;
    private boolean overCost;

    private int current;
    private int anchor;
    private int anchorX;
    private int anchorY;
    private int anchorZ;

    public AnyAngleSearch(Grid grid, Movement movement) {
        super("astar");
        byNeighbours = Moves.on(grid, movement.withNeighbours(26));
        moves = byNeighbours;
        tiles = new Tiles(grid.bounds(), this::preparePages);
    }

    @Override
    protected double unitOfCost(Job job) {
        return 1;
    }

    @Override
    protected void begin(List<Cell> newOrigins, List<Cell> targets, Job job) {
        moves = job.moves();
        target = job.target();
        targetByNeighbours = targets.isEmpty() ? target : byNeighbours.toward(Goal.anyOf(targets));
        origins = newOrigins;
        originsEntered = 0;
        exploresAllWithinCost = job.wantsPartialRoute();
        overCost = false;
        tightening = null;
        tiles.clear();
        queue.clear();
    }

    @Override
    public long advance(long budget) {
        if (tightening != null) {
            if (tightening.advance()) {
                found(tiles.x(current), tiles.y(current), tiles.z(current));
            }
            return 0;
        }
        if (originsEntered < origins.size()) {
            enterOrigins();
            return 0;
        }
        long done = 0;
        while (done < budget && tightening == null && !isOver()) {
            if (queue.isEmpty()) {
                giveUp(overCost);
            } else if (takeNext()) {
                expand();
                done++;
            }
        }
        return done;
    }

    @Override
    public void trace(int x, int y, int z, Trail trail) {
        int node = tiles.node(x, y, z);
        Tightening route =
                tightening != null && node == current ? tightening : new Tightening(cornersBackFrom(node), moves);
        // A search that was stopped has no time left for this.
        for (boolean taut = !isOver(); !taut; ) {
            taut = route.advance();
        }
        for (Cell corner : route.corners()) {
            trail.add(corner.x(), corner.y(), corner.z());
        }
    }

    private void enterOrigins() {
        for (int end = Math.min(origins.size(), originsEntered + ORIGINS_AT_ONCE); originsEntered < end; ) {
            int node = tiles.node(origins.get(originsEntered++));
            enqueue(node, NONE, 0, IN_SIGHT);
        }
    }

    /** Takes a cell from the queue, and returns whether it is to be expanded: its entry is fresh, and its line is clear. */
    private boolean takeNext() {
        long key = queue.leastKey();
        current = queue.removeLeast();
        int state = states.get(current);
        if (state == EXPANDED || key != keyOf(current)) {
            return false;
        }
        int x = tiles.x(current);
        int y = tiles.y(current);
        int z = tiles.z(current);
        anchor = anchors.get(current) == NONE ? current : anchors.get(current);
        anchorX = tiles.x(anchor);
        anchorY = tiles.y(anchor);
        anchorZ = tiles.z(anchor);
        if (state == IN_SIGHT || isSeenThroughNeighbours(x, y, z) || passesTest(x, y, z)) {
            return true;
        }
        hidden.set(current, anchor);
        costs.set(current, Double.POSITIVE_INFINITY);
        moves.forEachInto(x, y, z, fallBack);
        enqueue(current, anchors.get(current), costs.get(current), IN_SIGHT);
        return false;
    }

    private boolean passesTest(int x, int y, int z) {
        return layersToAnchor(x, y, z) <= LONGEST_TESTED
                && moves.cost(x, y, z, anchorX, anchorY, anchorZ) < Double.POSITIVE_INFINITY;
    }

    private int layersToAnchor(int x, int y, int z) {
        return Math.max(Math.abs(anchorX - x), Math.max(Math.abs(anchorY - y), Math.abs(anchorZ - z)));
    }

    /**
     * Spares most tests of a long line. One layer nearer the anchor, the line passes between up to four cells. Their own
     * lines to the anchor enclose it and are less than a cell apart, so if they are clear, no wall fits in between.
     */
    private boolean isSeenThroughNeighbours(int x, int y, int z) {
        int dx = anchorX - x;
        int dy = anchorY - y;
        int dz = anchorZ - z;
        int longest = layersToAnchor(x, y, z);
        int stepX = Integer.signum(dx);
        int stepY = Integer.signum(dy);
        int stepZ = Integer.signum(dz);
        for (int k = dz / longest * stepZ; k <= stepZ * stepZ; k++) {
            for (int j = dy / longest * stepY; j <= stepY * stepY; j++) {
                for (int i = dx / longest * stepX; i <= stepX * stepX; i++) {
                    int node = tiles.node(x + i * stepX, y + j * stepY, z + k * stepZ);
                    if (states.get(node) == ON_TRUST || anchors.get(node) != anchor) {
                        return false;
                    }
                }
            }
        }
        return byNeighbours.cost(x, y, z, x + stepX, y + stepY, z + stepZ) < Double.POSITIVE_INFINITY;
    }

    private void fallBack(int x, int y, int z, double moveCost) {
        int node = tiles.node(x, y, z);
        if (states.get(node) == EXPANDED && costs.get(node) + moveCost < costs.get(current)) {
            costs.set(current, costs.get(node) + moveCost);
            anchors.set(current, node);
        }
    }

    private void expand() {
        int x = tiles.x(current);
        int y = tiles.y(current);
        int z = tiles.z(current);
        states.set(current, EXPANDED);
        expanded(x, y, z, costs.get(current));
        if (Objects.requireNonNull(target).isReached(x, y, z)) {
            tightening = new Tightening(cornersBackFrom(current), moves);
        } else {
            moves.forEachFrom(x, y, z, relax);
        }
    }

    private void relax(int x, int y, int z, double moveCost) {
        int node = tiles.node(x, y, z);
        if (states.get(node) == EXPANDED || anchors.get(node) == anchor) {
            return;
        }
        boolean straightOn = anchor != current && hidden.get(node) != anchor;
        double cost = straightOn
                ? costs.get(anchor) + moves.estimate(x - anchorX, y - anchorY, z - anchorZ)
                : costs.get(current) + moveCost;
        if (cost < costs.get(node)) {
            enqueue(node, straightOn ? anchor : current, cost, straightOn ? ON_TRUST : IN_SIGHT);
        }
    }

    private void enqueue(int node, int from, double cost, int state) {
        if (estimates.get(node) < 0) {
            estimates.set(node, estimate(tiles.x(node), tiles.y(node), tiles.z(node)));
        }
        costs.set(node, cost);
        anchors.set(node, from);
        states.set(node, state);
        if (cost + (exploresAllWithinCost ? 0 : estimates.get(node)) > ROOM_TO_TIGHTEN * maxCost()) {
            overCost = true;
        } else {
            queue.add(node, keyOf(node));
        }
    }

    /** A bound that is not consistent would have cells expanded too early, so the search does without it. */
    private double estimate(int x, int y, int z) {
        Target straight = Objects.requireNonNull(target);
        return straight.isConsistent()
                ? (1 - LEANING) * straight.estimate(x, y, z)
                        + LEANING * Objects.requireNonNull(targetByNeighbours).estimate(x, y, z)
                : 0;
    }

    private long keyOf(int node) {
        return Double.doubleToRawLongBits(costs.get(node) + estimates.get(node));
    }

    private List<Cell> cornersBackFrom(int last) {
        List<Cell> corners = new ArrayList<>();
        for (int node = last; node != NONE; node = anchors.get(node)) {
            corners.add(new Cell(tiles.x(node), tiles.y(node), tiles.z(node)));
        }
        return corners;
    }

    private void preparePages(int tile) {
        Arrays.fill(costs.page(tile), Double.POSITIVE_INFINITY);
        Arrays.fill(estimates.page(tile), -1);
        Arrays.fill(anchors.page(tile), NONE);
        Arrays.fill(states.page(tile), ON_TRUST);
        Arrays.fill(hidden.page(tile), NONE);
    }
}
