package dev.voxwend.volumes.image;

import dev.voxwend.analysis.Components;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.maze.OuterWall;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The dark shapes that stand free and are much thicker than the walls: illustrations beside a maze, or dots in it. */
final class Figures {
    private static final int THICKER_THAN_A_WALL = 2;

    /** The walls of a maze are at least this many times as long as the picture. Those of a room with pillars are not. */
    private static final int LEAST_WALL_LENGTH = 4;

    /** A dot fills at least this fraction of the square on its longer side. */
    private static final double LEAST_FILLED = 0.6;

    private final PicturedMaze maze;
    private final Box bounds;
    private final Components pieces;
    private final Box[] extents;
    private final long[] outlines;
    private final List<Integer> figures;

    Figures(PicturedMaze maze) {
        this.maze = maze;
        Grid floor = maze.floor();
        bounds = floor.bounds();
        pieces = Components.of(Extents.inverseOf(floor), Extents.TOUCHING);
        extents = Extents.of(pieces, bounds);
        outlines = new long[extents.length];
        for (int y = 0; y < bounds.sizeY(); y++) {
            for (int x = 0; x < bounds.sizeX(); x++) {
                int label = pieces.label(x, y, 0);
                if (label != 0) {
                    // Each run along a row or a column has two ends.
                    outlines[label] += (x == 0 || floor.isOpen(x - 1, y, 0) ? 2 : 0)
                            + (y == 0 || floor.isOpen(x, y - 1, 0) ? 2 : 0);
                }
            }
        }
        int side = Math.max(bounds.sizeX(), bounds.sizeY());
        double wall = labels().boxed()
                .max(Comparator.comparingLong(label -> outlines[label]))
                .map(this::widthOf)
                .orElse(0.0);
        boolean winding = labels().mapToLong(label -> outlines[label]).sum() >= 2L * LEAST_WALL_LENGTH * side;
        figures = labels().filter(
                        label -> winding && widthOf(label) >= THICKER_THAN_A_WALL * wall && 2 * sideOf(label) < side)
                .boxed()
                .toList();
    }

    private IntStream labels() {
        return IntStream.rangeClosed(1, pieces.count());
    }

    private double widthOf(int label) {
        return 2.0 * pieces.size(label) / outlines[label];
    }

    private int sideOf(int label) {
        return Math.max(extents[label].sizeX(), extents[label].sizeY());
    }

    /** Wipes out the figures that reach outside a wall with two gaps, and the colours in them that looked like marks. */
    Optional<PicturedMaze> passedOver() {
        if (figures.isEmpty() || maze.query().isPresent()) {
            return Optional.empty();
        }
        return OuterWall.of(floorWithout(Set.copyOf(figures))).flatMap(wall -> {
            Set<Integer> outside = figures.stream()
                    .filter(label -> wall.isInMargin(extents[label].min())
                            || wall.isInMargin(extents[label].max())
                            || wall.gaps().stream().flatMap(List::stream).anyMatch(cell -> pieces.label(cell) == label))
                    .collect(Collectors.toSet());
            boolean ornaments = maze.marks().all().stream()
                    .map(Mark::middle)
                    .allMatch(cell -> wall.isInMargin(cell) || isInAny(outside, cell));
            return ornaments && !outside.isEmpty()
                    ? Optional.of(maze.with(Marks.NONE).on(floorWithout(outside)))
                    : Optional.empty();
        });
    }

    private boolean isInAny(Set<Integer> labels, Cell cell) {
        return labels.stream().anyMatch(label -> extents[label].contains(cell));
    }

    private Grid floorWithout(Set<Integer> labels) {
        return Extents.where(bounds, (x, y) -> maze.floor().isOpen(x, y, 0) || labels.contains(pieces.label(x, y, 0)));
    }

    /** Takes just two dots for the ends of a maze that has no marks, and no more than cracks in its outer wall. */
    Optional<PicturedMaze> asEnds() {
        if (figures.size() != 2 || !maze.marks().all().isEmpty()) {
            return Optional.empty();
        }
        List<Mark> dots = figures.stream()
                .filter(label -> pieces.size(label) >= LEAST_FILLED * sideOf(label) * sideOf(label))
                .flatMap(label -> Mark.of(Extents.where(bounds, (x, y) -> pieces.label(x, y, 0) == label)).stream())
                .toList();
        return maze.wall()
                .filter(wall -> dots.size() == 2
                        && dots.stream().map(Mark::middle).noneMatch(wall::isInMargin)
                        && wall.gaps().stream()
                                .allMatch(gap -> 2 * gap.size() < dots.get(0).width()))
                .map(wall -> maze.with(Marks.of(dots)).on(maze.floor()));
    }
}
