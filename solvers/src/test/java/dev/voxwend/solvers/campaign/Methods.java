package dev.voxwend.solvers.campaign;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Algorithm;
import dev.voxwend.search.Algorithm.Distances;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Index;
import dev.voxwend.search.Job;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.search.Solvers;
import dev.voxwend.search.Trail;
import dev.voxwend.solvers.auto.SearchMethod;
import dev.voxwend.solvers.bestfirst.BestFirst;
import dev.voxwend.solvers.bestfirst.PlaceSearch;
import dev.voxwend.solvers.campaign.Method.Shows;
import dev.voxwend.solvers.compose.BothEnds;
import dev.voxwend.solvers.compose.RouteSearch;
import dev.voxwend.solvers.field.Fields;
import dev.voxwend.solvers.jps.JumpPointSearch;
import dev.voxwend.solvers.sweep.DetourSweep;
import dev.voxwend.solvers.sweep.ReachabilityFlood;
import dev.voxwend.solvers.sweep.SweepPair;
import dev.voxwend.solvers.unit.CorridorSearch;
import dev.voxwend.solvers.unit.HadlockSearch;
import dev.voxwend.solvers.unit.MazeSearch;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Every solver, and every path through {@code auto} by itself. No other file here names a class inside the solvers. */
final class Methods {
    private static final Set<Feature> UNIT = Set.of(Feature.LIMITS);
    private static final Set<Feature> UNIT_PARTIAL = Set.of(Feature.LIMITS, Feature.PARTIAL_ROUTES);
    private static final Set<Feature> JUMPS = Set.of(Feature.MOVES_18, Feature.MOVES_26, Feature.LIMITS);
    private static final Set<Feature> REGIONS =
            Set.of(Feature.MOVES_18, Feature.MOVES_26, Feature.LIMITS, Feature.GOAL_REGIONS, Feature.MANY_ENDPOINTS);
    private static final Set<String> FORWARD_SOLVERS = Set.of("astar", "bfs", "dijkstra", "sweep");

    /** Depth-first search comes to each cell many times, and would take most of the campaign's time. */
    private static final int MOST_CELLS_FOR_DFS = 1500;

    private Methods() {}

    static List<Method> all() {
        List<Method> all = new ArrayList<>();
        for (SolverProvider solver : Solvers.load().all()) {
            Shows shows = FORWARD_SOLVERS.contains(solver.name()) ? Shows.EVERY_CELL : Shows.RESULTS;
            all.add(new Method(solver.name(), solver.features(), shows, solver::algorithm)
                    .onlyIf((g, m) -> !solver.name().equals("dfs") || g.bounds().cellCount() <= MOST_CELLS_FOR_DFS));
        }
        Set<Feature> onePair = new HashSet<>(SearchMethod.A_STAR.handles());
        onePair.removeAll(
                Set.of(Feature.MANY_ENDPOINTS, Feature.PARTIAL_ROUTES, Feature.DISTANCE_FIELDS, Feature.GOAL_REGIONS));
        all.addAll(List.of(
                new Method("hadlock", UNIT_PARTIAL, Shows.EVERY_CELL, (g, m) -> new HadlockSearch(g)),
                new Method(
                        "hadlock-both-ends",
                        UNIT,
                        Shows.RESULTS,
                        (g, m) -> new BothEnds(new HadlockSearch(g), new HadlockSearch(g), 1)),
                new Method("sweep-inward", UNIT, Shows.EVERY_CELL, (g, m) -> DetourSweep.inward(g)),
                new Method("sweep-outward", UNIT_PARTIAL, Shows.EVERY_CELL, (g, m) -> DetourSweep.outward(g)),
                new Method("sweep-both", UNIT, Shows.RESULTS, (g, m) -> keptGoing(new SweepPair(g))),
                new Method(
                        "sweep-and-jumps",
                        UNIT,
                        Shows.RESULTS,
                        (g, m) -> keptGoing(new SweepPair(g, JumpPointSearch.fromBothEnds(g, m)))),
                new Method("reachability", UNIT, Shows.REACHABILITY, (g, m) -> reachability(g)),
                new Method(
                        "corridors-peeled", UNIT, Shows.RESULTS, (g, m) -> new MazeSearch(g, new CorridorSearch(g), 0)),
                new Method("corridors", UNIT, Shows.CELL_ORDER, (g, m) -> new CorridorSearch(g)),
                new Method(
                        "astar-both-ends",
                        onePair,
                        Shows.RESULTS,
                        (g, m) -> new BothEnds(BestFirst.aStar(g), BestFirst.aStar(g), 1))));
        all.addAll(jumps());
        all.addAll(fields());
        all.replaceAll(row -> row.name().matches("(hadlock|sweep-|corridors|jps-).*") ? row.alsoScaled() : row);
        SolverProvider auto = Solvers.load().named("auto");
        all.add(new Method("fewest-turns", auto.features(), Shows.TURNS, auto::algorithm));
        all.add(new Method("any-angle", auto.features(), Shows.SEGMENTS, AnyAngleCheck::suits, auto::algorithm));
        Set<Feature> ofIndexes = new HashSet<>(SearchMethod.A_STAR.handles());
        ofIndexes.remove(Feature.LAZY_WORLDS);
        all.add(new Method("index", ofIndexes, Shows.RESULTS, Methods::throughIndexFile));
        Set<Feature> atAnyAngle = new HashSet<>(auto.features());
        atAnyAngle.remove(Feature.LAZY_WORLDS);
        all.add(new Method(
                "any-angle-index", atAnyAngle, Shows.SEGMENTS, AnyAngleCheck::isFlat, Methods::throughIndexFile));
        all.add(new Method("states", auto.features(), Shows.STATES, StatesCheck::suits, auto::algorithm));
        all.add(new Method(StatesCheck.WALLS, auto.features(), Shows.STATES, StatesCheck::suitsWalls, auto::algorithm));
        SolverProvider dijkstra = Solvers.load().named("dijkstra");
        all.add(new Method(
                "states-dijkstra", dijkstra.features(), Shows.STATES, StatesCheck::suits, dijkstra::algorithm));
        all.add(new Method("states-places", auto.features(), Shows.STATES, StatesCheck::suits, Methods::betweenPlaces));
        all.add(new Method(
                StatesCheck.KEPT_ROOMS,
                auto.features(),
                Shows.STATES,
                StatesCheck::suitsKeptRooms,
                Methods::betweenPlaces));
        return all;
    }

