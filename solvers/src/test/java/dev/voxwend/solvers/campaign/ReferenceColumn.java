package dev.voxwend.solvers.campaign;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.move.Ability;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * A column as wide as a walker's body: where it has room, and its places. Heights count cells, and levels count
 * sixteenths, so cell {@code h} reaches from level {@code 16h} to {@code 16h + 16}.
 */
final class ReferenceColumn {
    private static final int NO_FLOOR = Integer.MIN_VALUE;

    /** The level of bit 0 in the sets below. */
    private static final int LOWEST = -32;

    /** From the lowest to the highest. */
    final List<Place> places = new ArrayList<>();

    private final ReferenceCells cells;
    private final Cell base;
    private final Axis up;
    private final int tall;
    private final Map<Integer, List<ReferenceBlock>> layers = new HashMap<>();

    // A bit for each sixteenth of the column's height.
    private final BitSet free = new BitSet();
    private final BitSet hazardous = new BitSet();

    record Place(ReferenceColumn column, int height, int level, boolean isHarmful) {
        boolean feetIn(Predicate<ReferenceBlock> test) {
            return column.has(height, test);
        }

        boolean isHeld() {
            return feetIn(block -> block.isLadder || block.isSwum);
        }

        boolean standsOn(Predicate<ReferenceBlock> test) {
            boolean onOwnCell = column.has(height, block -> block.floor > 0 && 16 * height + block.floor == level);
            return !isHeld() && column.has(onOwnCell ? height : height - 1, test);
        }

        int jumpLoss() {
            return Math.max(
                    column.greatest(Math.floorDiv(level - 1, 16), block -> block.jumpLoss),
                    column.greatest(Math.floorDiv(level - 9, 16), block -> block.jumpLoss));
        }

        Cell position() {
            return column.layer(height).get(0);
        }
    }

    /** Takes the column's position at height 0. */
    ReferenceColumn(ReferenceCells cells, Cell base) {
        this.cells = cells;
        this.base = base;
        up = cells.movement.up().orElseThrow();
        tall = cells.movement.bodyHeight();
        int top = cells.world.size(up);
        free.set(-16 - LOWEST, 16 * top - LOWEST);
        for (int height = -1; height < top; height++) {
            int zero = 16 * height - LOWEST;
            if (solidTop(height) > 0) {
                free.clear(zero + solidBottom(height), zero + solidTop(height));
            }
            hazardous.set(zero, zero + 16, has(height, block -> block.hurts));
        }
        for (int height = 0; height < top; height++) {
            int level = level(height);
            boolean middleIsSolid = solidTop(height) >= 8 && solidBottom(height) < 8;
            if (level != NO_FLOOR && !middleIsSolid && hasRoom(level, level + tall)) {
                if (!harms(level) || cells.movement.can(Ability.LEAVE_HAZARDS)) {
                    places.add(new Place(this, height, level, harms(level)));
                }
            }
        }
    }

    private int level(int height) {
        int under = greatest(height - 1, block -> block.floor);
        int own = greatest(height, block -> block.floor);
        int level = has(height, block -> block.isLadder || block.isSwum) ? 16 * height : NO_FLOOR;
        level = under >= 8 ? Math.max(level, 16 * (height - 1) + under) : level;
        return own > 0 && own < 8 ? Math.max(level, 16 * height + own) : level;
    }

    boolean hasRoom(int fromLevel, int toLevel) {
        return free.nextClearBit(fromLevel - LOWEST) >= toLevel - LOWEST;
    }

    boolean hasHazard(int fromLevel, int toLevel) {
        return !hazardous.get(fromLevel - LOWEST, toLevel - LOWEST).isEmpty();
    }

    boolean harms(int level) {
        return hasHazard(level, level + tall) || has(Math.floorDiv(level - 4, 16), block -> block.isHot);
    }

    /** Returns the cells that lie at least in part between two levels. */
    List<Cell> cellsBetween(int fromLevel, int toLevel) {
        List<Cell> between = new ArrayList<>();
        for (int height = Math.floorDiv(fromLevel, 16); 16 * height < toLevel; height++) {
            between.addAll(layer(height));
        }
        return between;
    }

    boolean hasBetween(int fromLevel, int toLevel, Predicate<ReferenceBlock> test) {
        for (int height = Math.floorDiv(fromLevel, 16); 16 * height < toLevel; height++) {
            if (has(height, test)) {
                return true;
            }
        }
        return false;
    }

    boolean has(int height, Predicate<ReferenceBlock> test) {
        return greatest(height, block -> test.test(block) ? 1 : 0) > 0;
    }

    private int solidTop(int height) {
        return greatest(height, block -> block.top);
    }

    private int solidBottom(int height) {
        return 16 - greatest(height, block -> block.top == 0 ? 0 : 16 - block.bottom);
    }

    private int greatest(int height, ToIntFunction<ReferenceBlock> measure) {
        int greatest = 0;
        for (ReferenceBlock block : layers.computeIfAbsent(
                height,
                unused -> layer(height).stream().map(cells::toWalker).distinct().toList())) {
            greatest = Math.max(greatest, measure.applyAsInt(block));
        }
        return greatest;
    }

    List<Cell> layer(int height) {
        List<Cell> layer = new ArrayList<>();
        for (int z = 0; z < width(Axis.Z); z++) {
            for (int y = 0; y < width(Axis.Y); y++) {
                for (int x = 0; x < width(Axis.X); x++) {
                    layer.add(new Cell(
                            base.x() + x + up.pick(height, 0, 0),
                            base.y() + y + up.pick(0, height, 0),
                            base.z() + z + up.pick(0, 0, height)));
                }
            }
        }
        return layer;
    }

    private int width(Axis axis) {
        return axis == up ? 1 : cells.movement.agentSize(axis);
    }
}
