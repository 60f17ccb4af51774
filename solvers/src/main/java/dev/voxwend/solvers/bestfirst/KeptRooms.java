package dev.voxwend.solvers.bestfirst;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Job;
import dev.voxwend.search.Trail;
import dev.voxwend.solvers.space.Faces;
import dev.voxwend.solvers.space.HeapShare;
import dev.voxwend.solvers.space.PaddedBox;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Rooms under six unit moves, each filled breadth first in a byte for every cell. Only minded cells end a room, so their
 * rooms are the same for every query and are kept. A query adds only those of its starts.
 */
final class KeptRooms implements MeasuredRooms {
    private static final long MOST_BYTES = Math.min(1 << 25, HeapShare.MOST / 8);

    // A cell is one of these until it is reached, and then holds the face that it was reached across.
    private static final byte CLOSED = Faces.COUNT;
    private static final byte OPEN = CLOSED + 1;
    private static final byte MINDED = CLOSED + 2;

    private final PaddedBox box;
    private final int[] offsets = new int[Faces.COUNT];
    private final int faces;
    private final byte[] unfilled;
    private final int[] queue;

    private List<Cell> minded = List.of();
    private final Map<Cell, Room> kept = new HashMap<>();

    /** The rooms of this query's starts, unless they are minded, and all the legs that it may take. */
    private final Map<Cell, Room> ofStarts = new HashMap<>();

    private final Map<Cell, List<Leg>> legs = new HashMap<>();
    private final Deque<Cell> unmeasured = new ArrayDeque<>();
    private List<Leg> chosen = List.of();
    private @Nullable Job job;
    private @Nullable Room filling;

    KeptRooms(Grid grid) {
        box = new PaddedBox(grid.bounds());
        Arrays.setAll(offsets, face -> box.offset(Faces.dx(face), Faces.dy(face), Faces.dz(face)));
        faces = grid.bounds().sizeZ() == 1 ? 4 : Faces.COUNT;
        unfilled = new byte[box.length()];
        queue = new int[(int) grid.countOpen()];
        Arrays.fill(unfilled, CLOSED);
        Box bounds = grid.bounds();
        for (int z = bounds.min().z(); z <= bounds.max().z(); z++) {
            for (int y = bounds.min().y(); y <= bounds.max().y(); y++) {
                for (int x = bounds.min().x(); x <= bounds.max().x(); x += Long.SIZE) {
                    for (long open = grid.openBits(x, y, z); open != 0; open &= open - 1) {
                        unfilled[box.index(x + Long.numberOfTrailingZeros(open), y, z)] = OPEN;
                    }
                }
            }
        }
    }

    static boolean canHold(Box bounds, int places) {
        return (places + 1L + Integer.BYTES) * PaddedBox.paddedCells(bounds) <= MOST_BYTES;
    }

    @Override
    public void beginMeasuring(Job newJob, List<Cell> nowMinded) {
        job = newJob;
        if (!nowMinded.equals(minded)) {
            minded.forEach(cell -> unfilled[box.index(cell)] = OPEN);
            minded = nowMinded;
            minded.forEach(cell -> unfilled[box.index(cell)] = MINDED);
            kept.clear();
        }
        // Where a limit stops a search, and what a listener hears, must not depend on earlier queries.
        if (newJob.needs().contains(Feature.LIMITS) || newJob.isWatched()) {
            kept.clear();
        }
        ofStarts.clear();
        legs.clear();
        filling = null;
        Set<Cell> places = new LinkedHashSet<>(minded);
        places.addAll(newJob.starts());
        unmeasured.clear();
        places.stream().filter(place -> !kept.containsKey(place)).forEach(unmeasured::add);
    }

    @Override
    public void beginListing(List<Leg> newChosen) {
        chosen = newChosen;
    }

    @Override
    public long advance(long budget) {
        Room room = filling != null ? filling : new Room(unmeasured.element());
        long done = room.fill(budget);
        filling = room.isFull() ? null : room;
        if (room.isFull()) {
            (isMinded(room.place) ? kept : ofStarts).put(unmeasured.remove(), room);
        }
        return done;
    }

    @Override
    public boolean isDone() {
        return unmeasured.isEmpty();
    }

    @Override
    public List<Leg> legsFrom(Cell place) {
        return legs.computeIfAbsent(place, this::withLegsToGoals);
    }

    /** The other legs pass through a goal that is not minded, so none need go on from there. */
    private List<Leg> withLegsToGoals(Cell place) {
        if (!isMinded(place) && !ofStarts.containsKey(place)) {
            return List.of();
        }
        Room room = roomOf(place);
        List<Leg> all = new ArrayList<>(room.waysOut);
        for (Cell goal : Objects.requireNonNull(job).goals()) {
            if (!isMinded(goal) && !goal.equals(place) && room.cameBy[box.index(goal)] < CLOSED) {
                all.add(room.legTo(box.index(goal), room.stepsTo(box.index(goal))));
            }
        }
        return all;
    }

    @Override
    public boolean leftOutDearCells() {
        return false;
    }

    @Override
    public void trace(Trail trail) {
        for (Leg leg : chosen) {
            byte[] cameBy = roomOf(leg.from()).cameBy;
            int x = leg.place().x();
            int y = leg.place().y();
            int z = leg.place().z();
            for (int cell = box.index(leg.place()), left = (int) leg.cost(); left > 0; left--) {
                trail.add(x, y, z);
                int face = cameBy[cell];
                cell -= offsets[face];
                x -= Faces.dx(face);
                y -= Faces.dy(face);
                z -= Faces.dz(face);
            }
        }
    }

    private boolean isMinded(Cell cell) {
        return unfilled[box.index(cell)] == MINDED;
    }

    private Room roomOf(Cell place) {
        return Objects.requireNonNull((isMinded(place) ? kept : ofStarts).get(place));
    }

    private Cell cellAt(int cell) {
        return new Cell(box.x(cell), box.y(cell), box.z(cell));
    }

    private final class Room {
        final Cell place;
        final byte[] cameBy = unfilled.clone();
        final List<Leg> waysOut = new ArrayList<>();

        private int head;
        private int tail = 1;

        /** The steps to the cell at the head of the queue, and where those that take one more begin. */
        private int steps;

        private int endOfStep = 1;

        Room(Cell place) {
            this.place = place;
            queue[0] = box.index(place);
            cameBy[queue[0]] = CLOSED;
        }

        boolean isFull() {
            return head == tail;
        }

        long fill(long budget) {
            Job asked = Objects.requireNonNull(job);
            int first = head;
            for (; head < tail && head - first < budget; head++) {
                if (head == endOfStep) {
                    steps++;
                    endOfStep = tail;
                }
                int cell = queue[head];
                if (asked.isWatched()) {
                    asked.expanded(box.x(cell), box.y(cell), box.z(cell), steps);
                }
                for (int face = 0; face < faces; face++) {
                    enter(cell + offsets[face], face);
                }
            }
            return (long) head - first;
        }

        private void enter(int cell, int face) {
            byte was = cameBy[cell];
            if (was > CLOSED) {
                cameBy[cell] = (byte) face;
                if (was == OPEN) {
                    queue[tail++] = cell;
                } else {
                    waysOut.add(legTo(cell, steps + 1));
                }
            }
        }

        int stepsTo(int end) {
            int count = 0;
            for (int cell = end; cameBy[cell] != CLOSED; cell -= offsets[cameBy[cell]]) {
                count++;
            }
            return count;
        }

        Leg legTo(int cell, int length) {
            return new Leg(place, cellAt(cell - offsets[cameBy[cell]]), cellAt(cell), length);
        }
    }
}