    /** Gives every job that it can to the search between places, which {@code auto} comes to only when states multiply. */
    private static Algorithm betweenPlaces(Grid grid, Movement movement) {
        return autoBut(
                grid,
                movement,
                new PlaceSearch(grid, movement),
                job -> job.needs().contains(Feature.STATE_RULES)
                        && !grid.isLazy()
                        && Methods.<Optional<?>>call("bestfirst.PlaceSearch", "mindedCellsOf", job)
                                .isPresent());
    }

    /** Jumps toward a region alone for so many points, and then from the region too. */
    private static Algorithm toRegions(Grid grid, Movement movement, long alone) {
        ToLongFunction<Job> headStart = job -> alone;
        Algorithm race = call("jps.JumpPointSearch", "regionRace", grid, movement, headStart);
        return autoBut(grid, movement, race, job -> job.starts().size() == 1 && JumpPointSearch.suitsRegion(job));
    }

    private static Algorithm autoBut(Grid grid, Movement movement, Algorithm special, Predicate<Job> suits) {
        Algorithm usual = Solvers.load().named("auto").algorithm(grid, movement);
        return new Algorithm() {
            private Algorithm chosen;

            @Override
            public void start(Job job) {
                chosen = suits.test(job) ? special : usual;
                chosen.start(job);
            }

            @Override
            public long advance(long budget) {
                return chosen.advance(budget);
            }

            @Override
            public void trace(int x, int y, int z, Trail trail) {
                chosen.trace(x, y, z, trail);
            }
        };
    }

    private static List<Method> jumps() {
        return List.of(
                new Method(
                        "jps-forward",
                        JUMPS,
                        Shows.RESULTS,
                        Methods::suitsJumps,
                        (g, m) -> jumpsForward("amongVoxels", g, m)),
                new Method(
                        "jps-flat",
                        JUMPS,
                        Shows.RESULTS,
                        Methods::suitsFlatJumps,
                        (g, m) -> jumpsForward("onOneLevel", g)),
                new Method(
                        "jps-kept",
                        JUMPS,
                        Shows.RESULTS,
                        Methods::suitsFlatJumps,
                        // With room for only some of the jumps, so that both kept and scanned ones are followed.
                        (g, m) -> keeping(
                                g, m, () -> make("jps.FlatCorners", Methods.<Object>make("jps.FlatMap", g), 200))),
                new Method("jps-kept-rooms", UNIT, Shows.RESULTS, (g, m) -> keepingRooms(g, m, Integer.MAX_VALUE)),
                new Method("jps-kept-abandoned", UNIT, Shows.RESULTS, (g, m) -> keepingRooms(g, m, 40)),
                new Method(
                        "jps-regions",
                        REGIONS,
                        Shows.RESULTS,
                        Methods::suitsJumps,
                        (g, m) -> toRegions(g, m, Long.MAX_VALUE)),
                new Method(
                        "jps-regions-both-ends",
                        REGIONS,
                        Shows.RESULTS,
                        Methods::suitsJumps,
                        (g, m) -> toRegions(g, m, 1)),
                new Method("jps-both-ends", JUMPS, Shows.RESULTS, Methods::suitsJumps, JumpPointSearch::fromBothEnds));
    }

    private static Algorithm keepingRooms(Grid grid, Movement movement, int mostRows) {
        return keeping(grid, movement, () -> make("jps.RoomCorners", grid, 2000, mostRows));
    }

