package dev.voxwend.search;

import dev.voxwend.grid.Cell;
import dev.voxwend.internal.math.Rounding;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The ways between each cell and a field's sources, for a mover that breathes. Under water a cell may have several, since
 * a dearer way can take less breath. They are kept in cubes, which a repaired copy shares until it changes them.
 */
final class BreathWays {
    private static final int SHIFT = 3;
    private static final int LAST = (1 << SHIFT) - 1;
    private static final int CELLS = 1 << (3 * SHIFT);
    private static final Way[] NONE = {};

    private final Map<Long, Cube> cubes;

    /** Marks the cubes that this may write. It is not this object itself, which the cubes would keep alive. */
    private final Object owner = new Object();

    BreathWays() {
        cubes = new HashMap<>();
    }

    /** Begins the same as some others, which must never change. */
    BreathWays(BreathWays old) {
        cubes = new HashMap<>(old.cubes);
    }

    /** Returns the ways of a cell, the oldest first. The array must not be changed. */
    Way[] at(int x, int y, int z) {
        Cube cube = cubes.get(keyOf(x, y, z));
        Way[] ways = cube == null ? null : cube.ways[offset(x, y, z)];
        return ways == null ? NONE : ways;
    }

    void put(int x, int y, int z, Way[] ways) {
        Cube cube = cubes.get(keyOf(x, y, z));
        if (cube == null || cube.owner != owner) {
            cube = new Cube(cube == null ? new Way[CELLS][] : cube.ways.clone(), owner);
            cubes.put(keyOf(x, y, z), cube);
        }
        cube.ways[offset(x, y, z)] = ways;
    }

    /** Of equally cheap ways this is the oldest, so that following these never leads round in a circle. */
    @Nullable
    Way cheapest(int x, int y, int z) {
        Way cheapest = null;
        for (Way way : at(x, y, z)) {
            cheapest = cheapest == null || way.cost < cheapest.cost ? way : cheapest;
        }
        return cheapest;
    }

    double costAt(int x, int y, int z) {
        Way cheapest = cheapest(x, y, z);
        return cheapest == null ? Double.POSITIVE_INFINITY : cheapest.cost;
    }

    /** Returns the next cell toward the sources. Of ways that only rounding tells apart, it takes the one with most air. */
    @Nullable
    Cell stepFrom(Cell cell) {
        Way cheapest = cheapest(cell.x(), cell.y(), cell.z());
        if (cheapest == null) {
            return null;
        }
        Way best = cheapest;
        for (Way way : at(cell.x(), cell.y(), cell.z())) {
            boolean leadsDown = way.rest != null && way.rest.cost < cheapest.cost;
            if (leadsDown && way.dive < best.dive && way.cost <= cheapest.cost * (1 + Rounding.GIVEN_NUMBER)) {
                best = way;
            }
        }
        return best.rest == null ? null : new Cell(best.rest.x, best.rest.y, best.rest.z);
    }

    long bytes() {
        return cubes.size() * (4L * CELLS + 128);
    }

    /** A grid is at most 2^20 cells long, so 21 bits tell its cubes apart. The odd factor spreads the keys' hashes. */
    private static long keyOf(int x, int y, int z) {
        long mask = (1 << 21) - 1;
        return (((x >> SHIFT) & mask) | ((y >> SHIFT) & mask) << 21 | ((z >> SHIFT) & mask) << 42)
                * 0x9E3779B97F4A7C15L;
    }

    private static int offset(int x, int y, int z) {
        return (x & LAST) | (y & LAST) << SHIFT | (z & LAST) << (2 * SHIFT);
    }

    /** A way between a cell and a source. */
    static final class Way {
        final int x;
        final int y;
        final int z;
        final double cost;
        final boolean isWet;

        /** How many cells in a row, up to and with this one, count against the breath. */
        final int dive;

        /** The way of the next cell toward the source, or null at the source. */
        final @Nullable Way rest;

        /** Whether other ways may go on from this one. Every way of a finished field has been expanded. */
        boolean isExpanded;

        Way(int x, int y, int z, double cost, boolean isWet, int dive, @Nullable Way rest) {
            this.x = x;
            this.y = y;
            this.z = z;
            this.cost = cost;
            this.isWet = isWet;
            this.dive = dive;
            this.rest = rest;
        }
    }

    private static final class Cube {
        final Way[][] ways;
        final Object owner;

        Cube(Way[][] ways, Object owner) {
            this.ways = ways;
            this.owner = owner;
        }
    }
}
