package dev.voxwend.volumes.image;

import dev.voxwend.analysis.Components;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.maze.Edge;
import dev.voxwend.internal.maze.OuterWall;
import dev.voxwend.internal.maze.Spread;
import dev.voxwend.move.Movement;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Looks past what a person does not take for a wall or for a way: frames, cracks, ruling and the outline of a figure. */
final class Repairs {
    /** In a smaller picture, a pixel may be a cell, and the line along the edge the outer wall. */
    private static final int LEAST_FRAMED = 200;

    /** A gap or a passage is at least this many times as wide as a crack. */
    private static final int WIDER_THAN_A_CRACK = 3;

    /** An arrow is at most this many times as long as a passage is wide. */
    private static final int LARGEST_ARROW = 2;

    /** In narrower passages there is no room for an arrow, and a small piece is a post. */
    private static final int LEAST_PASSAGE = 6;

    private Repairs() {}

    /** Returns the maze with the first repair that leaves a way between two ends, if it needs one. */
    static PicturedMaze of(PicturedMaze drawn, Appearance picture) {
        PicturedMaze maze = mended(drawn);
        if (maze.marks().areBothEnds() || maze.isJoined()) {
            return maze;
        }
        Figures figures = new Figures(maze);
        return figures.passedOver()
                .filter(PicturedMaze::isJoined)
                .or(() -> figures.asEnds().filter(PicturedMaze::isJoined))
                .or(() -> onASheet(maze, picture).filter(inner -> inner.endsAtGaps() && inner.isJoined()))
                .orElse(maze);
    }

    /** Takes the largest light piece for a sheet of paper on a dark table, if there is no colour on it. */
    private static Optional<PicturedMaze> onASheet(PicturedMaze maze, Appearance picture) {
        Grid floor = maze.floor();
        if (maze.query().isPresent() || floor.countOpen() == 0) {
            return Optional.empty();
        }
        Components lights = Components.of(floor, Movement.faces());
        Box sheet = Extents.of(lights, floor.bounds())[lights.largest()];
        if (Edge.of(floor.bounds()).stream().anyMatch(sheet::contains)) {
            return Optional.empty();
        }
        Grid coloured = picture.where(colour -> Hue.of(colour, Hue.STRONG_LEAD).isPresent());
        if (Extents.where(floor.bounds(), (x, y) -> sheet.contains(x, y, 0) && coloured.isOpen(x, y, 0))
                        .countOpen()
                > 0) {
            return Optional.empty();
        }
        return withoutFrame(maze.with(Marks.NONE)
                .on(Extents.where(floor.bounds(), (x, y) -> sheet.contains(x, y, 0) && floor.isOpen(x, y, 0))));
    }

    private static PicturedMaze mended(PicturedMaze drawn) {
        PicturedMaze maze = withoutCracks(drawn, widthOfGaps(drawn))
                .filter(PicturedMaze::isJoined)
                .orElse(drawn);
        if (maze.isCut()) {
            return withoutOutlines(maze)
                    .filter(PicturedMaze::isJoined)
                    .or(() -> maze.withoutOrnaments().filter(PicturedMaze::isJoined))
                    .orElse(maze);
        }
        boolean closed = maze.wall().filter(wall -> wall.gaps().isEmpty()).isPresent();
        Optional<PicturedMaze> unframed =
                closed ? withoutFrame(maze).filter(inner -> inner.endsAtGaps() && inner.isJoined()) : Optional.empty();
        if (unframed.isPresent() || maze.query().isPresent()) {
            return unframed.orElse(maze);
        }
        return (closed ? withoutHairline(maze) : maze.wall().flatMap(any -> withoutArrows(maze)))
                .filter(PicturedMaze::isJoined)
                .or(() -> withoutBanners(maze).filter(PicturedMaze::isJoined))
                .orElse(maze);
    }

