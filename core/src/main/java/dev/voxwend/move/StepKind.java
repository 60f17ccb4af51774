package dev.voxwend.move;

/**
 * What an agent does in one move. Later releases may add constants, so this is not an enum.
 *
 * @since 1.1
 */
public final class StepKind {
    /** A plain move of an agent that is free of gravity. */
    public static final StepKind MOVE = new StepKind("move");

    /** A walker's move that ends as high as it began. */
    public static final StepKind WALK = new StepKind("walk");

    /** A walker's move onto something higher. */
    public static final StepKind CLIMB = new StepKind("climb");

    /** A walker's move onto something lower. */
    public static final StepKind FALL = new StepKind("fall");

    /** A walker's move straight up or down a ladder. */
    public static final StepKind LADDER = new StepKind("ladder");

    /** A move into or through water, other than a fall. */
    public static final StepKind SWIM = new StepKind("swim");

    /** A walker's leap across a gap. */
    public static final StepKind JUMP = new StepKind("jump");

    /** A move through a door, a gate or a trapdoor, which must be opened. It is in either of the move's two cells. */
    public static final StepKind DOOR = new StepKind("door");

    /** A move along a {@link Link}. */
    public static final StepKind LINK = new StepKind("link");

    /** A move that only a {@link MoveRule} allows. */
    public static final StepKind RULE = new StepKind("rule");

    /** A move into a wall, which must be {@linkplain Movement#withBreaks broken}. */
    public static final StepKind BREAK = new StepKind("break");

    /** A step that stays in its cell, as a {@linkplain StateRule#waitCost rule} may allow. */
    public static final StepKind WAIT = new StepKind("wait");

    private final String word;

    private StepKind(String word) {
        this.word = word;
    }

    /** Returns a lower-case word, such as {@code walk}, that stays the same in every release. */
    @Override
    public String toString() {
        return word;
    }
}
