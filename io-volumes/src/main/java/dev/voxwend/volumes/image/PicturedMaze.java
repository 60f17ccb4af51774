package dev.voxwend.volumes.image;

import com.google.common.base.Suppliers;
import dev.voxwend.analysis.Components;
import dev.voxwend.format.Problem;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.maze.Ends;
import dev.voxwend.internal.maze.OuterWall;
import dev.voxwend.internal.maze.Spread;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds the ends of a maze in a picture, and keeps routes inside its outer wall. */
final class PicturedMaze {
    private static final String IN_MARGIN =
            "outside the maze's outer wall; to walk there too, give the light values a legend, as --legend 128..=open";

    /** A way that takes less than this fraction of the picture may be a bar of a window, or a flaw. */
    private static final double LEAST_CORRIDOR = 0.15;

    private static final int WIDER_THAN_A_SPECK = 5;

    private final Problem array;
    private final Marks marks;
    private final List<Cell> starts;
    private final List<Cell> goals;

    /** With the marks and the margin open. */
    private final Grid floor;

    private final Optional<OuterWall> wall;

    private final Supplier<Boolean> joined = Suppliers.memoize(this::findWhetherJoined);

    private PicturedMaze(Problem array, Marks marks, Grid floor, Optional<OuterWall> wall) {
        this.array = array;
        this.marks = marks;
        starts = marks.starts().isEmpty()
                ? array.markedStarts()
                : marks.starts().stream().map(Mark::middle).toList();
        goals = marks.goals().isEmpty()
                ? array.markedGoals()
                : marks.goals().stream().map(Mark::middle).toList();
        this.floor = floor;
        this.wall = wall;
    }

    private static PicturedMaze of(Problem array, Marks marks, Grid open) {
        Grid floor = marks.openedIn(open);
        return new PicturedMaze(array, marks, floor, OuterWall.of(floor));
    }

    /** Takes the picture as an array of open and blocked cells, with any ends that the user's legend has marked. */
    static PicturedMaze of(Problem array, Inks inks) {
        Marks usual = inks.usual();
        boolean hasStart = !array.markedStarts().isEmpty();
        boolean hasGoal = !array.markedGoals().isEmpty();
        PicturedMaze maze = of(
                        array,
                        new Marks(hasStart ? List.of() : usual.starts(), hasGoal ? List.of() : usual.goals()),
                        array.grid())
                .withoutSpecks();
        int found = usual.all().size();
        // Two gaps say more than two odd colours, but a green or red mark is likelier to go with a mark than with a
        // gap.
        if (hasStart || hasGoal || found == 2 || (found == 0 && maze.query().isPresent())) {
            return maze;
        }
        return inks.twoHues()
                .flatMap(maze::markedInside)
                .or(() -> maze.query().isPresent() || (maze.wall.isEmpty() && found == 0 && !inks.areOne())
                        ? Optional.empty()
                        : inks.others()
                                .flatMap(maze::markedInside)
                                .filter(other -> other.query().isPresent()))
                .orElse(maze);
    }

    /** Drops a mark outside the wall that is tiny beside the other, as the green in a window's icon is. */
    private PicturedMaze withoutSpecks() {
        double widest = marks.all().stream().mapToDouble(Mark::width).max().orElse(0);
        Predicate<Mark> isMark = mark -> WIDER_THAN_A_SPECK * mark.width() > widest
                || wall.filter(found -> found.isInMargin(mark.middle())).isEmpty();
        return with(new Marks(
                marks.starts().stream().filter(isMark).toList(),
                marks.goals().stream().filter(isMark).toList()));
    }

    /** Takes other marks, unless a new one is outside the wall, where colour is likely to be a caption or an ornament. */
    private Optional<PicturedMaze> markedInside(Marks others) {
        PicturedMaze other = of(array, others, array.grid());
        boolean outside = other.wall.stream()
                .anyMatch(found -> others.all().stream()
                        .anyMatch(mark -> !marks.all().contains(mark)
                                && mark.pixels().stream().allMatch(found::isInMargin)));
        return outside ? Optional.empty() : Optional.of(other);
    }

    /** Returns the same maze, with its ends, on another floor. */
    PicturedMaze on(Grid open) {
        return of(array, marks, open);
    }

