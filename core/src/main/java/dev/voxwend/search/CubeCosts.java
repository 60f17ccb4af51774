package dev.voxwend.search;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.move.Moves;
import java.util.Arrays;
import java.util.Iterator;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Costs in cubes of 8 cells a side, which exist only where a cost has been put. They may lie over other costs, which then
 * show wherever none has. A repaired field is a copy that shares every cube that it does not change.
 */
final class CubeCosts implements Algorithm.Distances {
    private static final int SHIFT = 3;
    private static final int LAST = (1 << SHIFT) - 1;
    private static final int CELLS = 1 << (3 * SHIFT);

    private final Algorithm.@Nullable Distances beneath;

    /** Marks the cubes that this may write. It is not this object itself, which the cubes would keep alive. */
    private final Object owner = new Object();

    private @Nullable Cube[] table;
    private int cubes;

    CubeCosts() {
        this(null, new Cube[16], 0);
    }

    private CubeCosts(Algorithm.@Nullable Distances beneath, @Nullable Cube[] table, int cubes) {
        this.beneath = beneath;
        this.table = table;
        this.cubes = cubes;
    }

    /** Returns costs that begin the same as some others, which must never change. */
    static CubeCosts over(Algorithm.Distances old) {
        return old instanceof CubeCosts cubed
                ? new CubeCosts(cubed.beneath, cubed.table.clone(), cubed.cubes)
                : new CubeCosts(old, new Cube[16], 0);
    }

    /** Gives each cell of a box in the grid that has a finite cost. */
    static void forEachReached(Algorithm.Distances costs, Box box, Consumer<Cell> action) {
        if (costs instanceof CubeCosts cubed && cubed.beneath == null && box.cellCount() > CELLS) {
            for (Cube cube : cubed.table) {
                if (cube != null && cube.meets(box)) {
                    scan(costs, cube.partOf(box), action);
                }
            }
        } else {
            scan(costs, box, action);
        }
    }

    private static void scan(Algorithm.Distances costs, Box box, Consumer<Cell> action) {
        for (int z = box.min().z(); z <= box.max().z(); z++) {
            for (int y = box.min().y(); y <= box.max().y(); y++) {
                for (int x = box.min().x(); x <= box.max().x(); x++) {
                    if (costs.at(x, y, z) != Double.POSITIVE_INFINITY) {
                        action.accept(new Cell(x, y, z));
                    }
                }
            }
        }
    }

    /** Divides into small parts the work of giving a visitor each cell of a grid that has a finite cost, and that cost. */
    static Iterator<Runnable> scansOf(Algorithm.Distances costs, Box bounds, Moves.Visitor visitor) {
        if (costs instanceof CubeCosts cubed && cubed.beneath == null) {
            return Arrays.stream(cubed.table)
                    .<Runnable>map(cube -> () -> forEachIn(cube, visitor))
                    .iterator();
        }
        Cell min = bounds.min();
        return LongStream.range(0, (long) bounds.sizeY() * bounds.sizeZ())
                .<Runnable>mapToObj(row -> () -> {
                    int y = min.y() + (int) (row % bounds.sizeY());
                    int z = min.z() + (int) (row / bounds.sizeY());
                    for (int x = min.x(); x <= bounds.max().x(); x++) {
                        double cost = costs.at(x, y, z);
                        if (cost != Double.POSITIVE_INFINITY) {
                            visitor.visit(x, y, z, cost);
                        }
                    }
                })
                .iterator();
    }

    /** Gives each cell that has had a finite cost put since this was made, and perhaps others near it. */
    void forEachPut(Moves.Visitor visitor) {
        for (Cube cube : table) {
            forEachIn(cube != null && cube.owner == owner ? cube : null, visitor);
        }
    }

    private static void forEachIn(@Nullable Cube cube, Moves.Visitor visitor) {
        for (int i = 0; cube != null && i < CELLS; i++) {
            if (cube.costs[i] < Double.POSITIVE_INFINITY) {
                visitor.visit(
                        cube.x << SHIFT | (i & LAST),
                        cube.y << SHIFT | (i >> SHIFT & LAST),
                        cube.z << SHIFT | i >> (2 * SHIFT),
                        cube.costs[i]);
            }
        }
    }

    void put(int x, int y, int z, double cost) {
        int slot = slotOf(x >> SHIFT, y >> SHIFT, z >> SHIFT);
        Cube cube = table[slot];
        if (cube == null || cube.owner != owner) {
            cubes += cube == null ? 1 : 0;
            cube = new Cube(x >> SHIFT, y >> SHIFT, z >> SHIFT, cube == null ? blank() : cube.costs.clone(), owner);
            table[slot] = cube;
            growIfFull();
        }
        cube.costs[offset(x, y, z)] = cost;
    }

    @Override
    public double at(int x, int y, int z) {
        Cube cube = table[slotOf(x >> SHIFT, y >> SHIFT, z >> SHIFT)];
        double cost = cube == null ? Double.NaN : cube.costs[offset(x, y, z)];
        return !Double.isNaN(cost) ? cost : beneath == null ? Double.POSITIVE_INFINITY : beneath.at(x, y, z);
    }

    long bytes() {
        return cubes * (8L * CELLS + 64);
    }

    private static double[] blank() {
        double[] costs = new double[CELLS];
        Arrays.fill(costs, Double.NaN);
        return costs;
    }

    private void growIfFull() {
        if (2 * cubes > table.length) {
            @Nullable Cube[] old = table;
            table = new Cube[2 * old.length];
            for (Cube cube : old) {
                if (cube != null) {
                    table[slotOf(cube.x, cube.y, cube.z)] = cube;
                }
            }
        }
    }

    private int slotOf(int x, int y, int z) {
        int slot = (x * 0x9E3779B1 + y * 0x85EBCA6B + z * 0xC2B2AE35) >>> 8 & (table.length - 1);
        for (Cube cube = table[slot]; cube != null && (cube.x != x || cube.y != y || cube.z != z); cube = table[slot]) {
            slot = (slot + 1) & (table.length - 1);
        }
        return slot;
    }

    private static int offset(int x, int y, int z) {
        return (x & LAST) | (y & LAST) << SHIFT | (z & LAST) << (2 * SHIFT);
    }

    private static final class Cube {
        final int x;
        final int y;
        final int z;

        /** NaN where no cost has been put. */
        final double[] costs;

        final Object owner;

        Cube(int x, int y, int z, double[] costs, Object owner) {
            this.x = x;
            this.y = y;
            this.z = z;
            this.costs = costs;
            this.owner = owner;
        }

        boolean meets(Box box) {
            Cell min = box.min();
            Cell max = box.max();
            return x >= min.x() >> SHIFT
                    && x <= max.x() >> SHIFT
                    && y >= min.y() >> SHIFT
                    && y <= max.y() >> SHIFT
                    && z >= min.z() >> SHIFT
                    && z <= max.z() >> SHIFT;
        }

        Box partOf(Box box) {
            Cell min = box.min();
            Cell max = box.max();
            return Box.between(
                    new Cell(
                            Math.max(min.x(), x << SHIFT),
                            Math.max(min.y(), y << SHIFT),
                            Math.max(min.z(), z << SHIFT)),
                    new Cell(
                            Math.min(max.x(), x << SHIFT | LAST),
                            Math.min(max.y(), y << SHIFT | LAST),
                            Math.min(max.z(), z << SHIFT | LAST)));
        }
    }
}
