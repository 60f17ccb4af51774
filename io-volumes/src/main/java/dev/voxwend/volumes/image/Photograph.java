package dev.voxwend.volumes.image;

import dev.voxwend.analysis.Components;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import java.util.Arrays;
import java.util.Optional;

/** Parts ink from paper where no one grey level can, by the shade of each pixel: its level in percent of the paper's there. */
final class Photograph {
    private static final int PAPER = 100;

    /** Even pencil is darker than this. */
    private static final int PALEST_INK = 85;

    /** The grain is measured among the shades from this one up. If it reaches further down, the floor is a texture. */
    private static final int DARKEST_GRAIN = 70;

    /** Grain hardly ever lies so many times as far below its median as its lower quartile does: five standard deviations. */
    private static final double REACH_OF_GRAIN = 7.5;

    /** The ink round a piece of floor is darker than this fraction of it. */
    private static final double PALEST_BORDER = 0.93;

    private final Appearance picture;
    private final Lighting lighting;
    private final Box bounds;
    private final long[] counts = new long[PAPER + 1];

    private Photograph(Appearance picture) {
        this.picture = picture;
        lighting = new Lighting(picture);
        bounds = Box.sized(picture.width(), picture.height(), 1);
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                counts[shadeAt(x, y)]++;
            }
        }
    }

    /** Returns the grid in which the paper is open, if most of the picture is paper. */
    static Optional<Grid> paperIn(Appearance picture) {
        Photograph photo = new Photograph(picture);
        int median = photo.quantileOfGrain(0.5);
        double least = Math.min(PALEST_INK, median - REACH_OF_GRAIN * (median - photo.quantileOfGrain(0.25)));
        if (least < DARKEST_GRAIN || 2 * photo.countFrom(PALEST_INK) <= photo.bounds.cellCount()) {
            return Optional.empty();
        }
        return Optional.of(photo.withoutObstacles(Extents.where(photo.bounds, (x, y) -> photo.shadeAt(x, y) >= least)));
    }

    private int shadeAt(int x, int y) {
        return (int) Math.min(PAPER, PAPER * picture.grey(x, y) / lighting.paperAt(x, y));
    }

    private long countFrom(int shade) {
        return Arrays.stream(counts, shade, counts.length).sum();
    }

    private int quantileOfGrain(double share) {
        int shade = PAPER;
        while (countFrom(shade) < (1 - share) * countFrom(DARKEST_GRAIN)) {
            shade--;
        }
        return shade;
    }

    /** The middle of a wide grey obstacle passes for paper in the shade. But what borders it is no darker than itself. */
    private Grid withoutObstacles(Grid light) {
        Components pieces = Components.of(light, Movement.faces());
        double[] own = new double[pieces.count() + 1];
        double[] border = new double[own.length];
        long[] bordering = new long[own.length];
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                int piece = pieces.label(x, y, 0);
                own[piece] += picture.grey(x, y);
                for (int side = 0; piece != 0 && side < 4; side++) {
                    int besideX = x + (side - 1) % 2;
                    int besideY = y + (side - 2) % 2;
                    if (bounds.contains(besideX, besideY, 0) && !light.isOpen(besideX, besideY, 0)) {
                        border[piece] += picture.grey(besideX, besideY);
                        bordering[piece]++;
                    }
                }
            }
        }
        int page = pieces.largest();
        return Extents.where(bounds, (x, y) -> {
            int piece = pieces.label(x, y, 0);
            return piece == page
                    || (piece != 0
                            && border[piece] / bordering[piece] < PALEST_BORDER * own[piece] / pieces.size(piece));
        });
    }
}
