package dev.voxwend.benchmarks;

import dev.voxwend.benchmarks.duel.CachedInput;
import dev.voxwend.benchmarks.duel.DuelRow;
import dev.voxwend.benchmarks.duel.Entrant;
import dev.voxwend.benchmarks.duel.Lap;
import dev.voxwend.benchmarks.rivals.StateQueue;
import dev.voxwend.generate.Maze;
import dev.voxwend.generate.Mazes;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Movement;
import dev.voxwend.search.DistanceField;
import dev.voxwend.search.Query;
import dev.voxwend.search.Route;
import dev.voxwend.search.Solver;
import dev.voxwend.search.Solvers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Routes with a memory, against a queue over a flat array of states. The rows of the release never load this work. */
final class MemoryRows {
    private static final String TABLE = "Routes with a memory";
    private static final int TEN = 10;
    private static final int MAZES_WITH_KEYS = 8;
    private static final int GRIDS_WITH_WALLS = 3;

    private MemoryRows() {}

    static List<DuelRow> all() {
        return List.of(
                row("ten keys in a 100² maze, locks along the way", MAZES_WITH_KEYS, seed -> Puzzle.keys(seed, false)),
                row("ten keys in a 100² maze, locks at the exit", MAZES_WITH_KEYS, seed -> Puzzle.keys(seed, true)),
                row("ten broken walls in 1000², 30% walls", GRIDS_WITH_WALLS, seed -> Puzzle.walls(seed, 0.3)),
                row("ten broken walls in 1000², 40% walls", GRIDS_WITH_WALLS, seed -> Puzzle.walls(seed, 0.4)),
                row("ten broken walls in a 1000² maze", GRIDS_WITH_WALLS, seed -> Puzzle.walls(seed, 0)));
    }

    private static DuelRow row(String name, int count, IntFunction<Puzzle> puzzles) {
        return DuelRow.of(TABLE, name, CachedInput.NONE, entrant(count, puzzles, puzzle -> puzzle.bySolver()))
                .against("state queue", entrant(count, puzzles, puzzle -> puzzle.byQueue()));
    }

    private static Entrant entrant(int count, IntFunction<Puzzle> puzzles, Function<Puzzle, DoubleSupplier> method) {
        return input -> {
            List<DoubleSupplier> searches = new ArrayList<>();
            for (int seed = 0; seed < count; seed++) {
                searches.add(method.apply(puzzles.apply(seed)));
            }
            double[] costs = new double[count];
            return new Lap() {
                @Override
                public void run() {
                    Arrays.setAll(costs, i -> searches.get(i).getAsDouble());
                }

                @Override
                public String answer() {
                    return Arrays.toString(costs);
                }
            };
        };
    }

    /** A grid whose types 1 to 10 are keys and 11 to 20 their locks, or one without types, where walls may be broken. */
    record Puzzle(Grid grid, Cell start, Cell goal, int breaks) {
        /** The locks stand on the way out of a perfect maze, and each key lies anywhere before its lock. */
        static Puzzle keys(int seed, boolean locksAtExit) {
            Maze maze = Mazes.perfect(Box.sized(100, 100, 1), seed);
            List<Cell> way = fromStart(maze.grid(), maze)
                    .route(maze.goal())
                    .orElseThrow()
                    .cells();
            GridBuilder grid = maze.grid().toBuilder();
            List<Cell> taken = new ArrayList<>(way);
            Random random = new Random(seed);
            for (int key = 1; key <= TEN; key++) {
                Cell lock = way.get(locksAtExit ? way.size() - 2 - TEN + key : key * way.size() / (TEN + 1));
                DistanceField before = fromStart(
                        maze.grid().toBuilder().block(lock.x(), lock.y(), 0).build(), maze);
                Cell place = lock;
                while (taken.contains(place) || before.distance(place) == Double.POSITIVE_INFINITY) {
                    place = new Cell(random.nextInt(100), random.nextInt(100), 0);
                }
                taken.add(place);
                grid.type(place.x(), place.y(), 0, key).type(lock.x(), lock.y(), 0, TEN + key);
            }
            return new Puzzle(grid.build(), maze.start(), maze.goal(), 0);
        }

        /** From corner to corner, among a share of random walls or, given none, in a perfect maze. */
        static Puzzle walls(int seed, double share) {
            Box size = Box.sized(1000, 1000, 1);
            Maze maze = share == 0 ? Mazes.perfect(size, seed) : Mazes.random(size, share, seed);
            Grid grid = maze.grid().toBuilder().open(0, 0, 0).open(999, 999, 0).build();
            return new Puzzle(grid, size.min(), size.max(), TEN);
        }

        private static DistanceField fromStart(Grid grid, Maze maze) {
            return Solvers.load().named("auto").create(grid, Movement.faces()).distancesFrom(List.of(maze.start()));
        }

        Solver solver() {
            Movement movement = Movement.faces().withBreaks(breaks, 0);
            for (int key = 1; breaks == 0 && key <= TEN; key++) {
                movement = movement.withKey(key, TEN + key);
            }
            return Solvers.load().named("auto").create(grid, movement);
        }

        DoubleSupplier bySolver() {
            Solver solver = solver();
            return () -> solver.solve(Query.between(start, goal))
                    .route()
                    .map(Route::cost)
                    .orElse(Double.POSITIVE_INFINITY);
        }

        DoubleSupplier byQueue() {
            StateQueue queue = new StateQueue(grid, breaks);
            return () -> queue.cost(start, goal);
        }
    }
}
