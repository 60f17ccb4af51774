package dev.voxwend.volumes.image;

import dev.voxwend.analysis.Components;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Which pixels of a maze are its floor. That the dark ones join the marks says little, since the walls of most mazes are
 * connected. But walls include the outer one and may be mere lines, and a floor does neither.
 */
enum FloorShade {
    LIGHT,
    DARK,
    /** The user must say. */
    UNCLEAR;

    /** The outline of a floor is broken wherever a wall meets the outer one. An outer wall has fewer gaps than this. */
    private static final int MANY_GAPS = 4;

    /** No outer wall has so many. */
    private static final int TOO_MANY_GAPS = 8;

    /** A mark, or the space beside it, is more than this many times as wide as a line. */
    private static final int WIDER_THAN_A_LINE = 4;

    /** Dark lines across a light field take less than this fraction of the picture, and passages more. */
    private static final double LEAST_FLOOR = 0.2;

    /** A floor has one hue, or none, over this fraction of it. The rest is marks. */
    private static final double PLAIN_FLOOR = 0.9;

    /** The outline of a square is 4 times the root of its area. That of a floor with a few turns is this many times. */
    private static final int LEAST_WINDING = 8;

    /** Returns whether the light pixels lead from one of just two gaps to the other, which settles the question. */
    static boolean isPlainlyLight(PicturedMaze light) {
        return light.endsAtGaps() && light.isJoined() && (light.marks().all().isEmpty() || isWalled(light, 3));
    }

    /** Compares the two readings of a picture. */
    static FloorShade of(PicturedMaze light, PicturedMaze dark, Appearance picture) {
        if (!dark.isJoined()) {
            return LIGHT;
        }
        Grid passages = dark.reached();
        // Dark pixels of two colours or shades may be floor and wall.
        if (!light.isJoined() && picture.shareOfCommonestHueIn(passages) < PLAIN_FLOOR) {
            return LIGHT;
        }
        FloorShade shade = byShape(light, dark, passages);
        return shade == DARK && picture.hasTwoShadesIn(passages) ? UNCLEAR : shade;
    }

    private static FloorShade byShape(PicturedMaze light, PicturedMaze dark, Grid passages) {
        List<Mark> marks = dark.marks().all();
        double lightWidth = Extents.meanWidthOf(light.floor());
        double darkWidth = Extents.meanWidthOf(passages);
        double markWidth = marks.stream().mapToDouble(Mark::width).min().orElse(lightWidth);
        if (markWidth > WIDER_THAN_A_LINE * darkWidth) {
            return LIGHT;
        }
        boolean winding = Extents.outlineOf(passages) >= LEAST_WINDING * Math.sqrt((double) passages.countOpen());
        boolean amongLines = dark.marks().areBothEnds()
                && (markWidth > WIDER_THAN_A_LINE * lightWidth
                        || (darkWidth > WIDER_THAN_A_LINE * lightWidth
                                && marks.stream().allMatch(light::isWalledIn)));
        if (amongLines) {
            return winding ? DARK : UNCLEAR;
        }
        boolean roomy = passages.countOpen() >= LEAST_FLOOR * passages.bounds().cellCount();
        if (dark.marks().areBothEnds() && isFramed(light.floor(), dark)) {
            boolean walled = Repairs.withoutFrame(light)
                    .filter(inner -> isWalled(inner, MANY_GAPS))
                    .isPresent();
            return !walled && winding && roomy && isWalled(dark, MANY_GAPS) ? DARK : UNCLEAR;
        }
        // Marks no wider than the one line that joins them, on an open page, may be the ends of a track.
        if (!roomy
                && winding
                && dark.marks().areBothEnds()
                && markWidth <= 2 * darkWidth
                && !isWalled(light, TOO_MANY_GAPS)) {
            return UNCLEAR;
        }
        if (!roomy || !isWalled(dark, MANY_GAPS)) {
            return LIGHT;
        }
        if (!isWalled(light, MANY_GAPS)) {
            return winding && !(light.isJoined() && isWalled(light, TOO_MANY_GAPS)) ? DARK : UNCLEAR;
        }
        boolean fromGapToGap = winding && marks.size() != 1 && dark.endsAtGaps();
        if (fromGapToGap && !light.isJoined()) {
            // A dark page round a maze with two gaps looks like an outer wall with none.
            return DARK;
        }
        // A light outer wall looks like a margin, and each wall that meets it like a gap that the marks do not need.
        // On a dark page, it looks like a passage round the maze.
        boolean mayBeWall = isWalled(dark, 1) ? !isWalled(light, 1) : fromGapToGap && isWalled(dark, 3);
        return mayBeWall && dark.marks().areBothEnds() ? UNCLEAR : LIGHT;
    }

    private static boolean isWalled(PicturedMaze maze, int tooManyGaps) {
        return maze.wall()
                .filter(wall -> wall.countOpenings(Extents.meanWidthOf(maze.floor()) / 2) < tooManyGaps)
                .isPresent();
    }

    /** Returns whether the dark piece that joins the marks lies within another, and so holds no outer wall. */
    private static boolean isFramed(Grid light, PicturedMaze dark) {
        Components pieces = Components.of(dark.marks().openedIn(Extents.inverseOf(light)), Movement.faces());
        int joining = pieces.label(dark.marks().starts().get(0).middle());
        Box[] extents = Extents.of(pieces, light.bounds());
        return joining == pieces.label(dark.marks().goals().get(0).middle())
                && IntStream.rangeClosed(1, pieces.count())
                        .anyMatch(other -> other != joining
                                && extents[other].contains(extents[joining].min())
                                && extents[other].contains(extents[joining].max()));
    }
}
