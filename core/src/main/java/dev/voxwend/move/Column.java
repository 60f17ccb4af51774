package dev.voxwend.move;

import static dev.voxwend.move.CellTraits.HAZARD;
import static dev.voxwend.move.CellTraits.HOLDS;
import static dev.voxwend.move.CellTraits.HOT_FLOOR;
import static dev.voxwend.move.CellTraits.bottom;
import static dev.voxwend.move.CellTraits.floor;
import static dev.voxwend.move.CellTraits.top;
import static dev.voxwend.move.Shape.CELL;
import static dev.voxwend.move.Shape.HALF;

import org.jspecify.annotations.Nullable;

/**
 * A stack of cells as wide as a walker's body: where the body has room in it, and where it can stay. A column lives for
 * one question, and remembers the layers that it has read.
 *
 * <p>A <em>height</em> counts cells and a <em>level</em> sixteenths of a cell. Both are counted from the position that
 * was asked about, since the levels of a far-off position would not fit an int. A walker's position is the cell whose
 * bottom is nearest its feet:
 *
 * <pre>
 *             slab    block   carpet  fence
 * height 0  |       |       |   ^   |   ^   |
 *           |       |___^___|=======|   #   |
 * height -1 |___^___|#######|#######|   #   |
 *           |#######|#######|#######|   #   |
 * level        -8       0       1       8
 * </pre>
 */
final class Column {
    /** Something that hurts under foot does so through a cover thinner than this, as magma does through a carpet. */
    static final int SOLE_REACH = 4;

    private static final int NO_LEVEL = Integer.MIN_VALUE;
    private static final int REMEMBERED = 8;
    private static final long TRAITS = (1L << CellTraits.BITS) - 1;

    /** Added to a height, this makes a label that is never 0 and that fits above the traits. */
    private static final long LABEL_OFFSET = 1 << 21;

    final Footing footing;
    final int a;
    final int b;

    /** The height in the grid that is 0 here. */
    final int origin;

    /** The latest layers that were read, each labelled with its height. */
    private final long[] layers = new long[REMEMBERED];

    /** The flags of every layer that was read, which spare the tests for whatever is in none of them. */
    private int seen;

    Column(Footing footing, int a, int b, int origin) {
        this.footing = footing;
        this.a = a;
        this.b = b;
        this.origin = origin;
    }

    /** Returns the height of the cell that a level lies in. */
    static int heightOf(int level) {
        return level >> 4;
    }

    Column beside(int stepA, int stepB) {
        return new Column(footing, a + stepA, b + stepB, origin);
    }

    /** Returns the {@link CellTraits} of the cells at one height. */
    long layer(int height) {
        int slot = height & (REMEMBERED - 1);
        long label = (height + LABEL_OFFSET) << CellTraits.BITS;
        if ((layers[slot] & ~TRAITS) != label) {
            layers[slot] = label | footing.layer(a, b, origin + height);
            seen |= (int) layers[slot];
        }
        return layers[slot] & TRAITS;
    }

    /** Returns the place whose position is at a height, if there is one. */
    @Nullable
    Place placeAt(int height) {
        int level = supportAt(height);
        if (level == NO_LEVEL || !hasRoom(level, level, true)) {
            return null;
        }
        boolean harms = hasSeen(HAZARD) && harms(level);
        return harms && !footing.leavesHazards ? null : new Place(this, height, level, harms);
    }

    /** Returns the highest level at which anything carries a walker that is positioned at a height. */
    private int supportAt(int height) {
        long here = layer(height);
        // The layer beneath a crop is read, but holds no place.
        if ((bottom(here) < HALF && top(here) >= HALF) || origin + height < footing.bottom) {
            return NO_LEVEL;
        }
        int under = floor(layer(height - 1));
        int level = under >= HALF ? CELL * (height - 1) + under : NO_LEVEL;
        if (floor(here) > 0 && floor(here) < HALF) {
            return Math.max(level, CELL * height + floor(here));
        }
        return (here & HOLDS) != 0 ? Math.max(level, CELL * height) : level;
    }

    /** Returns the highest place between two levels that the body can come down to from the upper one. */
    @Nullable
    Place landing(int lowest, int highest) {
        for (int height = heightOf(highest + HALF); CELL * height + HALF >= lowest; height--) {
            Place place = placeAt(height);
            if (place != null && place.level() <= highest) {
                return place.level() >= lowest && hasRoom(place.level(), highest, true) ? place : null;
            }
            if (stopsFall(height, highest)) {
                break;
            }
        }
        return null;
    }

    /** Returns whether the layer at a height keeps a body that starts at a level from every lower position. */
    boolean stopsFall(int height, int level) {
        long layer = layer(height);
        return top(layer) > 0 && CELL * height + bottom(layer) < level + footing.stature;
    }

    /** Returns whether there is a place above one level, and at or below another. */
    boolean hasPlace(int above, int upTo) {
        for (int height = heightOf(above + HALF); above < upTo && CELL * height - HALF <= upTo; height++) {
            Place place = placeAt(height);
            if (place != null && place.level() > above && place.level() <= upTo) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether the body has room with its feet at each level from one to another. */
    boolean hasRoom(int lowest, int highest, boolean bravesHazards) {
        int head = highest + footing.stature;
        // A fence reaches half way up the cell above it.
        for (int height = heightOf(lowest - HALF); CELL * height < head; height++) {
            long layer = layer(height);
            int base = CELL * height;
            if (top(layer) > 0 && base + top(layer) > lowest && base + bottom(layer) < head) {
                return false;
            }
            if (!bravesHazards && (layer & HAZARD) != 0 && base + CELL > lowest) {
                return false;
            }
        }
        return true;
    }

    /** Returns the highest level, up to a limit, to which a body that has room at one level has room to rise. */
    int ceiling(int level, int limit) {
        for (int height = heightOf(level + footing.stature); CELL * height < limit + footing.stature; height++) {
            long layer = layer(height);
            if (top(layer) > 0 && CELL * height + top(layer) > level) {
                return Math.min(limit, CELL * height + bottom(layer) - footing.stature);
            }
        }
        return limit;
    }

    /** Returns whether a body with its feet at a level is in a hazard, or on one. */
    boolean harms(int level) {
        return (flagsAround(level, level) & HAZARD) != 0 || (layer(heightOf(level - SOLE_REACH)) & HOT_FLOOR) != 0;
    }

    /** Returns whether the body has room at a level, and would come to no harm there. */
    boolean isSafe(int level) {
        return hasRoom(level, level, true) && !(hasSeen(HAZARD) && harms(level));
    }

    /** Returns whether any layer that was read has one of these flags. A test that finds room has read all of its layers. */
    boolean hasSeen(int flags) {
        return (seen & flags) != 0;
    }

    /** Returns the flags of the cells that the body overlaps with its feet at any level from one to another. */
    int flagsAround(int lowest, int highest) {
        int flags = 0;
        for (int height = heightOf(lowest); CELL * height < highest + footing.stature; height++) {
            flags |= (int) layer(height);
        }
        return flags;
    }
}
