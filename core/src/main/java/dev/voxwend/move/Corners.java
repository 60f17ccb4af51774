package dev.voxwend.move;

/** What a diagonal move needs to be open. With six moves they are all the same. */
public enum Corners {
    /** Every cell in the move's bounding box. */
    AVOID,
    /** Only the move's two ends. */
    CUT,
    /**
     * Some way by face moves through its bounding box. It may pass one wall, but not go between two.
     *
     * @since 2.0
     */
    GRAZE
}
