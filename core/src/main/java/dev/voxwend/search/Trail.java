package dev.voxwend.search;

import dev.voxwend.grid.Cell;
import dev.voxwend.internal.StepCodes;
import java.util.Arrays;
import java.util.List;

/** The cells of a route as an {@link Algorithm} traces them, from its end back to its start. */
public final class Trail {
    /** So many bits hold the change in a coordinate over {@link #FACES_AT_ONCE} steps, with its sign. */
    private static final int FIELD = 18;

    private static final int FACES_AT_ONCE = 1 << (FIELD - 2);

    /** By face: its code in the lowest byte, and above that its changes in x, y and z, so that one addition counts all. */
    private static final long[] FACES = {
        face(1, 0, 0), face(-1, 0, 0), face(0, 1, 0), face(0, -1, 0), face(0, 0, 1), face(0, 0, -1)
    };

    private int size;

    // The cells that were added first and last.
    private int firstX;
    private int firstY;
    private int firstZ;
    private int lastX;
    private int lastY;
    private int lastZ;

    /** The {@link StepCodes} from each cell to the next that was added. */
    private byte[] codes = new byte[64];

    /** For each move that has no code, in order: its change in x, y and z. */
    private int[] leaps = {};

    private int leapsUsed;

    Trail() {}

    /** Adds the cell that comes one move before the last one added. */
    public void add(int x, int y, int z) {
        if (size > 0) {
            addSteps(x - lastX, y - lastY, z - lastZ, 1);
            return;
        }
        firstX = x;
        firstY = y;
        firstZ = z;
        lastX = x;
        lastY = y;
        lastZ = z;
        size = 1;
    }

    /**
     * Adds so many cells, each at this offset from the one added before it. It is quicker than adding each.
     *
     * @throws IllegalStateException if no cell has been added yet
     * @throws IllegalArgumentException if the count is negative
     * @since 2.0
     */
    public void addSteps(int dx, int dy, int dz, int count) {
        int from = makeRoom(count);
        size += count;
        int code = StepCodes.of(dx, dy, dz);
        codes[from] = (byte) code;
        if (count > 1) {
            Arrays.fill(codes, from, from + count, (byte) code);
        }
        if (code == StepCodes.NONE) {
            addLeaps(dx, dy, dz, count);
        }
        lastX += count * dx;
        lastY += count * dy;
        lastZ += count * dz;
    }

    /**
     * Adds a cell for each of the first so many faces: the one beyond that face of the cell added before it. Faces are
     * numbered from 0 in the order +x, -x, +y, -y, +z, -z. For a long winding route this is the quickest way.
     *
     * @throws IllegalStateException if no cell has been added yet
     * @throws IllegalArgumentException if the count is negative
     * @since 2.0
     */
    public void addFaceSteps(byte[] faces, int count) {
        int from = makeRoom(count);
        for (int first = 0; first < count; first += FACES_AT_ONCE) {
            long changes = 0;
            for (int step = first, end = Math.min(count, first + FACES_AT_ONCE); step < end; step++) {
                long face = FACES[faces[step]];
                codes[from + step] = (byte) face;
                changes += face >> Byte.SIZE;
            }
            // The cells count only now, so that a bad face leaves a trail whose steps lead to its last cell.
            size += Math.min(count - first, FACES_AT_ONCE);
            long dx = lowestField(changes);
            long dy = lowestField((changes - dx) >> FIELD);
            lastX += (int) dx;
            lastY += (int) dy;
            lastZ += (int) ((changes - dx - (dy << FIELD)) >> (2 * FIELD));
        }
    }

    private static long lowestField(long fields) {
        return fields << (Long.SIZE - FIELD) >> (Long.SIZE - FIELD);
    }

    private static long face(long dx, long dy, long dz) {
        return StepCodes.of((int) dx, (int) dy, (int) dz) + ((dx + (dy << FIELD) + (dz << (2 * FIELD))) << Byte.SIZE);
    }

    /** Makes room for so many more cells, and returns where the code of the first belongs. */
    private int makeRoom(int count) {
        int from = size - 1;
        if ((from | count) < 0) {
            throw from < 0
                    ? new IllegalStateException("a trail needs a cell before it can take steps")
                    : new IllegalArgumentException("a trail cannot take " + count + " steps");
        }
        int needed = Math.addExact(size, count);
        if (needed > codes.length) {
            codes = Arrays.copyOf(codes, Math.max(needed, 2 * codes.length));
        }
        return from;
    }

    private void addLeaps(int dx, int dy, int dz, int count) {
        for (int leap = 0; leap < count; leap++) {
            if (leapsUsed == leaps.length) {
                leaps = Arrays.copyOf(leaps, Math.max(3 * 16, Math.multiplyExact(leapsUsed, 2)));
            }
            leaps[leapsUsed++] = dx;
            leaps[leapsUsed++] = dy;
            leaps[leapsUsed++] = dz;
        }
    }

    /** Reverses the cells added so far, for a search that ran from the goal. */
    public void reverse() {
        for (int low = 0, high = size - 2; low <= high; low++, high--) {
            byte kept = codes[low];
            codes[low] = opposite(codes[high]);
            codes[high] = opposite(kept);
        }
        for (int low = 0, high = leapsUsed - 3; low <= high; low += 3, high -= 3) {
            for (int axis = 0; axis < 3; axis++) {
                int kept = leaps[low + axis];
                leaps[low + axis] = -leaps[high + axis];
                leaps[high + axis] = -kept;
            }
        }
        Cell first = new Cell(firstX, firstY, firstZ);
        firstX = lastX;
        firstY = lastY;
        firstZ = lastZ;
        lastX = first.x();
        lastY = first.y();
        lastZ = first.z();
    }

    private static byte opposite(byte code) {
        return code == StepCodes.NONE ? code : (byte) StepCodes.opposite(code);
    }

    void clear() {
        size = 0;
        leapsUsed = 0;
    }

    boolean isEmpty() {
        return size == 0;
    }

    /** Returns the trail of a route, given in the order of travel. */
    static Trail of(List<Cell> cells) {
        Trail trail = new Trail();
        cells.forEach(cell -> trail.add(cell.x(), cell.y(), cell.z()));
        trail.reverse();
        return trail;
    }

    /** Returns a copy of the cells, of which there must be one at least. */
    RouteCells cells() {
        return leapsUsed > 0
                ? new RouteCells(forward())
                : new RouteCells(
                        new Cell(lastX, lastY, lastZ),
                        new Cell(firstX, firstY, firstZ),
                        Arrays.copyOf(codes, size - 1));
    }

    /** Returns x, y and z of each cell in the order of travel. */
    int[] forward() {
        return RouteCells.unpacked(new Cell(firstX, firstY, firstZ), codes, leaps, size);
    }
}
