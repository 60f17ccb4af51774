package dev.voxwend.solvers.unit;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.search.Job;
import dev.voxwend.search.Trail;
import dev.voxwend.solvers.collect.Capacity;
import dev.voxwend.solvers.compose.RouteSearch;
import dev.voxwend.solvers.space.Faces;
import dev.voxwend.solvers.space.PaddedBox;
import java.util.Arrays;
import java.util.List;

/**
 * Breadth-first search cut down for mazes, where no estimate helps and a word holds few cells of one distance, so all
 * that counts is the cost of a cell. Each cell's byte lists its open faces, so a step along a corridor looks at one
 * neighbour instead of six. The way back is kept by place in the queue, which lies in order in memory as the cells of
 * a winding route do not.
 */
public final class CorridorSearch extends RouteSearch {
    private static final int FACES = 0b111111;
    private static final int REACHED = 128;
    private static final int FACE_BITS = 3;

    private final Grid grid;
    private final PaddedBox box;
    private final int[] offsets = new int[Faces.COUNT];

    /** A cell beyond an open face has an open face itself, so zero there means that its level is not read yet. */
    private final byte[] cells;

    /**
     * A queue that wraps around. The low half of an entry is a cell, and the high half its faces minus the one that it
     * was entered by, which is negative if it had not been read. Those before {@link #ringEnd} are at {@link #distance},
     * and the rest one further.
     */
    private long[] queue = new long[512];

    /** By place in the queue: how many places before it its parent is, and then the face by which it left that. */
    private int[] parents = new int[1024];

    private int head;
    private int ringEnd;
    private int tail;
    private int distance;
    private int origin;
    private int target;

    /** A range that holds the cells that have been reached, which is all that the next query must clear. */
    private int lowest;

    private int highest = -1;

    public CorridorSearch(Grid grid) {
        super("bfs");
        this.grid = grid;
        box = new PaddedBox(grid.bounds());
        cells = new byte[box.length() + Long.BYTES];
        Arrays.setAll(offsets, face -> box.offset(Faces.dx(face), Faces.dy(face), Faces.dz(face)));
    }

    @Override
    protected void begin(List<Cell> origins, List<Cell> targets, Job job) {
        origin = box.index(origins.get(0));
        target = box.index(targets.get(0));
        distance = -1;
    }

    @Override
    public long advance(long budget) {
        // The grid is read and cleared a piece at a time, so that a limit can end the search in between.
        if (distance < 0 && lowest <= highest) {
            clearSome();
            return 0;
        }
        if (distance < 0) {
            enterOrigin();
        }
        long done = 0;
        while (done < budget && !isOver()) {
            int place = head & (queue.length - 1);
            if (head == ringEnd) {
                stepOutward();
            } else if (queue[place] >= 0) {
                done += expand(isWatched() ? 1 : budget - done);
            } else {
                queue[place] += (long) facesOf((int) queue[place]) << 32;
                break;
            }
        }
        return done;
    }

    @Override
    public void trace(int endX, int endY, int endZ, Trail trail) {
        int x = endX;
        int y = endY;
        int z = endZ;
        trail.add(x, y, z);
        for (int place = head - 1; place > 0; place -= parents[place] >>> FACE_BITS) {
            int face = parents[place] & ((1 << FACE_BITS) - 1);
            x -= Faces.dx(face);
            y -= Faces.dy(face);
            z -= Faces.dz(face);
            trail.add(x, y, z);
        }
    }

    /** Works on locals, and from ring to ring, since a ring in a maze is often a single cell. */
    private long expand(long budget) {
        makeRoom();
        long[] ring = queue;
        int wrap = ring.length - 1;
        int first = head;
        int last = tail;
        int end = ringEnd;
        int steps = distance;
        int mostSteps = (int) maxCost();
        // So many cells cannot fill either array.
        int room = Math.min(ring.length - (last - first), parents.length - last) / Faces.COUNT;
        int cell = -1;
        for (int stop = first + (int) Math.min(budget, room); first != stop && cell != target; first++) {
            if (first == end) {
                if (first == last || steps == mostSteps) {
                    break;
                }
                end = last;
                steps++;
            }
            long entry = ring[first & wrap];
            if (entry < 0) {
                break;
            }
            cell = (int) entry;
            for (int faces = (int) (entry >>> 32); faces != 0; faces &= faces - 1) {
                int face = Integer.numberOfTrailingZeros(faces);
                int next = cell + offsets[face];
                int state = cells[next];
                if (state >= 0) {
                    cells[next] = (byte) (state | REACHED);
                    parents[last] = (last - first) << FACE_BITS | face;
                    ring[last++ & wrap] = (long) (state - (1 << Faces.opposite(face))) << 32 | next;
                }
            }
        }
        int done = first - head;
        head = first;
        tail = last;
        ringEnd = end;
        distance = steps;
        long reach = (distance + 1L) * Math.max(box.offset(0, 1, 0), box.offset(0, 0, 1));
        lowest = (int) Math.max(0, origin - reach);
        highest = (int) Math.min(box.length() - 1, origin + reach);
        if (isWatched()) {
            expanded(box.x(cell), box.y(cell), box.z(cell), distance);
        }
        if (cell == target) {
            found(box.x(cell), box.y(cell), box.z(cell));
        }
        return done;
    }

    private void makeRoom() {
        if (tail + Faces.COUNT > parents.length) {
            parents = Arrays.copyOf(parents, (int) Math.min(2L * parents.length, cells.length));
        }
        if (2 * (tail - head + Faces.COUNT) > queue.length) {
            // A place in the queue keeps its cell if the old queue is laid down twice.
            long[] grown = Arrays.copyOf(queue, Capacity.doubled(queue.length));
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

    private void enterOrigin() {
        queue[0] = (long) facesOf(origin) << 32 | origin;
        cells[origin] = (byte) (cells[origin] | REACHED);
        head = 0;
        ringEnd = 1;
        tail = 1;
        distance = 0;
        lowest = origin;
        highest = origin;
    }

    private void clearSome() {
        int end = lowest + Math.min(highest + 1 - lowest, 1 << 20);
        for (int cell = lowest; cell < end; cell++) {
            cells[cell] &= (byte) FACES;
        }
        lowest = end;
    }

    private int facesOf(int cell) {
        if ((cells[cell] & FACES) == 0) {
            LevelFaces.read(grid, box, box.z(cell), cells);
        }
        return cells[cell] & FACES;
    }
}
