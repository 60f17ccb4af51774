package dev.voxwend.internal.maze;

import dev.voxwend.analysis.Components;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The wall round a flat maze, with its gaps. It may be thick, round, or drawn with a margin and a caption. A field with
 * scattered obstacles has none.
 */
public final class OuterWall {
    /** A maze is walled if gaps take no more than this fraction of its rim. */
    private static final double MOST_GAP = 0.25;

    /** An opening that leads to less than this fraction of the floor is a dent in the wall's outer face. */
    private static final double LEAST_BEHIND_A_GAP = 0.02;

    /** A few scattered cells can look like a round wall, if it is small enough. */
    private static final int LEAST_ROUND_RIM = 32;

    /** In a smaller grid, what sticks out of the wall is part of the maze, and no figure drawn against it. */
    private static final int LEAST_WITH_FIGURES = 100;

    /** A wall that is meant to be straight departs from that by at most this fraction of the grid's shorter side. */
    private static final double DEEPEST_BOW = 0.01;

    /** Figures break two gaps into no more parts than this. */
    private static final int MOST_PARTS = 8;

    /** A wall with more gaps than this is ragged, and they are no exits. */
    private static final int MOST_EXITS = 4;

    private final Outline outline;
    private final List<List<Cell>> gaps;
    private final List<List<Cell>> openings;

    private OuterWall(Outline outline, List<List<Cell>> openings, List<List<Cell>> gaps) {
        this.outline = outline;
        this.openings = openings;
        this.gaps = rejoined(gaps);
    }

    /** Finds the outer wall of a grid of one level that begins at 0,0,0, if it has one. */
    public static Optional<OuterWall> of(Grid grid) {
        Optional<Outline> hull = grid.bounds().sizeZ() == 1 ? Outline.aroundWalls(grid) : Optional.empty();
        if (hull.isEmpty()) {
            return Optional.empty();
        }
        // Most mazes are rectangles. The hull would cut off a corner that is a gap, so the box is tried first.
        Outline box = hull.get().box();
        Optional<OuterWall> plain = alongBox(box, grid);
        Optional<OuterWall> whole = plain.or(() -> alongHull(hull.get(), rimOf(hull.get(), grid), grid));
        if (plain.filter(wall -> wall.gaps.size() <= 2).isPresent()
                || Math.min(grid.bounds().sizeX(), grid.bounds().sizeY()) < LEAST_WITH_FIGURES) {
            return whole;
        }
        Optional<OuterWall> tight = box.tightened(grid).flatMap(within -> alongBox(within, grid));
        // Two gaps are the likeliest. A wall with fewer lies on its hull, so only one with more, or none, may be bowed.
        return Stream.concat(whole.stream(), tight.stream())
                .filter(wall -> wall.gaps.size() == 2)
                .min(Comparator.comparingInt(OuterWall::widthOfGaps))
                .or(() -> whole.filter(wall -> wall.gaps.size() < 2))
                .or(() -> withinHull(hull.get(), grid))
                .or(() -> whole)
                .or(() -> tight.filter(wall -> wall.gaps.size() < 2));
    }

    private static Optional<OuterWall> alongBox(Outline box, Grid grid) {
        List<Cell> rim = rimOf(box, grid);
        List<List<Cell>> openings = runs(rim, grid, false);
        // A corner that is merely left out leads nowhere.
        openings.removeIf(run ->
                run.size() == 1 && box.isCorner(run.get(0).x(), run.get(0).y()));
        return isMostlyWall(rim, openings)
                ? Optional.of(new OuterWall(box, openings, withoutDents(openings, box, grid)))
                : Optional.empty();
    }

    private static Optional<OuterWall> alongHull(Outline hull, List<Cell> rim, Grid grid) {
        List<List<Cell>> openings = withoutDents(runs(rim, grid, true), hull, grid);
        boolean roomy = rim.size() >= LEAST_ROUND_RIM && rim.size() < cellsIn(hull, grid);
        return roomy && isMostlyWall(rim, openings)
                ? Optional.of(new OuterWall(hull, openings, openings))
                : Optional.empty();
    }

