package dev.voxwend.volumes.image;

import dev.voxwend.analysis.Components;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Movement;
import dev.voxwend.volumes.image.Mark.Ink;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Notices a maze that may have a dark floor between light walls. Dark pixels join the marks of most mazes, since the walls
 * are connected. But those walls include the outer one, and a dark floor lies wholly inside something else.
 */
final class DarkFloor {
    private DarkFloor() {}

    /** Returns whether the two marks are joined by dark pixels that no dark wall round the maze belongs to. */
    static boolean joinsTheMarks(Grid light, Appearance picture) {
        List<Mark> marks = Stream.of(Ink.GREEN, Ink.RED)
                .map(ink -> Mark.find(picture, ink))
                .flatMap(Optional::stream)
                .toList();
        if (marks.size() < 2) {
            return false;
        }
        GridBuilder dark = Grid.builder(light.bounds());
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                if (light.isOpen(x, y, 0)) {
                    dark.block(x, y, 0);
                }
            }
        }
        marks.forEach(mark -> mark.pixels().forEach(pixel -> dark.open(pixel.x(), pixel.y(), 0)));
        Components pieces = Components.of(dark.build(), Movement.faces());
        int joining = pieces.label(marks.get(0).middle());
        if (joining != pieces.label(marks.get(1).middle())) {
            return false;
        }
        Box[] extents = extentsOf(pieces, picture);
        return IntStream.rangeClosed(1, pieces.count())
                .anyMatch(other -> other != joining
                        && extents[other].contains(extents[joining].min())
                        && extents[other].contains(extents[joining].max()));
    }

    private static Box[] extentsOf(Components pieces, Appearance picture) {
        Box[] extents = new Box[pieces.count() + 1];
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                int label = pieces.label(x, y, 0);
                Box known = extents[label];
                if (known == null) {
                    extents[label] = Box.between(new Cell(x, y, 0), new Cell(x, y, 0));
                } else if (!known.contains(x, y, 0)) {
                    Cell low =
                            new Cell(Math.min(x, known.min().x()), known.min().y(), 0);
                    extents[label] =
                            Box.between(low, new Cell(Math.max(x, known.max().x()), y, 0));
                }
            }
        }
        return extents;
    }
}
