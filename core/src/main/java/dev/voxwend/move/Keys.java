package dev.voxwend.move;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Keys and their locks, both as types of cell. The state has a bit for each key that is held. A lock whose key is not
 * held is as good as a wall: the body neither enters it, nor falls or jumps through it, nor rounds its corner.
 */
final class Keys implements Tracker {
    static final Keys NONE = new Keys(Map.of());

    private static final int MOST = Long.SIZE - 1;

    /** The moves under so many sets of keys are kept. */
    private static final int MOST_KEPT = 1024;

    /** The key of each lock, in the order in which they were given. */
    final Map<Integer, Integer> keyByLock;

    /** The types of the keys, in the order of their bits. */
    private final List<Integer> keyTypes;

    // By type of cell: the key that it gives, and the key that it needs.
    private final long[] gives = new long[Grid.MAX_TYPE + 1];
    private final long[] needs = new long[Grid.MAX_TYPE + 1];

    private Keys(Map<Integer, Integer> keyByLock) {
        this.keyByLock = Collections.unmodifiableMap(keyByLock);
        keyTypes = List.copyOf(new LinkedHashSet<>(keyByLock.values()));
        checkArgument(keyTypes.size() <= MOST, "there can be at most %s kinds of key", MOST);
        keyByLock.forEach((lock, key) -> {
            gives[key] = 1L << keyTypes.indexOf(key);
            needs[lock] = gives[key];
        });
    }

    Keys with(int key, int lock) {
        for (int type : new int[] {key, lock}) {
            checkArgument(type >= 1 && type <= Grid.MAX_TYPE, "a type must be 1 to %s, not %s", Grid.MAX_TYPE, type);
        }
        checkArgument(key != lock, "a key and its lock must be different types, but both are %s", key);
        checkArgument(keyByLock.getOrDefault(lock, key) == key, "the lock %s already has another key", lock);
        Map<Integer, Integer> more = new LinkedHashMap<>(keyByLock);
        more.put(lock, key);
        return new Keys(more);
    }

    @Override
    public String name() {
        return "keys";
    }

    @Override
    public boolean matters(Mover mover) {
        return mover.grid.hasTypes();
    }

    @Override
    public long start(Mover mover, int x, int y, int z) {
        return inBody(gives, mover, x, y, z);
    }

    @Override
    public long next(Mover mover, int x, int y, int z, long held, int toX, int toY, int toZ) {
        if (isPlainStep(mover, toX - x, toY - y, toZ - z)) {
            int type = mover.grid.type(toX, toY, toZ);
            return (needs[type] & ~held) != 0 ? StateRule.FORBIDDEN : held | gives[type];
        }
        if (x == toX && y == toY && z == toZ) {
            return held;
        }
        return withLocksShut(mover, held).cost(x, y, z, toX, toY, toZ) == Double.POSITIVE_INFINITY
                ? StateRule.FORBIDDEN
                : held | inBody(gives, mover, toX, toY, toZ);
    }

    /** Where a lock bars a move and a dearer link joins the same two cells, it is the link that is taken. */
    @Override
    public double extraCost(Mover mover, int x, int y, int z, long held, int toX, int toY, int toZ, long after) {
        if (!mover.hasLeaps || (x == toX && y == toY && z == toZ) || isPlainStep(mover, toX - x, toY - y, toZ - z)) {
            return 0;
        }
        double usual = mover.moves.cost(x, y, z, toX, toY, toZ);
        return Math.max(0, withLocksShut(mover, held).cost(x, y, z, toX, toY, toZ) - usual);
    }

    /** Returns whether a move touches no cell but the one that it enters. */
    private static boolean isPlainStep(Mover mover, int dx, int dy, int dz) {
        return mover.isPoint && (long) Math.abs(dx) + Math.abs(dy) + Math.abs(dz) == 1;
    }

    /** To the moves, a shut lock is a wall that nobody can stand on. */
    private Moves withLocksShut(Mover mover, long held) {
        Moves known = mover.movesByKeys.get(held);
        if (known == null) {
            Legend legend = mover.movement.legend();
            for (int lock : keyByLock.keySet()) {
                legend = (needs[lock] & held) == 0
                        ? legend.with(lock, Meaning.SOLID)
                                .withShape(lock, Shape.between(0, Shape.CELL).withFloor(Shape.Floor.NONE))
                        : legend;
            }
            known = Moves.on(mover.grid, mover.movement.withLegend(legend));
            if (mover.movesByKeys.size() == MOST_KEPT) {
                mover.movesByKeys.clear();
            }
            mover.movesByKeys.put(held, known);
        }
        return known;
    }

    private static long inBody(long[] byType, Mover mover, int x, int y, int z) {
        long keys = 0;
        for (int level = z; level < z + mover.sizeZ; level++) {
            for (int row = y; row < y + mover.sizeY; row++) {
                for (int column = x; column < x + mover.sizeX; column++) {
                    keys |= byType[mover.grid.type(column, row, level)];
                }
            }
        }
        return keys;
    }

    @Override
    public boolean mayAddCost(Mover mover) {
        return mover.hasLeaps;
    }

    @Override
    public double handicap(long held, long other) {
        return (other & ~held) == 0 ? 0 : Double.POSITIVE_INFINITY;
    }

    @Override
    public Optional<List<Cell>> mindedCells(Mover mover, int most) {
        if (!mover.isPoint || mover.grid.isLazy()) {
            return Optional.empty();
        }
        List<Cell> minded = new ArrayList<>();
        Box bounds = mover.grid.bounds();
        for (int z = bounds.min().z(); z <= bounds.max().z(); z++) {
            for (int y = bounds.min().y(); y <= bounds.max().y() && minded.size() <= most; y++) {
                for (int x = bounds.min().x(); x <= bounds.max().x(); x += Long.SIZE) {
                    for (long typed = mover.grid.typedBits(x, y, z, Long.SIZE); typed != 0; typed &= typed - 1) {
                        addMinded(mover, new Cell(x + Long.numberOfTrailingZeros(typed), y, z), minded);
                    }
                }
            }
        }
        return minded.size() <= most ? Optional.of(minded) : Optional.empty();
    }

    /** A diagonal move that ends beside a lock may have rounded its corner. */
    private void addMinded(Mover mover, Cell cell, List<Cell> minded) {
        int type = mover.grid.type(cell.x(), cell.y(), cell.z());
        if (needs[type] != 0 && mover.movement.neighbourCount() > 6 && mover.movement.corners() != Corners.CUT) {
            for (int i = 0; i < 27; i++) {
                Cell near = new Cell(cell.x() + i % 3 - 1, cell.y() + i / 3 % 3 - 1, cell.z() + i / 9 - 1);
                if (mover.moves.canOccupy(near.x(), near.y(), near.z())) {
                    minded.add(near);
                }
            }
        } else if ((needs[type] | gives[type]) != 0) {
            minded.add(cell);
        }
    }

    @Override
    public String describe(long held) {
        StringJoiner names = new StringJoiner(" ", "keys ", "").setEmptyValue("no keys");
        for (long rest = held; rest != 0; rest &= rest - 1) {
            int type = keyTypes.get(Long.numberOfTrailingZeros(rest));
            names.add(type >= 'a' && type <= 'z' ? Character.toString(type) : Integer.toString(type));
        }
        return names.toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Keys that && keyByLock.equals(that.keyByLock) && keyTypes.equals(that.keyTypes);
    }

    @Override
    public int hashCode() {
        return keyByLock.hashCode();
    }

    @Override
    public String toString() {
        return keyTypes.size() == 1 ? "a key" : keyTypes.size() + " keys";
    }
}
