package dev.voxwend.move;

/**
 * What a type of cell is to a mover, by its {@link Legend}. Each meaning comes with a {@link Shape}, which a legend may
 * replace. A mover that does not walk finds a ladder open, and a slab or a fence solid. Later releases may add
 * constants.
 *
 * @since 1.1
 */
public enum Meaning {
    /** Room for the body. */
    OPEN(0, 0),
    /** A wall, and a floor. */
    SOLID(0, 16),
    /** Never touched or stood on. With a cost, it is entered or stood on at that cost. */
    HAZARD(0, 0),
    /**
     * Never touched, and no floor, unless the mover {@linkplain Ability#SWIM swims} or {@linkplain Ability#WADE wades}.
     * It holds a walker that swims, who may also move straight up and down in it. A fall into it may be of any height.
     */
    WATER(0, 0),
    /** Open, and holds a walker that climbs, who moves straight up and down it a cell a step. Its top is a floor. */
    LADDER(0, 0),
    /** Solid, with its top half a cell lower. A walker on it is at the cell above. */
    SLAB(0, 8),
    /** Solid, with its top half a cell higher. A walker on it is at the cell above. */
    FENCE(0, 24),
    /** Solid, unless the mover {@linkplain Ability#OPEN_DOORS opens doors}. */
    DOOR(0, 16),
    /** A fence, unless the mover {@linkplain Ability#OPEN_GATES opens gates}, for whom it is a door. */
    GATE(0, 24),
    /**
     * A thin floor at the top of its cell. Just above a ladder, a walker that climbs and opens gates climbs through it.
     *
     * @since 2.0
     */
    TRAPDOOR(13, 16),
    /**
     * Water that rises too fast to swim down in, or to wade through.
     *
     * @since 2.0
     */
    BUBBLES(0, 0);

    private final int bottom;
    private final int top;

    Meaning(int bottom, int top) {
        this.bottom = bottom;
        this.top = top;
    }

    Shape usualShape() {
        return Shape.between(bottom, top);
    }
}
