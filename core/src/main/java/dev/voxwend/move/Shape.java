package dev.voxwend.move;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import java.util.Objects;
import java.util.Set;

/**
 * The solid part of a type of cell, as a walker meets it. Heights are in sixteenths of a cell, from the cell's bottom.
 *
 * <pre>{@code
 * Legend legend = Legend.empty()
 *         .with(CARPET, Meaning.SOLID).withShape(CARPET, Shape.between(0, 1))
 *         .with(STAIRS, Meaning.SOLID).withShape(STAIRS, Shape.between(0, 16).withTread(Side.WEST))
 *         .with(DOOR, Meaning.DOOR).withShape(DOOR, Shape.NONE.withPanel(Side.NORTH));
 * }</pre>
 *
 * @param bottom where the solid part begins, 0 to 15
 * @param top where it ends, up to 24 as for a fence; 0 if there is no solid part
 * @param panels the sides that have a thin wall as high as the cell, as a door or a ladder has
 * @param treads the sides from which a full cell is entered by two steps of half its height, as stairs are
 * @param jumpLoss how much less a jump from its top rises, 0 to 24, as from honey or out of a cauldron
 * @param floor what its top is to stand on
 * @since 2.0
 */
public record Shape(int bottom, int top, Set<Side> panels, Set<Side> treads, int jumpLoss, Floor floor) {
    /** Nothing to bump into. */
    public static final Shape NONE = new Shape(0, 0, Set.of(), Set.of(), 0, Floor.WIDE);

    /** The height of a cell. */
    static final int CELL = 16;

    static final int HALF = CELL / 2;
    static final int HIGHEST = CELL + HALF;

    /** Checks the parts, and copies the sets. */
    public Shape {
        checkArgument(
                bottom >= 0 && bottom < CELL && top <= HIGHEST && (bottom < top || (bottom == 0 && top == 0)),
                "a solid part begins at 0 to 15 sixteenths and ends higher, at up to 24, not %s to %s",
                bottom,
                top);
        checkArgument(treads.isEmpty() || top == CELL, "only a shape whose top is at 16 can have treads");
        checkArgument(jumpLoss >= 0 && jumpLoss <= HIGHEST, "a jump can lose 0 to 24 sixteenths, not %s", jumpLoss);
        Objects.requireNonNull(floor);
        panels = Sets.immutableEnumSet(panels);
        treads = Sets.immutableEnumSet(treads);
    }

    /** Returns the shape that is solid between two heights, across the whole cell. */
    public static Shape between(int bottom, int top) {
        return new Shape(bottom, top, Set.of(), Set.of(), 0, Floor.WIDE);
    }

    /** Returns this shape with one more panel. */
    public Shape withPanel(Side side) {
        return new Shape(bottom, top, Sets.union(panels, ImmutableSet.of(side)), treads, jumpLoss, floor);
    }

    /** Returns this shape with one more tread. */
    public Shape withTread(Side side) {
        return new Shape(bottom, top, panels, Sets.union(treads, ImmutableSet.of(side)), jumpLoss, floor);
    }

    /** Returns this shape with another {@link #jumpLoss}. */
    public Shape withJumpLoss(int sixteenths) {
        return new Shape(bottom, top, panels, treads, sixteenths, floor);
    }

    /** Returns this shape with another kind of top. */
    public Shape withFloor(Floor kind) {
        return new Shape(bottom, top, panels, treads, jumpLoss, kind);
    }

    /** What a shape's top is to stand on. A slim walker falls into the gap between two narrow ones. */
    public enum Floor {
        /** It carries a walker from any side. */
        WIDE,
        /** It is narrow, but joins a rail next to it along an axis, as a fence does. */
        RAIL,
        /** It is narrow, and joins nothing. */
        POST,
        /** Nobody can stand on it, as on a vine. */
        NONE
    }

    /** A side of a cell. The names are those of a world with y up; of the two level axes, x comes before y before z. */
    public enum Side {
        /** The low end of the second level axis. */
        NORTH(1),
        /** The high end of the first level axis. */
        EAST(2),
        /** The high end of the second level axis. */
        SOUTH(4),
        /** The low end of the first level axis. */
        WEST(8);

        final int bit;

        Side(int bit) {
            this.bit = bit;
        }
    }
}
