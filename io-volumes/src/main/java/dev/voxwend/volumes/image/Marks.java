package dev.voxwend.volumes.image;

import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The marks that are taken for a picture's ends. */
record Marks(Optional<Mark> start, Optional<Mark> goal) {
    /** In a plain green, the red and the blue are at most this fraction of it. */
    private static final double MOST_BESIDE_GREEN = 0.7;

    /** Orange and brown are mostly red too, so red must be purer. */
    private static final double MOST_BESIDE_RED = 0.45;

    /** Finds a green start and a red goal, among the hues that a picture has. */
    static Marks greenAndRed(Appearance picture, Set<Hue> hues) {
        return new Marks(
                hues.contains(Hue.GREEN) ? Mark.find(picture, Hue.GREEN, Marks::isGreen) : Optional.empty(),
                hues.contains(Hue.RED) ? Mark.find(picture, Hue.RED, Marks::isRed) : Optional.empty());
    }

    private static boolean isGreen(int colour) {
        return leads(Colours.green(colour), Math.max(Colours.red(colour), Colours.blue(colour)), MOST_BESIDE_GREEN);
    }

    private static boolean isRed(int colour) {
        return leads(Colours.red(colour), Math.max(Colours.green(colour), Colours.blue(colour)), MOST_BESIDE_RED);
    }

    private static boolean leads(int own, int others, double mostOfOthers) {
        return own - others >= Hue.STRONG_LEAD && others <= mostOfOthers * own;
    }

    /** Fills in the missing ends with marks of any other hue or shade, if the picture then has just two. */
    Optional<Marks> completed(Appearance picture, Set<Hue> hues) {
        List<Mark> found = new ArrayList<>();
        for (Hue hue : hues) {
            all().stream()
                    .filter(mark -> mark.hue() == hue)
                    .findFirst()
                    .or(() -> Mark.find(
                            picture,
                            hue,
                            colour -> Hue.of(colour, Hue.STRONG_LEAD).orElse(null) == hue))
                    .ifPresent(found::add);
        }
        return found.size() == 2 && found.get(0).isApartFrom(found.get(1))
                ? Optional.of(new Marks(Optional.of(found.get(0)), Optional.of(found.get(1))))
                : Optional.empty();
    }

    List<Mark> all() {
        return Stream.concat(start.stream(), goal.stream()).toList();
    }

    /** Returns a grid with the marks' pixels open, however dark they are. */
    Grid openedIn(Grid grid) {
        GridBuilder opened = grid.toBuilder();
        all().forEach(mark -> mark.pixels().forEach(pixel -> opened.open(pixel.x(), pixel.y(), 0)));
        return opened.build();
    }
}