    /** A photographed wall bows a little, so the hull runs beside it. A line just inside may run within the wall. */
    private static Optional<OuterWall> withinHull(Outline hull, Grid grid) {
        double deepest =
                DEEPEST_BOW * Math.min(grid.bounds().sizeX(), grid.bounds().sizeY());
        return IntStream.iterate(1, by -> by <= deepest, by -> by + 1 + by / 3)
                .mapToObj(by -> insetBy(by, hull, grid))
                .flatMap(Optional::stream)
                .min(Comparator.comparingInt(OuterWall::widthOfGaps));
    }

    private static Optional<OuterWall> insetBy(int by, Outline hull, Grid grid) {
        Outline line = hull.inset(by);
        List<Cell> rim = rimOf(line, grid);
        if (2 * rim.stream().filter(grid::isOpen).count() >= rim.size()) {
            return Optional.empty();
        }
        return alongHull(line, rim, grid).filter(wall -> wall.gaps.size() == 2 && wall.gapsLeadTo(hull, 2 * by, grid));
    }

    /** Where the line has passed right through a thin wall, it finds an opening that leads nowhere. */
    private boolean gapsLeadTo(Outline hull, int steps, Grid grid) {
        return gaps.stream()
                .allMatch(gap ->
                        Spread.from(gap, steps, grid).stream().anyMatch(cell -> hull.isOnRim(cell.x(), cell.y())));
    }

    private int widthOfGaps() {
        return gaps.stream().mapToInt(List::size).sum();
    }

    /** Returns the cells of each gap, on the wall's outer face. The gaps are in reading order. */
    public List<List<Cell>> gaps() {
        return gaps;
    }

    /** Counts the openings of at least some width, with the dents that lead to too little floor to be gaps. */
    public long countOpenings(double leastWidth) {
        return openings.stream().filter(run -> run.size() >= leastWidth).count();
    }

    /** Returns whether a cell lies outside the wall. */
    public boolean isInMargin(Cell cell) {
        return !outline.contains(cell.x(), cell.y());
    }

    /**
     * Returns the query that the marks and the gaps ask together, if they ask just one. The gaps stand for the ends that
     * have no mark: two gaps for both, or one for one. A gap that a mark stands in, before or just behind is that mark's.
     */
    public Optional<Query> query(List<Cell> starts, List<Cell> goals) {
        if (!starts.isEmpty() && !goals.isEmpty()) {
            return Optional.of(Query.between(starts, goals));
        }
        List<Cell> marks = starts.isEmpty() ? goals : starts;
        List<List<Cell>> free = new ArrayList<>(gaps);
        for (Cell mark : marks) {
            free.removeIf(gap -> gap.contains(mark) || (isInMargin(mark) && gap.contains(nearestInAGap(mark))));
        }
        if (marks.size() == 1 && free.size() == 2) {
            free.removeIf(gap -> distance(gap, marks) <= gap.size());
        }
        if (free.size() != (marks.isEmpty() ? 2 : 1)) {
            return Optional.empty();
        }
        return Optional.of(Query.between(
                starts.isEmpty() ? free.get(0) : starts, goals.isEmpty() ? free.get(free.size() - 1) : goals));
    }

    /** Returns the query from one start to the nearest of a few gaps, other than one that it stands in. */
    public Optional<Query> escape(List<Cell> starts) {
        List<Cell> exits = gaps.stream()
                .filter(gap -> Collections.disjoint(gap, starts))
                .flatMap(List::stream)
                .toList();
        return starts.size() == 1 && !isInMargin(starts.get(0)) && !exits.isEmpty() && gaps.size() <= MOST_EXITS
                ? Optional.of(Query.between(starts, exits))
                : Optional.empty();
    }

    /**
     * Blocks the margin, so that no route goes round the outside. A mark in the margin keeps its way to the nearest gap.
     *
     * @param grid the one that the wall was found in, or one of its size
     */
    public Grid withoutMargin(Grid grid, List<Cell> marks) {
        Set<Box> ways = new LinkedHashSet<>();
        for (Cell mark : marks) {
            if (isInMargin(mark)) {
                ways.add(Box.between(mark, nearestInAGap(mark)));
            }
        }
        return blockOutside(outline, grid, ways);
    }

    /** Returns the mark itself if there is no gap. */
    private Cell nearestInAGap(Cell mark) {
        return gaps.stream()
                .flatMap(List::stream)
                .min(Comparator.comparingInt(cell -> distance(cell, mark)))
                .orElse(mark);
    }

