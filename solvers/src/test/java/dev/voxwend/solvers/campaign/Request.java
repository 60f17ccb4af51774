package dev.voxwend.solvers.campaign;

import dev.voxwend.grid.Cell;
import dev.voxwend.search.Feature;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** One thing that is asked of a solver. It is filled in once; after that it is changed only as a {@link #copy}. */
final class Request implements Cloneable {
    enum Kind {
        /** A search from the starts to the goals. */
        ROUTE,
        /** The same, left unfinished after its first slice, so that the next request finds a used workspace. */
        ABANDONED,
        /** A field from the starts, and its route to each goal. */
        FIELD_FROM,
        /** A field toward the starts, and its route from each goal. */
        FIELD_TO
    }

    /** What the goals stand for. */
    enum Shape {
        CELLS,
        /** All within the length of the reach of any of them. */
        RADIUS,
        /** The box from the first to the reach beyond it. */
        BOX,
        /** Themselves, as a test whose lower bound is the true distance. */
        TEST,
        /** The same, with a lower bound that leaps between that and zero. */
        ROUGH_TEST
    }

    /** How the chunks of a lazy world come. */
    enum Loading {
        AT_ONCE,
        /** Each is ready only after the slice that first asked for it. */
        LATE,
        /** Through an executor that runs between slices. */
        ELSEWHERE,
        /** A third of them never do, and the query takes those for walls. */
        NEVER
    }

    Kind kind;
    List<Cell> starts = List.of();
    List<Cell> goals = List.of();

    /** The greatest cost as a share of the optimum, so that it stays as near to it while the case shrinks. */
    double costShare = Double.POSITIVE_INFINITY;

    long maxExpanded = Long.MAX_VALUE;

    /** The cells in a slice, or 0 to search in one go. */
    int slice;

    boolean partial;
    double slack;
    Shape shape = Shape.CELLS;
    Cell reach = new Cell(0, 0, 0);

    /** Whether a field is asked for by a query, which takes limits and lazy worlds. */
    boolean asQuery;

    /** Pairs of cells of a lazy world that change places after the first slice. */
    List<Cell> swaps = List.of();

    /** Whether a slice runs between that edit and its {@code invalidate}. */
    boolean noticedLate;

    Loading loading = Loading.AT_ONCE;

    /** Whether a listener collects the settled cells. Hot loops take another course without one. */
    boolean watched;

    /** Chooses the rules with a memory, for the methods that add some. */
    int memory;

    Request(Kind kind) {
        this.kind = kind;
    }

    /** Sets the starts, from x, y and z of each. */
    Request from(int... coordinates) {
        return from(cells(coordinates));
    }

    Request from(List<Cell> cells) {
        starts = cells;
        return this;
    }

    /** Sets the goals, from x, y and z of each. */
    Request to(int... coordinates) {
        return to(cells(coordinates));
    }

    Request to(List<Cell> cells) {
        goals = cells;
        return this;
    }

    Request costShare(double share) {
        costShare = share;
        return this;
    }

    Request maxExpanded(long cells) {
        maxExpanded = cells;
        return this;
    }

    Request slice(int cells) {
        slice = cells;
        return this;
    }

    Request partial(boolean wanted) {
        partial = wanted;
        return this;
    }

    Request watched(boolean wanted) {
        watched = wanted;
        return this;
    }

    Request memory(int seed) {
        memory = seed;
        return this;
    }

    Request slack(double share) {
        slack = share;
        return this;
    }

    Request shape(Shape region, int reachX, int reachY, int reachZ) {
        shape = region;
        reach = new Cell(reachX, reachY, reachZ);
        return this;
    }

    Request asQuery(boolean wanted) {
        asQuery = wanted;
        return this;
    }

    Request swaps(int... coordinates) {
        return swaps(cells(coordinates));
    }

    Request swaps(List<Cell> pairs) {
        swaps = pairs;
        return this;
    }

    Request noticedLate(boolean wanted) {
        noticedLate = wanted;
        return this;
    }

    Request loading(Loading way) {
        loading = way;
        return this;
    }

    /** Returns whether a lazy world is to change under the search, or to keep it waiting. */
    boolean isDisturbed() {
        return !swaps.isEmpty() || loading != Loading.AT_ONCE;
    }

    boolean isWholeField() {
        return isField() && !asQuery;
    }

    boolean isField() {
        return kind == Kind.FIELD_FROM || kind == Kind.FIELD_TO;
    }

    /** Returns what a method must declare to be asked this. */
    Set<Feature> needs() {
        if (isWholeField()) {
            return Set.of(Feature.DISTANCE_FIELDS);
        }
        Set<Feature> needs = new HashSet<>();
        boolean region = isField() || shape != Shape.CELLS;
        if (region) {
            needs.add(Feature.GOAL_REGIONS);
        }
        if (starts.size() > 1 || (goals.size() > 1 && !region)) {
            needs.add(Feature.MANY_ENDPOINTS);
        }
        if (kind == Kind.ABANDONED || slice > 0 || isDisturbed() || maxExpanded != Long.MAX_VALUE) {
            needs.add(Feature.LIMITS);
        }
        if (partial) {
            needs.add(Feature.PARTIAL_ROUTES);
        }
        return needs;
    }

    Request copy() {
        try {
            return (Request) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    static List<Cell> cells(int... at) {
        return IntStream.range(0, at.length / 3)
                .mapToObj(i -> new Cell(at[3 * i], at[3 * i + 1], at[3 * i + 2]))
                .toList();
    }
}
