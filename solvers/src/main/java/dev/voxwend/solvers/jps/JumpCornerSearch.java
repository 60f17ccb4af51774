package dev.voxwend.solvers.jps;

import dev.voxwend.grid.Cell;
import dev.voxwend.search.Job;
import dev.voxwend.search.Trail;
import dev.voxwend.solvers.collect.IntList;
import dev.voxwend.solvers.collect.NodeHeap;
import dev.voxwend.solvers.compose.RouteSearch;
import dev.voxwend.solvers.space.Directions;
import java.util.Arrays;
import java.util.List;

/**
 * Jump point search over the kept jumps of a {@link JumpCorners}. Those know nothing of the target, so each corner that is
 * expanded looks whether one more jump leads there. That way is as short as the corner's estimate, so the first one found
 * is a shortest route.
 */
final class JumpCornerSearch extends RouteSearch {
    /** Stands for the origin where a corner's number is expected. */
    private static final int ORIGIN = -1;

    // A corner's record: its length from the origin, or 0 if it has not been reached, and its parent above its moves.
    private static final int LENGTH = 0;
    private static final int PARENT_AND_MOVES = 1;

    /** A bit for each move that has arrived at the least length. Eight bits higher are those not yet followed. */
    private static final int ARRIVED_AND_WAITING = 0x101;

    private static final long WAITING = 0xFF00;

    private final JumpCorners graph;
    private final Cell gridCorner;
    private final IntList reached = new IntList();
    private final NodeHeap heap = new NodeHeap();

    /** Corners whose total equals the current one, which need no sorting. */
    private final IntList ties = new IntList();

    private long[] records = {};
    private long currentTotal;
    private Cell origin;
    private Cell target;
    private JumpCorners.Sight sight = (x, y, z) -> false;
    private int last;

    JumpCornerSearch(JumpCorners graph, Cell gridCorner) {
        super("jps");
        this.graph = graph;
        this.gridCorner = gridCorner;
        origin = gridCorner;
        target = gridCorner;
    }

    @Override
    protected void begin(List<Cell> origins, List<Cell> targets, Job job) {
        while (!reached.isEmpty()) {
            records[2 * reached.removeLast() + LENGTH] = 0;
        }
        heap.clear();
        ties.clear();
        origin = fromCorner(origins.get(0));
        target = fromCorner(targets.get(0));
        sight = graph.sightOf(target);
        currentTotal = remaining(origin.x(), origin.y(), origin.z());
        ties.add(ORIGIN);
    }

    @Override
    public long advance(long budget) {
        long done = 0;
        while (done < budget && !isOver() && !graph.isAbandoned) {
            if (!ties.isEmpty()) {
                done += expand(ties.removeLast());
            } else if (heap.isEmpty()) {
                giveUp(false);
            } else {
                currentTotal = heap.leastKey();
                done += expand(heap.removeLeast());
            }
        }
        return done;
    }

    @Override
    public double bound() {
        return (double) currentTotal / WholeLengths.STRAIGHT;
    }

    @Override
    public void trace(int endX, int endY, int endZ, Trail trail) {
        int x = endX;
        int y = endY;
        int z = endZ;
        trail.add(x, y, z);
        for (int from = last; ; from = (int) (records[2 * from + PARENT_AND_MOVES] >> Integer.SIZE)) {
            int dx = gridCorner.x() + x(from) - x;
            int dy = gridCorner.y() + y(from) - y;
            int dz = gridCorner.z() + z(from) - z;
            graph.traceBack(dx, dy, dz, trail);
            if (from == ORIGIN) {
                return;
            }
            x += dx;
            y += dy;
            z += dz;
        }
    }

    /** Returns 1, or 0 for a corner that was queued again at a lesser length and has had its turn. */
    private int expand(int corner) {
        long state = corner == ORIGIN ? WAITING : records[2 * corner + PARENT_AND_MOVES];
        if ((state & WAITING) == 0) {
            return 0;
        }
        int x = x(corner);
        int y = y(corner);
        int z = z(corner);
        if (sight.includes(x, y, z)) {
            last = corner;
            found(gridCorner.x() + target.x(), gridCorner.y() + target.y(), gridCorner.z() + target.z());
        } else if (corner == ORIGIN) {
            follow(graph.jumpsFrom(x, y, z, Directions.CENTRE), ORIGIN, x, y, z, 0);
        } else {
            records[2 * corner + PARENT_AND_MOVES] = state & ~WAITING;
            for (int moves = (int) (state & WAITING) >> Byte.SIZE; moves != 0; moves &= moves - 1) {
                int list = graph.jumpsAfter(corner, Integer.numberOfTrailingZeros(moves));
                follow(list, corner, x, y, z, records[2 * corner + LENGTH]);
            }
        }
        return 1;
    }

    private void follow(int list, int parent, int fromX, int fromY, int fromZ, long lengthSoFar) {
        if (records.length < 2 * graph.cornerCount) {
            records = Arrays.copyOf(records, 2 * Math.max(graph.cornerCount, records.length));
        }
        int[] ends = graph.ends;
        for (int at = list; ends[at] != JumpCorners.END; at++) {
            int corner = ends[at] >> JumpCorners.MOVE_BITS;
            int move = ends[at] & ((1 << JumpCorners.MOVE_BITS) - 1);
            int x = graph.x(corner);
            int y = graph.y(corner);
            int z = graph.z(corner);
            long length = lengthSoFar + graph.length(x - fromX, y - fromY, z - fromZ);
            long known = records[2 * corner + LENGTH];
            if (known == 0 || length < known) {
                if (known == 0) {
                    reached.add(corner);
                }
                records[2 * corner + LENGTH] = length;
                records[2 * corner + PARENT_AND_MOVES] = (long) parent << Integer.SIZE | ARRIVED_AND_WAITING << move;
                queue(corner, length + remaining(x, y, z));
            } else if (length == known && (records[2 * corner + PARENT_AND_MOVES] >> move & 1) == 0) {
                if ((records[2 * corner + PARENT_AND_MOVES] & WAITING) == 0) {
                    queue(corner, length + remaining(x, y, z));
                }
                records[2 * corner + PARENT_AND_MOVES] |= ARRIVED_AND_WAITING << move;
            }
        }
    }

    private void queue(int corner, long total) {
        assert total >= currentTotal : "the estimate is not consistent";
        if (total == currentTotal) {
            ties.add(corner);
        } else {
            heap.add(corner, total);
        }
    }

    private long remaining(int x, int y, int z) {
        return graph.length(target.x() - x, target.y() - y, target.z() - z);
    }

    private Cell fromCorner(Cell cell) {
        return new Cell(cell.x() - gridCorner.x(), cell.y() - gridCorner.y(), cell.z() - gridCorner.z());
    }

    private int x(int corner) {
        return corner == ORIGIN ? origin.x() : graph.x(corner);
    }

    private int y(int corner) {
        return corner == ORIGIN ? origin.y() : graph.y(corner);
    }

    private int z(int corner) {
        return corner == ORIGIN ? origin.z() : graph.z(corner);
    }
}