    /** Returns the maze without its marks if they all lie outside the wall, where they may be parts of figures. */
    Optional<PicturedMaze> withoutOrnaments() {
        return wall.filter(found -> marks.all().stream().map(Mark::middle).allMatch(found::isInMargin))
                .map(found -> with(Marks.NONE));
    }

    /** Returns the same maze with other ends, which lie on its floor. */
    PicturedMaze with(Marks others) {
        return new PicturedMaze(array, others, floor, wall);
    }

    /** Returns the same maze with another outer wall. */
    PicturedMaze within(OuterWall other) {
        return new PicturedMaze(array, marks, floor, Optional.of(other));
    }

    Grid floor() {
        return floor;
    }

    Marks marks() {
        return marks;
    }

    Optional<OuterWall> wall() {
        return wall;
    }

    Optional<Query> query() {
        if (!starts.isEmpty() && !goals.isEmpty()) {
            return Optional.of(Query.between(starts, goals));
        }
        // The gap that a mark fills is not its other end.
        return wall.flatMap(found -> found.query(starts, goals)).filter(ends -> {
            Set<Cell> gap = Set.copyOf(starts.isEmpty() ? ends.starts() : ends.goals());
            return marks.all().stream().allMatch(mark -> Collections.disjoint(gap, mark.pixels()));
        });
    }

    /** Returns whether the outer wall has two gaps, and each mark stands at one of them. */
    boolean endsAtGaps() {
        return wall.filter(found -> found.gaps().size() == 2
                        && found.query(starts, List.of()).isPresent()
                        && found.query(List.of(), goals).isPresent())
                .isPresent();
    }

    /** Returns whether it has ends, and a way between them. */
    boolean isJoined() {
        return joined.get();
    }

    private boolean findWhetherJoined() {
        return query().filter(ends -> Ends.areJoined(walkable(), ends.starts(), ends.goals()))
                .isPresent();
    }

    /** Returns whether it has ends, and no way between them. */
    boolean isCut() {
        return query().isPresent() && !isJoined();
    }

    /** Returns whether a mark has hardly any floor round it. */
    boolean isWalledIn(Mark mark) {
        Components floors = Components.of(floor, Movement.faces());
        return floors.size(floors.label(mark.middle())) <= 2L * mark.pixels().size();
    }

    /** Returns whether all that shows its ends is a light strip across the picture, or a nick in its wall. */
    boolean hasFalseGaps() {
        if (!marks.all().isEmpty() || !isJoined()) {
            return false;
        }
        Box bounds = floor.bounds();
        Grid reached = reached();
        Query gaps = query().orElseThrow();
        int few = (int) (LEAST_CORRIDOR * Math.min(bounds.sizeX(), bounds.sizeY()));
        return !Collections.disjoint(Set.copyOf(gaps.goals()), Spread.from(gaps.starts(), few, reached))
                || (reached.countOpen() < LEAST_CORRIDOR * bounds.cellCount()
                        && reached.countOpen()
                                == Extents.of(Components.of(reached, Movement.faces()), bounds)[1].cellCount());
    }

    /** Returns the floor that the start leads to. */
    Grid reached() {
        Components floors = Components.of(walkable(), Movement.faces());
        int label = floors.label(query().orElseThrow().starts().get(0));
        return Extents.where(floor.bounds(), (x, y) -> floors.label(x, y, 0) == label);
    }

    /** Only between two gaps is the outside a short cut. */
    private Grid walkable() {
        return wall.filter(found -> found.gaps().size() >= 2)
                .map(found -> found.withoutMargin(
                        floor, Stream.concat(starts.stream(), goals.stream()).toList()))
                .orElse(floor);
    }

    Problem problem() {
        Grid whole = floor;
        Grid grid = walkable();
        return Problem.of(grid, array.movement(), query().stream().toList())
                .withMarks(starts, goals)
                .withValueSummary(array.valueSummary().orElseThrow())
                .withCommonestValues(array.commonestValues())
                .withMissingCells(
                        cell -> whole.isOpen(cell) && !grid.isOpen(cell) ? Optional.of(IN_MARGIN) : Optional.empty());
    }
}
