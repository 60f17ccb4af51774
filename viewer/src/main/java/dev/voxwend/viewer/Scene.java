package dev.voxwend.viewer;

import dev.voxwend.analysis.Centreline;
import dev.voxwend.analysis.Clearance;
import dev.voxwend.analysis.Skeleton;
import dev.voxwend.analysis.VesselTracer;
import dev.voxwend.format.AnswerWriter;
import dev.voxwend.format.Geometry;
import dev.voxwend.format.Problem;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A problem, and how to show it. Each setter changes this scene and returns it. */
public final class Scene {
    private final Problem problem;
    private int caseNumber;
    private List<Integer> queryNumbers;
    private Axis up;
    private boolean aroundRoutes;
    private boolean rightHanded;
    private boolean stackOfPictures;
    private Function<Query, Optional<String>> causes = query -> Optional.empty();
    private Function<Route, Optional<Centreline>> smoothing = route -> Optional.empty();
    private @Nullable VesselTracer tracer;
    private @Nullable Skeleton skeleton;
    private @Nullable Box crop;
    private @Nullable Clearance clearance;
    private @Nullable AnswerWriter judge;

    private Scene(Problem problem) {
        this.problem = problem;
        queryNumbers =
                IntStream.rangeClosed(1, problem.queries().size()).boxed().toList();
        up = problem.movement().up().orElse(Axis.Z);
        aroundRoutes = isLazy();
    }

    /** Shows a problem with all its queries. One without queries shows its grid alone. */
    public static Scene of(Problem problem) {
        return new Scene(problem);
    }

    /** Shows a grid in memory, with the routes of some queries. */
    public static Scene of(Grid grid, Movement movement, Query... queries) {
        return of(Problem.of(grid, movement, List.of(queries)));
    }

    /** Gives the case its number in its file. By default, scenes are numbered in the order in which they are added. */
    public Scene caseNumber(int number) {
        caseNumber = number;
        return this;
    }

    /** Shows only the queries with these numbers, which count from 1. */
    public Scene onlyQueries(List<Integer> numbers) {
        queryNumbers = List.copyOf(numbers);
        return this;
    }

    /** Stacks the levels along this axis. The default is a walker's own up, or else z. */
    public Scene up(Axis axis) {
        up = axis;
        return this;
    }

    /**
     * Takes x, y and z for right-handed, as those of a voxel model are. A problem with a geometry has the handedness of
     * that. Any other grid is drawn as its text reads, with the rows running down the screen.
     */
    public Scene rightHanded() {
        rightHanded = true;
        return this;
    }

    /** Takes the levels for pictures that are stacked with the first on top, and shows each the right way up. */
    public Scene stackOfPictures() {
        stackOfPictures = true;
        return rightHanded();
    }

    /** Asks why a query has a blocked start or goal, and shows the answer beside the verdict. */
    public Scene explainingWith(Function<Query, Optional<String>> cause) {
        causes = cause;
        return this;
    }

    /** Shows only this part of the grid. The searches still use all of it. */
    public Scene crop(Box box) {
        crop = box;
        return this;
    }

    /** Shows only the surroundings of the routes, unless there is a crop. A lazy world is always shown so. */
    public Scene aroundRoutes() {
        aroundRoutes = true;
        return this;
    }

    /** Tells real walls from the cells that are blocked only because they are too near one, by this clearance. */
    public Scene margins(Clearance measured) {
        clearance = measured;
        return this;
    }

    /** Draws each route as the centreline that this function makes of it, if any, and gives that curve's length. */
    public Scene centrelines(Function<Route, Optional<Centreline>> smooth) {
        smoothing = smooth;
        return this;
    }

    /** Keeps each route to the vessels that the shortest route takes. */
    public Scene tracedBy(VesselTracer vessels) {
        tracer = vessels;
        return this;
    }

    /** Draws the branches of a skeleton of the grid. */
    public Scene skeleton(Skeleton branches) {
        skeleton = branches;
        return this;
    }

    /** Shows what a judge answers for a case that is lost on its time limit, beside the route that is too slow. */
    public Scene judgedBy(AnswerWriter answers) {
        judge = answers;
        return this;
    }

    Problem problem() {
        return problem;
    }

    Grid grid() {
        return problem.grid();
    }

    Movement movement() {
        return problem.movement();
    }

    /** Returns 0 if none was given. */
    int givenCaseNumber() {
        return caseNumber;
    }

    List<Integer> queryNumbers() {
        return queryNumbers;
    }

    List<Query> shownQueries() {
        return queryNumbers.stream()
                .map(number -> problem.queries().get(number - 1))
                .toList();
    }

    Axis upAxis() {
        return up;
    }

    /** Returns the right-handed space that the cells lie in, if they have one. */
    Optional<Geometry> space() {
        return problem.geometry().or(() -> rightHanded ? Optional.of(Geometry.spaced(1, 1, 1)) : Optional.empty());
    }

    boolean isStackOfPictures() {
        return stackOfPictures && upAxis() == Axis.Z && movement().up().isEmpty();
    }

    Optional<String> whyBlocked(Query query) {
        return causes.apply(query);
    }

    boolean isAroundRoutes() {
        return aroundRoutes;
    }

    boolean isLazy() {
        return Feature.neededBy(grid(), movement()).contains(Feature.LAZY_WORLDS);
    }

    Result withoutDetour(Query query, Result result) {
        return tracer == null ? result : tracer.withoutDetour(query, result);
    }

    Optional<Centreline> centrelineOf(Route route) {
        return smoothing.apply(route);
    }

    Optional<Skeleton> shownSkeleton() {
        return Optional.ofNullable(skeleton);
    }

    Optional<Box> chosenCrop() {
        return Optional.ofNullable(crop);
    }

    Optional<AnswerWriter> judge() {
        return Optional.ofNullable(judge);
    }

    CellTypes cellTypes() {
        return new CellTypes(problem, Optional.ofNullable(clearance));
    }
}
