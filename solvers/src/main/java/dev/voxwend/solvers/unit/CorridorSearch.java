package dev.voxwend.solvers.unit;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.search.Job;
import dev.voxwend.search.Trail;
import dev.voxwend.solvers.collect.Capacity;
import dev.voxwend.solvers.compose.RouteSearch;
import dev.voxwend.solvers.space.Faces;
import java.util.Arrays;
import java.util.List;

/**
 * Breadth-first search cut down for mazes, where no estimate helps and a word holds few cells of one distance, so all
 * that counts is the cost of a cell. A winding route leaps about in memory, so a cell is only a bit of {@link FreeCells},
 * of which the processor's cache holds millions, and its six neighbours are read without a branch. The way back is kept by
 * place in the queue, which lies in order in memory.
 */
public final class CorridorSearch extends RouteSearch {
    private static final int FACE_BITS = 3;
    private static final int FACES_AT_ONCE = 512;

    private final FreeCells free;
    private final int[] offsets = new int[Faces.COUNT];
    private final int mostPlaces;

    /** A queue of cells that wraps around. Those before {@link #ringEnd} are at {@link #distance}, and the rest one further. */
    private int[] queue = new int[512];

    /** By place in the queue: how many places before it its parent is, and then the face by which it left that. */
    private int[] parents = new int[1024];

    private int head;
    private int ringEnd;
    private int tail;
    private int distance;
    private int target;

    public CorridorSearch(Grid grid) {
        super("bfs");
        free = new FreeCells(grid);
        mostPlaces = free.size() + Faces.COUNT;
        Arrays.setAll(
                offsets,
                face -> Faces.dx(face) + Integer.SIZE * (Faces.dy(face) * free.row + Faces.dz(face) * free.level));
    }

    public static boolean canHold(Box bounds) {
        return FreeCells.canHold(bounds);
    }

    @Override
    protected void begin(List<Cell> origins, List<Cell> targets, Job job) {
        queue[0] = free.index(origins.get(0));
        target = free.index(targets.get(0));
        head = 0;
        ringEnd = 1;
        tail = 1;
        distance = 0;
        free.beginAt(queue[0]);
        free.copyMore();
        free.take(queue[0]);
    }

    @Override
    public long advance(long budget) {
        long done = 0;
        while (done < budget && !isOver()) {
            if (head == ringEnd) {
                stepOutward();
            } else if (distance < free.stepsCopied()) {
                done += expand(isWatched() ? 1 : budget - done);
            } else {
                free.copyMore();
                break;
            }
        }
        return done;
    }

    @Override
    public void trace(int x, int y, int z, Trail trail) {
        trail.add(x, y, z);
        traceSteps(trail);
    }

    /** Adds the steps back from the target, which is the trail's last cell. */
    void traceSteps(Trail trail) {
        byte[] faces = new byte[FACES_AT_ONCE];
        for (int place = head - 1; place > 0; ) {
            int count = 0;
            for (; place > 0 && count < faces.length; place -= parents[place] >>> FACE_BITS) {
                faces[count++] = (byte) Faces.opposite(parents[place] & ((1 << FACE_BITS) - 1));
            }
            trail.addFaceSteps(faces, count);
        }
    }

    /** Where a ring ends cannot be predicted, so rings are no longer counted once nothing depends on the distance. */
    private long expand(long budget) {
        makeRoom();
        int first = head;
        int mostSteps = Math.min((int) maxCost(), free.stepsCopied() - 1);
        // So many cells cannot fill either array.
        int room = Math.min(queue.length - (tail - head), parents.length - tail) / Faces.COUNT;
        int stop = head + (int) Math.min(budget, room);
        int cell;
        if (isWatched() || mostSteps < Integer.MAX_VALUE - 1) {
            cell = expandUpTo(Math.min(stop, ringEnd));
            while (cell != target && head < Math.min(stop, tail) && distance < mostSteps) {
                ringEnd = tail;
                distance++;
                cell = expandUpTo(Math.min(stop, ringEnd));
            }
        } else {
            cell = expandUpTo(stop);
            ringEnd = tail;
        }
        if (isWatched() || cell == target) {
            report(free.cellAt(cell), cell == target);
        }
        return (long) head - first;
    }

    /** Expands one cell at least, and returns the last. It stops early at the target, or if the queue runs out. */
    private int expandUpTo(int stop) {
        int[] ring = queue;
        int first = head;
        int last = tail;
        int cell;
        do {
            cell = ring[first & (ring.length - 1)];
            for (int faces = free.facesOf(cell); faces != 0; faces &= faces - 1) {
                int face = Integer.numberOfTrailingZeros(faces);
                int next = cell + offsets[face];
                free.take(next);
                parents[last] = (last - first) << FACE_BITS | face;
                ring[last++ & (ring.length - 1)] = next;
            }
            first++;
        } while (first != stop && first != last && cell != target);
        head = first;
        tail = last;
        return cell;
    }

    private void report(Cell cell, boolean isTarget) {
        expanded(cell.x(), cell.y(), cell.z(), distance);
        if (isTarget) {
            found(cell.x(), cell.y(), cell.z());
        }
    }

    private void makeRoom() {
        if (tail + Faces.COUNT > parents.length) {
            parents = Arrays.copyOf(parents, (int) Math.min(2L * parents.length, mostPlaces));
        }
        if (2 * (tail - head + Faces.COUNT) > queue.length) {
            // A place in the queue keeps its cell if the old queue is laid down twice.
            int[] grown = Arrays.copyOf(queue, Capacity.doubled(queue.length));
            System.arraycopy(queue, 0, grown, queue.length, queue.length);
            queue = grown;
        }
    }

    private void stepOutward() {
        if (head == tail || distance + 1 > maxCost()) {
            giveUp(head != tail);
        } else {
            ringEnd = tail;
            distance++;
        }
    }
}
