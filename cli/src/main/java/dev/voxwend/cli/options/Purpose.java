package dev.voxwend.cli.options;

/** What a command does with a grid, which decides how much it may leave to the defaults. */
public enum Purpose {
    /** It only says what was read, so it takes any file. */
    DESCRIPTION,
    /** It copies the open cells, and measures nothing. */
    CONVERSION,
    /** It measures between endpoints, which are blocked if the wrong values are open. */
    ROUTES,
    /** It counts among all the open cells, so nothing would show that they are the wrong ones. */
    COUNTS,
    /** It measures lengths among all the open cells, with the same danger. */
    MEASUREMENT
}