    /** Looks for the outer wall between the dark bands that cross the top or bottom of the page, as a stock photo's does. */
    private static Optional<PicturedMaze> withoutBanners(PicturedMaze maze) {
        Grid floor = maze.floor();
        Box bounds = floor.bounds();
        IntPredicate blank = y -> IntStream.range(0, bounds.sizeX()).allMatch(x -> floor.isOpen(x, y, 0));
        int[] rows = IntStream.range(0, bounds.sizeY()).filter(blank).toArray();
        if (rows.length == 0 || 2 * (rows[rows.length - 1] - rows[0]) < bounds.sizeY()) {
            return Optional.empty();
        }
        Grid between =
                Extents.where(bounds, (x, y) -> y < rows[0] || y > rows[rows.length - 1] || floor.isOpen(x, y, 0));
        return between.equals(floor) ? Optional.empty() : OuterWall.of(between).map(maze::within);
    }

    /** Opens the lines between tiles, if that joins the ends. */
    static Optional<PicturedMaze> withoutRuling(PicturedMaze maze, Appearance picture) {
        return maze.isCut()
                ? RuledCells.joined(maze.floor(), picture)
                        .map(maze::on)
                        .filter(PicturedMaze::isJoined)
                        .or(() -> PaleRuling.opened(maze.floor(), picture)
                                .map(maze::on)
                                .filter(PicturedMaze::isJoined))
                : Optional.empty();
    }

    /** Wipes out the arrows and letters that stand in the gaps: pieces no larger than a passage is wide, or little more. */
    private static Optional<PicturedMaze> withoutArrows(PicturedMaze maze) {
        Grid floor = maze.floor();
        double passage = Extents.meanWidthOf(floor);
        Components walls = Components.of(Extents.inverseOf(floor), Extents.TOUCHING);
        Box[] extents = Extents.of(walls, floor.bounds());
        IntPredicate small = label ->
                label == 0 || Math.max(extents[label].sizeX(), extents[label].sizeY()) <= LARGEST_ARROW * passage;
        return OuterWall.of(Extents.where(floor.bounds(), (x, y) -> small.test(walls.label(x, y, 0))))
                .filter(wall -> wall.gaps().size() == 2 && passage >= LEAST_PASSAGE)
                .map(wall -> {
                    Set<Integer> arrows = wall.gaps().stream()
                            .flatMap(List::stream)
                            .map(walls::label)
                            .collect(Collectors.toSet());
                    return maze.on(Extents.where(
                            floor.bounds(), (x, y) -> floor.isOpen(x, y, 0) || arrows.contains(walls.label(x, y, 0))));
                });
    }

    /** Opens the line one pixel wide that the edge of a screenshot, or the axes of a plot, leave across the gaps. */
    private static Optional<PicturedMaze> withoutHairline(PicturedMaze maze) {
        Grid floor = maze.floor();
        Grid walls = Extents.inverseOf(floor);
        Components pieces = Components.of(walls, Extents.TOUCHING);
        Box frame = Extents.of(pieces, floor.bounds())[pieces.largest()];
        boolean standsOut = frame.equals(floor.bounds())
                ? Math.min(frame.sizeX(), frame.sizeY()) >= LEAST_FRAMED
                        && Edge.openIn(floor).isEmpty()
                : Extents.meanWidthOf(walls) >= WIDER_THAN_A_CRACK;
        if (!standsOut) {
            return Optional.empty();
        }
        GridBuilder open = floor.toBuilder();
        for (Cell cell : Edge.of(frame)) {
            int x = frame.min().x() + Math.max(1, Math.min(frame.sizeX() - 2, cell.x()));
            int y = frame.min().y() + Math.max(1, Math.min(frame.sizeY() - 2, cell.y()));
            if (floor.isOpen(x, y, 0)) {
                open.open(frame.min().x() + cell.x(), frame.min().y() + cell.y(), 0);
            }
        }
        return Optional.of(maze.on(open.build()));
    }

