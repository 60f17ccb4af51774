package dev.voxwend.volumes.image;

import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import java.util.List;
import java.util.stream.Stream;

/** The marks that are taken for a picture's ends. */
record Marks(List<Mark> starts, List<Mark> goals) {
    static final Marks NONE = new Marks(List.of(), List.of());

    /** Takes the first of one or two marks for the start. */
    static Marks of(List<Mark> marks) {
        return new Marks(marks.subList(0, 1), marks.subList(1, marks.size()));
    }

    boolean areBothEnds() {
        return !starts.isEmpty() && !goals.isEmpty();
    }

    List<Mark> all() {
        return Stream.concat(starts.stream(), goals.stream()).toList();
    }

    /** Returns a grid with the marks' pixels open, however dark they are. */
    Grid openedIn(Grid grid) {
        GridBuilder opened = grid.toBuilder();
        all().forEach(mark -> mark.pixels().forEach(pixel -> opened.open(pixel.x(), pixel.y(), 0)));
        return opened.build();
    }
}