    private static int distance(Cell one, Cell other) {
        return Math.abs(one.x() - other.x()) + Math.abs(one.y() - other.y());
    }

    private static int distance(List<Cell> some, List<Cell> others) {
        return some.stream()
                .flatMapToInt(one -> others.stream().mapToInt(other -> distance(one, other)))
                .min()
                .orElseThrow();
    }

    /** An arrow or a ring in a wide gap breaks it into parts. That is mended only if it leaves a maze with two gaps. */
    private static List<List<Cell>> rejoined(List<List<Cell>> parts) {
        if (parts.size() <= 2 || parts.size() > MOST_PARTS) {
            return parts;
        }
        List<List<Cell>> gaps = new ArrayList<>();
        for (List<Cell> part : parts) {
            gaps.stream()
                    .filter(gap -> 2 * distance(gap, part) < Math.max(gap.size(), part.size()))
                    .findFirst()
                    .ifPresentOrElse(gap -> gap.addAll(part), () -> gaps.add(new ArrayList<>(part)));
        }
        return gaps.size() == 2 ? gaps.stream().map(List::copyOf).toList() : parts;
    }

    private static Grid blockOutside(Outline outline, Grid grid, Set<Box> spared) {
        GridBuilder inside = grid.toBuilder();
        for (int y = 0; y < grid.bounds().sizeY(); y++) {
            for (int x = 0; x < grid.bounds().sizeX(); x++) {
                if (!outline.contains(x, y) && !isInAny(spared, x, y)) {
                    inside.block(x, y, 0);
                }
            }
        }
        return inside.build();
    }

    private static boolean isInAny(Set<Box> boxes, int x, int y) {
        for (Box box : boxes) {
            if (box.contains(x, y, 0)) {
                return true;
            }
        }
        return false;
    }

    private static long cellsIn(Outline outline, Grid grid) {
        return blockOutside(outline, Grid.builder(grid.bounds()).build(), Set.of())
                .countOpen();
    }

    private static boolean isMostlyWall(List<Cell> rim, List<List<Cell>> openings) {
        return openings.stream().mapToInt(List::size).sum() <= MOST_GAP * rim.size();
    }

    private static List<Cell> rimOf(Outline outline, Grid grid) {
        List<Cell> rim = new ArrayList<>();
        for (int y = 0; y < grid.bounds().sizeY(); y++) {
            for (int x = 0; x < grid.bounds().sizeX(); x++) {
                if (outline.isOnRim(x, y)) {
                    rim.add(new Cell(x, y, 0));
                }
            }
        }
        return rim;
    }

    /** Groups the open cells of a rim that touch. Those of a slanting rim touch only at their corners. */
    private static List<List<Cell>> runs(List<Cell> rim, Grid grid, boolean slanting) {
        Set<Cell> left = new LinkedHashSet<>(rim);
        left.removeIf(cell -> !grid.isOpen(cell));
        List<List<Cell>> runs = new ArrayList<>();
        while (!left.isEmpty()) {
            List<Cell> run = new ArrayList<>(List.of(left.iterator().next()));
            left.remove(run.get(0));
            for (int i = 0; i < run.size(); i++) {
                for (int around = 0; around < 9; around++) {
                    Cell next =
                            new Cell(run.get(i).x() + around % 3 - 1, run.get(i).y() + around / 3 - 1, 0);
                    if ((slanting || around % 2 == 1) && left.remove(next)) {
                        run.add(next);
                    }
                }
            }
            runs.add(Collections.unmodifiableList(run));
        }
        return runs;
    }

    /** Two openings are both kept, since a maze that cannot be solved may have little behind one of them. */
    private static List<List<Cell>> withoutDents(List<List<Cell>> openings, Outline outline, Grid grid) {
        if (openings.size() <= 2) {
            return List.copyOf(openings);
        }
        Grid inside = blockOutside(outline, grid, Set.of());
        Components floors = Components.of(inside, Movement.faces());
        double least = LEAST_BEHIND_A_GAP * inside.countOpen();
        return openings.stream()
                .map(run -> run.stream()
                        .filter(cell -> floors.size(floors.label(cell)) >= least)
                        .toList())
                .filter(run -> !run.isEmpty())
                .toList();
    }
}
