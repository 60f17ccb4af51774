package dev.voxwend.solvers.campaign;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Algorithm;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Solver;
import dev.voxwend.search.SolverProvider;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A solver, or one path through {@code auto} by itself.
 *
 * @param suits what it needs of a grid and movement besides its features
 */
record Method(
        String name,
        Set<Feature> features,
        Shows shows,
        BiPredicate<Grid, Movement> suits,
        BiFunction<Grid, Movement, Algorithm> maker)
        implements SolverProvider {

    /** What can be compared with the reference. */
    enum Shows {
        /** Its results, and no more: it also works back from the goal, or comes to cells by longer routes first. */
        RESULTS,
        /** Its results, and a route to any cell that it has expanded. */
        EVERY_CELL,
        /** Its results, and that it expands cells in the order of their costs and leaves none out. */
        CELL_ORDER,
        /** Only whether there is a route, which it says by {@code Job.tooCostly}. */
        REACHABILITY,
        /** Only distance fields. */
        FIELDS,
        /** Its results and their turns, when each query for a route asks for the fewest. */
        TURNS,
        /** Its segments, when each query for a route asks for any angle. */
        SEGMENTS,
        /** Its results and their states, when each query is given rules with a memory. */
        STATES
    }

    Method(String name, Set<Feature> features, Shows shows, BiFunction<Grid, Movement, Algorithm> maker) {
        this(name, features, shows, (grid, movement) -> true, maker);
    }

    /** Returns the audit of {@code Moves}, which all the others rely on, and then those. */
    static List<Method> all() {
        return Stream.of(List.of(MovesAudit.METHOD), Methods.all(), Audits.METHODS)
                .flatMap(List::stream)
                .toList();
    }

    static Method named(String name) {
        return all().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no method is called " + name));
    }

    Method onlyIf(BiPredicate<Grid, Movement> condition) {
        return new Method(name, features, shows, condition, maker);
    }

    /** Returns this method for cells of any one size and any one weight too, where it need only count steps. */
    Method alsoScaled() {
        Set<Feature> more = new HashSet<>(features);
        more.addAll(Set.of(Feature.SPACING, Feature.WEIGHTS));
        return new Method(name, more, shows, suits.and(Method::isUniform), maker);
    }

    private static boolean isUniform(Grid grid, Movement movement) {
        return grid.minWeight() == grid.maxWeight()
                && Stream.of(Axis.values()).map(movement::spacing).distinct().count() == 1;
    }

    boolean takes(Grid grid, Movement movement) {
        return features.containsAll(Feature.neededBy(grid, movement)) && suits.test(grid, movement);
    }

    boolean takes(Grid grid, Request request) {
        return features.containsAll(request.needs())
                && (request.isWholeField() ? !grid.isLazy() : shows != Shows.FIELDS);
    }

    @Override
    public String description() {
        return name;
    }

    @Override
    public Algorithm algorithm(Grid grid, Movement movement) {
        return maker.apply(grid, movement);
    }

    /** Returns this method, which now shows each algorithm that it makes. Only a solver knows the grid to make it on. */
    Method showing(Consumer<Algorithm> watcher) {
        return new Method(name, features, shows, suits, (grid, movement) -> {
            Algorithm made = maker.apply(grid, movement);
            watcher.accept(made);
            return made;
        });
    }

    /** Returns a solver around an algorithm that the caller keeps hold of. */
    Solver around(Algorithm algorithm, Grid grid, Movement movement) {
        return new Method(name, features, shows, (unusedGrid, unusedMovement) -> algorithm).create(grid, movement);
    }
}