    /** Keeps its jumps from the first query on. */
    private static Algorithm keeping(Grid grid, Movement movement, Supplier<Object> corners) {
        return make("jps.KeptJumps", grid, JumpPointSearch.fromBothEnds(grid, movement), corners, 0L, 0L);
    }

    private static List<Method> fields() {
        return List.of(
                new Method(
                        "field-general",
                        SearchMethod.A_STAR.handles(),
                        Shows.FIELDS,
                        (g, m) -> new FieldOnly(
                                (sources, toward) -> new Fields(g, m, Set.of(Feature.LINKS)).measure(sources, toward))),
                new Method(
                                "field-neighbours",
                                SearchMethod.A_STAR.handles(),
                                Shows.FIELDS,
                                (g, m) -> new FieldOnly((sources, toward) ->
                                        call("field.NeighbourField", "measure", g, m, sources, toward)))
                        .onlyIf((g, m) -> call("field.NeighbourField", "handles", g, m, Feature.neededBy(g, m))),
                new Method(
                                "field-whole-costs",
                                Set.of(Feature.WEIGHTS, Feature.DISTANCE_FIELDS),
                                Shows.FIELDS,
                                (g, m) -> new FieldOnly((sources, toward) ->
                                        wholeCosts(g, sources, toward).orElseThrow()))
                        .onlyIf((g, m) -> wholeCosts(g, List.of(), false).isPresent()));
    }

    private static Algorithm throughIndexFile(Grid grid, Movement movement) {
        SolverProvider auto = Solvers.load().named("auto");
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        return reflect(() -> {
            Index.prepare(auto, grid, movement).write(file);
            return Index.read(new ByteArrayInputStream(file.toByteArray()), auto, grid, movement)
                    .algorithm(grid, movement);
        });
    }

    private static boolean suitsJumps(Grid grid, Movement movement) {
        return movement.neighbourCount() != 18 || grid.bounds().sizeZ() == 1;
    }

    private static boolean suitsFlatJumps(Grid grid, Movement movement) {
        return movement.neighbourCount() > 6 && Methods.<Boolean>call("jps.FlatMap", "canHold", grid.bounds());
    }

    private static Algorithm jumpsForward(String kind, Object... arguments) {
        Supplier<RouteSearch> searches = call("jps.JumpPointSearch", kind, arguments);
        return searches.get();
    }

    private static Optional<Distances> wholeCosts(Grid grid, List<Cell> sources, boolean toward) {
        return call("field.WholeNumberField", "measure", grid, 1.0, sources, toward);
    }

    /** The two sweeps by turns, kept going where {@code auto} would let them give up. */
    private static Algorithm keptGoing(SweepPair sweeps) {
        Field givenUp = reflect(() -> sweeps.getClass().getDeclaredField("givenUp"));
        givenUp.setAccessible(true);
        return new Relay(sweeps) {
            @Override
            public long advance(long budget) {
                return reflect(() -> {
                    givenUp.set(sweeps, false);
                    return super.advance(budget);
                });
            }
        };
    }

    private static Algorithm reachability(Grid grid) {
        ReachabilityFlood flood = new ReachabilityFlood(grid);
        return new Relay(null) {
            private Job job;

            @Override
            public void start(Job newJob) {
                job = newJob;
                flood.begin(job.goals().get(0), job.starts().get(0));
            }

            @Override
            public long advance(long budget) {
                flood.advance();
                if (flood.hasReachedTarget()) {
                    job.tooCostly();
                } else if (flood.isSealed()) {
                    job.exhausted();
                }
                return 1;
            }
        };
    }

    @SuppressWarnings("unchecked")
    private static <T> T make(String className, Object... arguments) {
        return reflect(() -> {
            Constructor<?> only = Stream.of(
                            Class.forName("dev.voxwend.solvers." + className).getDeclaredConstructors())
                    .filter(each -> each.getParameterCount() == arguments.length)
                    .findFirst()
                    .orElseThrow();
            only.setAccessible(true);
            return (T) only.newInstance(arguments);
        });
    }

    @SuppressWarnings("unchecked")
    private static <T> T call(String className, String name, Object... arguments) {
        return reflect(() -> {
            var method = Stream.of(
                            Class.forName("dev.voxwend.solvers." + className).getDeclaredMethods())
                    .filter(each -> each.getName().equals(name))
                    .findFirst()
                    .orElseThrow();
            method.setAccessible(true);
            return (T) method.invoke(null, arguments);
        });
    }

    private static <T> T reflect(Callable<T> action) {
        try {
            return action.call();
        } catch (Exception e) {
            throw new IllegalStateException(e instanceof InvocationTargetException ? e.getCause() : e);
        }
    }

    private static final class FieldOnly extends Relay {
        private final BiFunction<List<Cell>, Boolean, Distances> measure;

        FieldOnly(BiFunction<List<Cell>, Boolean, Distances> measure) {
            super(null);
            this.measure = measure;
        }

        @Override
        public Distances distances(List<Cell> sources, boolean towardSources) {
            return measure.apply(sources, towardSources);
        }
    }
}
