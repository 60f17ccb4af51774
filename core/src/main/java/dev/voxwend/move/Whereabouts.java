package dev.voxwend.move;

import static dev.voxwend.move.Column.heightOf;
import static dev.voxwend.move.Shape.CELL;
import static dev.voxwend.move.Shape.HALF;

import dev.voxwend.grid.Cell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Relates a walker's places to the exact positions that a game gives its entities. */
final class Whereabouts {
    /** No more air than this is looked through for the ground under an entity, in sixteenths. */
    private static final int DEEPEST = 1024 * CELL;

    /** Half the width of a body that passes panels, in cells. Any other is taken to fill its columns. */
    private static final double SLIM = 0.3;

    /** How far below the top of the head the eyes are, in sixteenths. */
    private static final int BROW = 3;

    private final Footing footing;
    private final boolean isSlim;

    Whereabouts(Footing footing, Movement movement) {
        this.footing = footing;
        isSlim = movement.can(Ability.PASS_PANELS) && footing.widthA * footing.widthB == 1;
    }

    /** Returns the place of a walker whose feet are in a cell, or on something thin just under it. */
    Optional<Cell> placeOf(Cell cell) {
        Column column = footing.columnAt(cell.x(), cell.y(), cell.z());
        Place here = column.placeAt(0);
        if (here != null) {
            return Optional.of(cell);
        }
        Place above = column.placeAt(1);
        if (above != null && above.level() < CELL) {
            return Optional.of(above.position());
        }
        return Optional.ofNullable(column.placeAt(-1))
                .filter(below -> below.level() > -CELL)
                .map(Place::position);
    }

    /** Returns the place of an entity, given the middle of its soles. */
    Optional<Cell> placeOf(double x, double y, double z) {
        double[] point = {x, y, z};
        double cornerA = point[footing.alongA.pick(0, 1, 2)] - footing.widthA / 2.0;
        double cornerB = point[footing.alongB.pick(0, 1, 2)] - footing.widthB / 2.0;
        double height = point[footing.up.pick(0, 1, 2)];
        Column own =
                new Column(footing, (int) Math.round(cornerA), (int) Math.round(cornerB), (int) Math.floor(height));
        int feet = (int) Math.round(CELL * (height - own.origin));
        List<Column> nearestFirst = new ArrayList<>();
        for (int column = 0; column < Headroom.COLUMNS; column++) {
            nearestFirst.add(own.beside(Headroom.stepA(column), Headroom.stepB(column)));
        }
        nearestFirst.sort(Comparator.comparingDouble(column -> Math.hypot(column.a - cornerA, column.b - cornerB)));

        // A body at the edge of a block hangs over other columns, and it is the nearest floor under it that counts.
        double overlap = 0.5 + (isSlim ? SLIM : 0.5);
        Place best = nearer(own.landing(feet - DEEPEST, feet), own.landing(feet, feet + HALF), feet);
        for (Column column : nearestFirst) {
            if (Math.abs(column.a - cornerA) < overlap && Math.abs(column.b - cornerB) < overlap) {
                best = nearer(best, column.landing(best == null ? feet - DEEPEST : best.level(), feet), feet);
            }
        }
        if (best == null && !own.hasRoom(feet, feet, true)) {
            best = besideSolidPart(own, nearestFirst, feet);
        }
        return Optional.ofNullable(best).map(Place::position);
    }

    /** The entity is in a cell that counts as solid: it has sunk into a cauldron, say, or stands next to a shelf. */
    private static @Nullable Place besideSolidPart(Column own, List<Column> nearestFirst, int feet) {
        Place top = own.landing(feet, feet + CELL);
        if (top != null && top.jumpLoss() >= top.level() - feet) {
            return top;
        }
        for (Column column : nearestFirst) {
            Place beside = column.landing(feet - HALF, feet + HALF);
            if (beside != null) {
                return beside;
            }
        }
        return null;
    }

    private static @Nullable Place nearer(@Nullable Place first, @Nullable Place second, int feet) {
        if (first == null || second == null) {
            return first == null ? second : first;
        }
        return Math.abs(second.level() - feet) < Math.abs(first.level() - feet) ? second : first;
    }

    double feetHeight(int x, int y, int z) {
        Place place = footing.readsTypes ? footing.placeAt(x, y, z) : null;
        return footing.up.pick(x, y, z) + (place == null ? 0 : place.level() / (double) CELL);
    }

    boolean isHarmful(int x, int y, int z) {
        Place place = footing.leavesHazards ? footing.placeAt(x, y, z) : null;
        return place != null && place.isHarmful();
    }

    boolean isHeadInWater(int x, int y, int z) {
        Place place = footing.cells.anyTypeHas(CellTraits.WATER) ? footing.placeAt(x, y, z) : null;
        if (place == null) {
            return false;
        }
        int eyes = heightOf(place.level() + Math.max(0, footing.stature - BROW));
        Column column = place.column();
        // A swimmer that is shorter than a cell floats at the top of it, with its head in the air above.
        boolean floats = footing.stature < CELL
                && place.feetHave(CellTraits.SWUM)
                && (column.layer(eyes + 1) & CellTraits.WATER) == 0
                && CellTraits.top(column.layer(eyes + 1)) == 0;
        return (column.layer(eyes) & CellTraits.WATER) != 0 && !floats;
    }
}
