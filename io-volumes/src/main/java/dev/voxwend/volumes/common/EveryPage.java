package dev.voxwend.volumes.common;

import dev.voxwend.format.ReadOptions;

/** The user's word, {@code --array all}, that all the pages or slices are levels, whatever the files call them. */
public final class EveryPage {
    /** The end of a refusal that the user can overrule. */
    public static final String ADVICE = "to take them as levels along z all the same, add --array all";

    private EveryPage() {}

    /** Returns whether the user has said so. */
    public static boolean isAskedFor(ReadOptions options) {
        return options.array().filter("all"::equals).isPresent();
    }
}
