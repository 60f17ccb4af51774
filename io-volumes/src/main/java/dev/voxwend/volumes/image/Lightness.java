package dev.voxwend.volumes.image;

import dev.voxwend.analysis.Components;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.io.Threshold;
import dev.voxwend.move.Movement;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Where the grey levels of a picture part into wall and floor. */
final class Lightness {
    /** A picture with no pixel darker than this fraction of white is all floor, however its paper is shaded. */
    private static final double LIGHTEST_WALL = 0.875;

    /** A picture of more levels than this has been smoothed or scaled. */
    private static final int MOST_CRISP_LEVELS = 16;

    /** A smaller piece of floor is a speck, such as JPEG leaves. */
    private static final int LEAST_PIECE = 16;

    /** Mending a wall may cut off the margin or a pocket. Cutting off more means that the floor itself is being lost. */
    private static final int MOST_NEW_PIECES = 2;

    /** In a picture of many levels, a floor that is darker than this fraction of white is no paper, unless it is plain. */
    private static final double DARKEST_PAPER = 0.625;

    /** On a plain floor, half of all pixels are within this fraction of white of one level. */
    private static final double PLAIN_SLACK = 0.02;

    private final Appearance picture;
    private final NavigableMap<Double, Long> levels;
    private final double parting;
    /** The commonest light level. */
    private final double floor;

    Lightness(Appearance picture) {
        this.picture = picture;
        levels = levelsOf(picture, (x, y) -> true);
        boolean hasTwoKinds = levels.size() > 1 && levels.firstKey() <= picture.white() * LIGHTEST_WALL;
        parting = hasTwoKinds ? Threshold.of(levels) : picture.white() / 2.0;
        floor = commonest(levels.tailMap(parting));
    }

    /** Returns whether walls stand out from a plain floor, as they do not in a dim photograph or a game's textures. */
    boolean isDrawing() {
        return levels.size() <= MOST_CRISP_LEVELS
                || floor >= picture.white() * DARKEST_PAPER
                || (floor >= parting && 2 * countNearFloor() > count(levels));
    }

    /** Returns whether the picture is dim, or its light pixels are spread over many levels, as under a lamp. */
    boolean isUneven() {
        return !isDrawing()
                || (levels.size() > MOST_CRISP_LEVELS && 2 * countNearFloor() < count(levels.tailMap(parting)));
    }

    private long countNearFloor() {
        double slack = PLAIN_SLACK * picture.white();
        return count(levels.subMap(floor - slack, true, floor + slack, true));
    }

    private static long count(Map<Double, Long> counts) {
        return counts.values().stream().mapToLong(count -> count).sum();
    }

    /** Returns whether there are only two levels besides those of some marks, so that none can be misjudged. */
    boolean isCertain(int marks) {
        return levels.size() <= 2 + marks;
    }

    /**
     * Returns the lowest level that counts as light. Otsu's method parts walls from floor. Smoothing leaves a thin wall
     * paler than that in places, so a level halfway to the floor's is taken instead, unless it breaks up the floor.
     */
    int leastLight() {
        int usual = (int) Math.ceil(parting);
        if (levels.size() <= MOST_CRISP_LEVELS) {
            return usual;
        }
        int strict = (int) Math.ceil((parting + floor) / 2);
        return pieces(grey -> grey >= strict) <= pieces(grey -> grey >= usual) + MOST_NEW_PIECES ? strict : usual;
    }

    /** Returns the highest level that counts as a dark floor, by the same rule the other way round. */
    int mostDark() {
        int usual = (int) Math.ceil(parting) - 1;
        if (levels.size() <= MOST_CRISP_LEVELS) {
            return usual;
        }
        int strict = (int) (parting + commonest(levels.headMap(parting))) / 2;
        return pieces(grey -> grey <= strict) <= pieces(grey -> grey <= usual) + MOST_NEW_PIECES ? strict : usual;
    }

    private static double commonest(Map<Double, Long> counts) {
        return counts.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(0.0);
    }

    /**
     * Returns the levels of a picture of two shades and one or two more, which may be marks, from the darkest. Those
     * that scaling leaves along the edges do not count.
     */
    List<Integer> oddLevels() {
        Map<Double, Long> shades = levels.size() > 4 ? levelsOf(picture, this::isAmidItsLike) : levels;
        return shades.size() > 4
                ? List.of()
                : shades.entrySet().stream()
                        .sorted(Map.Entry.comparingByValue())
                        .limit(Math.max(0, shades.size() - 2))
                        .map(level -> level.getKey().intValue())
                        .sorted()
                        .toList();
    }

    private boolean isAmidItsLike(int x, int y) {
        int grey = picture.grey(x, y);
        return x > 0
                && y > 0
                && x < picture.width() - 1
                && y < picture.height() - 1
                && picture.grey(x - 1, y) == grey
                && picture.grey(x + 1, y) == grey
                && picture.grey(x, y - 1) == grey
                && picture.grey(x, y + 1) == grey;
    }

    private static NavigableMap<Double, Long> levelsOf(Appearance picture, Extents.PixelTest counted) {
        long[] counts = new long[picture.white() + 1];
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                counts[picture.grey(x, y)] += counted.test(x, y) ? 1 : 0;
            }
        }
        NavigableMap<Double, Long> found = new TreeMap<>();
        for (int grey = 0; grey < counts.length; grey++) {
            if (counts[grey] > 0) {
                found.put((double) grey, counts[grey]);
            }
        }
        return found;
    }

    private long pieces(IntPredicate isFloor) {
        Grid open = Extents.where(
                Box.sized(picture.width(), picture.height(), 1), (x, y) -> isFloor.test(picture.grey(x, y)));
        Components pieces = Components.of(open, Movement.faces());
        return IntStream.rangeClosed(1, pieces.count())
                .filter(label -> pieces.size(label) >= LEAST_PIECE)
                .count();
    }
}
