package dev.voxwend.move;

/**
 * Something that one mover can do among the cells of its {@link Legend}, and another cannot. Later releases may add
 * constants.
 *
 * @see Movement#withAbility
 * @since 2.0
 */
public enum Ability {
    /** Enters water, which then holds a walker up. */
    SWIM,
    /** Walks through water, along its bed, if it does not swim. */
    WADE,
    /** Opens {@linkplain Meaning#DOOR doors}. */
    OPEN_DOORS,
    /** Opens {@linkplain Meaning#GATE gates} and {@linkplain Meaning#TRAPDOOR trapdoors}. */
    OPEN_GATES,
    /** Climbs {@linkplain Meaning#LADDER ladders}. Every mover does unless told otherwise. */
    CLIMB_LADDERS,
    /**
     * Is slim enough to be in a cell that has a {@linkplain Shape#panels panel}. A walker that is one cell wide is,
     * unless told otherwise, and a wider one never is.
     */
    PASS_PANELS,
    /** Walks out of a {@linkplain Meaning#HAZARD hazard} that it starts in. It still never walks into one. */
    LEAVE_HAZARDS
}
