package dev.voxwend.search;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.grid.LazyWorld;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A lazy world of level ground without end, with some boulders on it, and walls that a test builds. */
final class Meadow implements LazyWorld.ChunkLoader {
    static final Movement WALKER = Movement.neighbours(26).withAgent(1, 2, 1).withWalking(Axis.Y, 1, 3);
    static final Box BOUNDS = Box.between(new Cell(-1_000_000, 0, -1_000_000), new Cell(1_000_000, 15, 1_000_000));

    final LazyWorld world;
    final Grid grid;
    final Queue<Runnable> mainThread = new ConcurrentLinkedQueue<>();
    int loads;
    Predicate<Box> ready = chunk -> true;

    private final int boulderPercent;
    private final List<Box> walls = new ArrayList<>();

    Meadow(int boulderPercent) {
        this(boulderPercent, false, builder -> builder);
    }

    Meadow(int boulderPercent, boolean loadsOnMainThread, UnaryOperator<LazyWorld.Builder> settings) {
        this.boulderPercent = boulderPercent;
        LazyWorld.Builder builder = settings.apply(LazyWorld.builder(BOUNDS, this));
        world = (loadsOnMainThread ? builder.loadingOn(mainThread::add) : builder).build();
        grid = world.grid();
    }

    /** Boulders never stand where both coordinates are multiples of 10, nor beside such a place. */
    static Cell at(int x, int z) {
        return new Cell(x, 0, z);
    }

    Solver solver() {
        return TestSolver.HELPED.create(grid, WALKER);
    }

    /** Returns the moves of the world as it is, read afresh. */
    Moves truth() {
        return Moves.on(LazyWorld.builder(BOUNDS, this::fill).build().grid(), WALKER);
    }

    /** Returns the cost of a shortest route in the world as it is, by a solver that knows no compiled moves. */
    double shortest(Query query) {
        Grid fresh = LazyWorld.builder(BOUNDS, this::fill).build().grid();
        return TestSolver.PLAIN
                .create(fresh, WALKER)
                .solve(query)
                .route()
                .orElseThrow()
                .cost();
    }

    Box build(Cell corner, Cell opposite) {
        Box wall = Box.between(corner, opposite);
        walls.add(wall);
        world.invalidate(wall);
        return wall;
    }

    Box buildPillar(Cell foot, int height) {
        return build(foot, new Cell(foot.x(), height - 1, foot.z()));
    }

    void demolish(Box wall) {
        walls.remove(wall);
        world.invalidate(wall);
    }

    void runMainThread() {
        while (!mainThread.isEmpty()) {
            mainThread.remove().run();
        }
    }

    @Override
    public boolean isReady(Box chunk) {
        return ready.test(chunk);
    }

    @Override
    public void load(GridBuilder chunk) {
        loads++;
        fill(chunk);
    }

    private void fill(GridBuilder chunk) {
        Cell min = chunk.bounds().min();
        for (int i = 0; i < 256 && boulderPercent > 0; i++) {
            int x = min.x() + i % 16;
            int z = min.z() + i / 16;
            int hash = (x * 0x9E3779B1 ^ z * 0x85EBCA6B) * 0x2C1B3C6D;
            boolean isSpared = Math.floorMod(x + 1, 10) <= 2 && Math.floorMod(z + 1, 10) <= 2;
            if (!isSpared && ((hash ^ hash >>> 15) * 0x297A2D39 >>> 8) % 100 < boulderPercent) {
                chunk.block(x, 0, z).block(x, 1, z);
            }
        }
        walls.forEach(chunk::block);
    }
}
