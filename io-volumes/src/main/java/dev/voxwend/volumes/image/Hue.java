package dev.voxwend.volumes.image;

import java.util.Optional;

/** The colours that a person tells apart at a glance, in the order in which they are likely to mean the start. */
enum Hue {
    GREEN,
    BLUE,
    PURPLE,
    YELLOW,
    RED;

    /** In a colour, the highest of red, green and blue leads the lowest by this much. A smaller lead is a tint. */
    static final int STRONG_LEAD = 60;

    static final int TINT_LEAD = 20;

    private static final int DARK = Colours.FULL / 2;

    /** Returns the hue of a colour, or none if it is too near to grey. */
    static Optional<Hue> of(int colour, int leastLead) {
        int red = Colours.red(colour);
        int green = Colours.green(colour);
        int blue = Colours.blue(colour);
        int highest = highestOf(colour);
        int lead = highest - Math.min(red, Math.min(green, blue));
        if (lead < leastLead) {
            return Optional.empty();
        }
        int degrees = highest == red
                ? 60 * (green - blue) / lead
                : highest == green ? 120 + 60 * (blue - red) / lead : 240 + 60 * (red - green) / lead;
        return Optional.of(at(Math.floorMod(degrees, 360)));
    }

    /** Returns whether a colour is a strong one of this hue. */
    boolean isOf(int colour) {
        return of(colour, STRONG_LEAD).orElse(null) == this;
    }

    /** Returns whether a colour is of this hue, and would be strong if it were lighter. */
    boolean isDarkOf(int colour) {
        return highestOf(colour) <= DARK
                && of(colour, Math.max(TINT_LEAD, highestOf(colour) / 2)).orElse(null) == this;
    }

    private static int highestOf(int colour) {
        return Math.max(Colours.red(colour), Math.max(Colours.green(colour), Colours.blue(colour)));
    }

    /** Orange counts as yellow, and cyan as blue. */
    private static Hue at(int degrees) {
        if (degrees < 20 || degrees >= 340) {
            return RED;
        }
        return degrees < 75 ? YELLOW : degrees < 170 ? GREEN : degrees < 260 ? BLUE : PURPLE;
    }

    /** Returns the hue that a colour fades from. A dark tint has none, since it is a wall into which colour has bled. */
    static Optional<Hue> ofTint(int colour) {
        return highestOf(colour) > DARK ? of(colour, TINT_LEAD) : Optional.empty();
    }
}
