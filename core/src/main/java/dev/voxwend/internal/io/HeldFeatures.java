package dev.voxwend.internal.io;

import dev.voxwend.format.Destination;
import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Query;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The features that a format can hold. A writer lists them once, and whatever is not on its list is declined, so a new
 * feature can never be dropped without a word.
 */
public final class HeldFeatures {
    /** These say how long to search and what to report, and are no part of a case. */
    private static final Set<Feature> SEARCH_SETTINGS = Set.of(Feature.LIMITS, Feature.PARTIAL_ROUTES);

    private static final Cell ORIGIN = new Cell(0, 0, 0);

    private final String format;
    private final Set<Feature> held;

    /** Takes the format's name, and what it holds beyond six unit moves between two cells of a built grid. */
    public HeldFeatures(String format, Feature... held) {
        this.format = format;
        this.held = Set.of(held);
    }

    /** Returns whether a grid is nothing but open and blocked cells from 0,0,0, which every format holds. */
    public static boolean isPlain(Grid grid) {
        return new HeldFeatures("").objectionTo(grid).isEmpty();
    }

    /**
     * Returns the features to declare for a format that holds a grid and nothing else. It takes any movement and any
     * endpoints, since it {@linkplain #warnOfLosses says} that it leaves them out.
     */
    public static Set<Feature> ofGridAlone(Feature... ofGrid) {
        Set<Feature> taken = new HashSet<>(Feature.handledByMoves());
        taken.remove(Feature.WEIGHTS);
        taken.add(Feature.MANY_ENDPOINTS);
        // A mob has this without being asked, as it has its size.
        taken.add(Feature.BREATH);
        taken.addAll(List.of(ofGrid));
        return taken;
    }

    /** Returns whether the format holds a feature. */
    public boolean contains(Feature feature) {
        return held.contains(feature);
    }

    /** Begins to check the case of this number, from 1. */
    public CaseCheck forCase(long number) {
        return new CaseCheck(this, format + " cannot hold case " + number + ": ");
    }

    /** Returns the one problem that a volume is written from, if the format holds its grid. */
    public Problem onlyGrid(ProblemReader problems) throws IOException {
        Problem problem = problems.next().orElse(null);
        if (problem == null || problems.next().isPresent()) {
            throw new FormatException(
                    format + " holds exactly one grid, and the input has " + (problem == null ? "none" : "several"));
        }
        new CaseCheck(this, format + " cannot hold this grid: ").requireGrid(problem.grid());
        return problem;
    }

    /** Tells the user what must be given again when a volume is read, which will give it a movement of its own. */
    public void warnOfLosses(Problem problem, Movement whenRead, Destination destination) {
        List<Query> queries = problem.queries();
        if (!queries.isEmpty()) {
            String lost =
                    queries.size() == 1 ? "the query (" + queries.get(0) + ") is" : queries.size() + " queries are";
            destination.warn(format + " holds no endpoints, so " + lost + " left out");
        }
        if (problem.grid().hasTypes()) {
            destination.warn(format + " holds no types of cell, so each is only open or blocked");
        }
        Movement movement = problem.movement();
        if (!movement.equals(whenRead)) {
            Movement lost = whenRead.hasSpacing() ? movement.withSpacing(1, 1, 1) : movement;
            destination.warn(format + " holds no movement, so this is left out: " + lost);
        }
    }

    Optional<String> objectionTo(Grid grid) {
        Cell min = grid.bounds().min();
        return objectionTo(Feature.neededBy(grid, Movement.faces()))
                .or(() -> min.equals(ORIGIN)
                        ? Optional.empty()
                        : Optional.of("it begins at " + min + ", and the format's grids start at 0,0,0"));
    }

    Optional<String> objectionTo(Set<Feature> needed) {
        for (Feature feature : needed) {
            if (!held.contains(feature) && !SEARCH_SETTINGS.contains(feature)) {
                return Optional.of(
                        feature.equals(Feature.LAZY_WORLDS)
                                ? "it is a lazy world; crop a part of it first"
                                : "it has " + feature + ", for which the format has no place");
            }
        }
        return Optional.empty();
    }
}
