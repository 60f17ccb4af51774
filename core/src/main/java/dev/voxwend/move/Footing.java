package dev.voxwend.move;

import static dev.voxwend.move.Shape.CELL;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.Underside;
import org.jspecify.annotations.Nullable;

/**
 * A grid as one walker meets it: the walker's measures, and the traits of each cell. Cells are named {@code a, b,
 * height}: two level axes, then the one that points up.
 */
final class Footing {
    /** A lazy world may have no bottom worth the name, so no fall in one is followed farther than this many cells. */
    private static final int DEEPEST_LAZY_DIVE = 1024;

    final Axis up;
    final Axis alongA;
    final Axis alongB;
    final int widthA;
    final int widthB;
    final CellTraits cells;

    /** Whether any cell can be more than just open or solid. */
    final boolean readsTypes;

    final boolean leavesHazards;

    // The walker's measures, in sixteenths of a cell.
    final int stature;
    final int step;
    final int rise;
    final int drop;
    /** The longest fall into water, or on to land if that is longer. */
    final int deepestFall;

    /** The grid's lowest height, and what is under that in the world which it was cropped from. */
    final int bottom;

    final @Nullable Grid beneath;
    private final Grid grid;

    Footing(Grid grid, Movement movement) {
        this.grid = grid;
        up = movement.up().orElseThrow();
        alongA = up == Axis.X ? Axis.Y : Axis.X;
        alongB = up == Axis.Z ? Axis.Y : Axis.Z;
        widthA = movement.agentSize(alongA);
        widthB = movement.agentSize(alongB);
        beneath = grid instanceof Underside<?, ?> crop ? layerBeneath(crop, up) : null;
        readsTypes = (grid.hasTypes() || (beneath != null && beneath.hasTypes()))
                && !movement.legend().isEmpty();
        cells = new CellTraits(readsTypes ? movement : movement.withLegend(Legend.empty()));
        leavesHazards = movement.can(Ability.LEAVE_HAZARDS) && cells.anyTypeHas(CellTraits.HAZARD);
        stature = movement.bodyHeight();
        step = movement.stepHeight();
        rise = movement.jumpHeight();
        drop = CELL * movement.drop();
        Cell min = grid.bounds().min();
        Cell max = grid.bounds().max();
        bottom = up.pick(min.x(), min.y(), min.z());
        int dive = grid.isLazy() ? DEEPEST_LAZY_DIVE : up.pick(max.x(), max.y(), max.z()) - bottom + 1;
        deepestFall = cells.anyTypeHas(CellTraits.WATER) ? Math.max(drop, CELL * dive) : drop;
    }

    /** Returns the column of a position, with its heights counted from there. */
    Column columnAt(int x, int y, int z) {
        return new Column(this, alongA.pick(x, y, z), alongB.pick(x, y, z), up.pick(x, y, z));
    }

    @Nullable
    Place placeAt(int x, int y, int z) {
        return columnAt(x, y, z).placeAt(0);
    }

    Cell position(int a, int b, int height) {
        return new Cell(up.pick(height, a, a), up.pick(a, height, b), up.pick(b, b, height));
    }

    /** Returns the merged traits of the cells at one height of a column. */
    long layer(int a, int b, int height) {
        if (widthA * widthB == 1) {
            return cell(a, b, height);
        }
        long traits = 0;
        for (int j = 0; j < widthB; j++) {
            for (int i = 0; i < widthA; i++) {
                long cell = cell(a + i, b + j, height);
                traits = cell == 0 || cell == traits ? traits : CellTraits.merge(traits, cell);
            }
        }
        return traits;
    }

    long cell(int a, int b, int height) {
        long traits = read(a, b, height);
        if ((traits & CellTraits.TRAPDOOR) == 0) {
            return traits;
        }
        long under = read(a, b, height - 1);
        boolean isOnLadder = (under & CellTraits.LADDER) != 0 && CellTraits.floor(under) > 0;
        return isOnLadder ? CellTraits.aboveLadder(traits) : traits;
    }

    double costOfCell(int a, int b, int height) {
        return cells.costAt(holderOf(height), up.pick(height, a, a), up.pick(a, height, b), up.pick(b, b, height));
    }

    private long read(int a, int b, int height) {
        int x = up.pick(height, a, a);
        int y = up.pick(a, height, b);
        int z = up.pick(b, b, height);
        Grid holder = holderOf(height);
        return readsTypes ? cells.of(holder, x, y, z) : CellTraits.ofUntyped(holder.isOpen(x, y, z));
    }

    private Grid holderOf(int height) {
        return beneath != null && height < bottom ? beneath : grid;
    }

    @SuppressWarnings("unchecked") // Only a built grid has an underside, and these are its types.
    private static @Nullable Grid layerBeneath(Underside<?, ?> crop, Axis up) {
        return ((Underside<Grid, Axis>) crop).layerBeneath(up).orElse(null);
    }
}