    /** Takes the next wall within for the outer one, if the outermost is a frame that stands clear of it all round. */
    static Optional<PicturedMaze> withoutFrame(PicturedMaze maze) {
        Box bounds = maze.floor().bounds();
        Components walls = Components.of(Extents.inverseOf(maze.floor()), Extents.TOUCHING);
        Box[] extents = Extents.of(walls, bounds);
        int frame = IntStream.rangeClosed(1, walls.count())
                .boxed()
                .max(Comparator.comparingLong(label -> extents[label].cellCount()))
                .orElse(0);
        Grid unframed = Extents.where(bounds, (x, y) -> walls.label(x, y, 0) == 0 || walls.label(x, y, 0) == frame);
        Grid framing = Extents.where(bounds, (x, y) -> walls.label(x, y, 0) == frame);
        return OuterWall.of(unframed)
                .filter(wall -> wall.withoutMargin(framing, List.of()).countOpen() == 0)
                .map(maze::within);
    }

    /** Returns the width of the narrower of the two widest gaps, or 0. */
    private static int widthOfGaps(PicturedMaze maze) {
        return maze.wall().stream()
                .flatMap(wall -> wall.gaps().stream())
                .map(List::size)
                .sorted(Comparator.reverseOrder())
                .skip(1)
                .findFirst()
                .orElse(0);
    }

    /** Closes the dark lines between light tiles, which a maze with a dark floor would have for ways. */
    static PicturedMaze withoutSeams(PicturedMaze dark) {
        double mark = dark.marks().all().stream().mapToDouble(Mark::width).min().orElse(widthOfGaps(dark));
        return withoutCracks(dark, mark).orElse(dark);
    }

    /**
     * Closes the cracks between walls that are drawn piece by piece.
     *
     * @param way how wide a true opening is known to be
     */
    private static Optional<PicturedMaze> withoutCracks(PicturedMaze maze, double way) {
        if (way < WIDER_THAN_A_CRACK) {
            return Optional.empty();
        }
        Grid floor = maze.floor();
        int widest = (int) Math.min(way, Extents.meanWidthOf(floor)) / WIDER_THAN_A_CRACK;
        Grid sealed = Extents.where(
                floor.bounds(),
                (x, y) -> floor.isOpen(x, y, 0)
                        && !isInCrack(floor, x, y, 1, 0, widest)
                        && !isInCrack(floor, x, y, 0, 1, widest));
        // A few narrow places may be doors. Cracks are what holds most of the walls apart.
        return 2 * countWalls(sealed) < countWalls(floor) ? Optional.of(maze.on(sealed)) : Optional.empty();
    }

    /** Returns whether an open pixel lies between two blocked ones that are at most so far apart. */
    static boolean isInCrack(Grid floor, int x, int y, int dx, int dy, int widest) {
        int width = 1;
        for (int way = -1; way <= 1; way += 2) {
            int step = way;
            for (; width <= widest && floor.isOpen(x + step * dx, y + step * dy, 0); step += way) {
                width++;
            }
            if (!floor.bounds().contains(x + step * dx, y + step * dy, 0)) {
                return false;
            }
        }
        return width <= widest;
    }

    private static int countWalls(Grid floor) {
        return Components.of(Extents.inverseOf(floor), Extents.TOUCHING).count();
    }

    /** Wipes out the outline of each mark, as far as it is much thinner than the walls. */
    private static Optional<PicturedMaze> withoutOutlines(PicturedMaze maze) {
        Grid floor = maze.floor();
        Grid walls = Extents.inverseOf(floor);
        double wall = Extents.meanWidthOf(walls);
        // Light strips that are much the thinner may be the walls, and the mark in the open.
        if (wall > 2 * Extents.meanWidthOf(floor)) {
            return Optional.empty();
        }
        int thickest = (int) wall / 3;
        GridBuilder opened = floor.toBuilder();
        maze.marks().all().stream()
                .flatMap(mark -> Spread.from(mark.pixels(), thickest, walls).stream())
                .filter(cell -> isInCrack(walls, cell.x(), cell.y(), 1, 0, thickest)
                        || isInCrack(walls, cell.x(), cell.y(), 0, 1, thickest))
                .forEach(cell -> opened.open(cell.x(), cell.y(), 0));
        return Optional.of(maze.on(opened.build()));
    }
}
