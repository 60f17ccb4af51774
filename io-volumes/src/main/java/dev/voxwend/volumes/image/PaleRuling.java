package dev.voxwend.volumes.image;

import dev.voxwend.analysis.Components;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import java.util.Optional;

/**
 * Ruling that scaling has made uneven, so that {@link RuledCells} finds no tiles of one size. It is told from the walls by
 * being both paler and far thinner.
 */
final class PaleRuling {
    private static final int THINNER_THAN_A_WALL = 5;

    /** A line is lighter than the darkest pixel by at least this fraction of white. */
    private static final double LEAST_PALENESS = 0.125;

    /** Ruling cuts the floor into at least this many times as many pieces. A few thin lines may be doors. */
    private static final int LEAST_TILES_TO_A_PIECE = 8;

    private PaleRuling() {}

    /** Returns the floor with the lines across it open, if it is ruled. */
    static Optional<Grid> opened(Grid floor, Appearance picture) {
        Grid dark = Extents.inverseOf(floor);
        int widest = (int) Extents.meanWidthOf(dark) / THINNER_THAN_A_WALL;
        if (widest == 0) {
            return Optional.empty();
        }
        double least = darkestOf(picture) + LEAST_PALENESS * picture.white();
        Grid opened = Extents.where(
                floor.bounds(),
                (x, y) -> floor.isOpen(x, y, 0)
                        || (picture.grey(x, y) >= least
                                && (Repairs.isInCrack(dark, x, y, 1, 0, widest)
                                        || Repairs.isInCrack(dark, x, y, 0, 1, widest))));
        return LEAST_TILES_TO_A_PIECE * countPieces(opened) <= countPieces(floor)
                ? Optional.of(opened)
                : Optional.empty();
    }

    private static int darkestOf(Appearance picture) {
        int darkest = picture.white();
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                darkest = Math.min(darkest, picture.grey(x, y));
            }
        }
        return darkest;
    }

    private static long countPieces(Grid floor) {
        return Components.of(floor, Movement.faces()).count();
    }
}
