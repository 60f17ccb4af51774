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

    /** Returns the hue of a colour, or none if it is too near to grey. */
    static Optional<Hue> of(int colour, int leastLead) {
        int red = Colours.red(colour);
        int green = Colours.green(colour);
        int blue = Colours.blue(colour);
        int highest = Math.max(red, Math.max(green, blue));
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

    /** Orange counts as yellow, and cyan as blue. */
    private static Hue at(int degrees) {
        if (degrees < 20 || degrees >= 340) {
            return RED;
        }
        return degrees < 75 ? YELLOW : degrees < 170 ? GREEN : degrees < 260 ? BLUE : PURPLE;
    }

    /** Returns the hue that a colour fades from. A dark tint has none, since it is a wall into which colour has bled. */
    static Optional<Hue> ofTint(int colour) {
        int highest = Math.max(Colours.red(colour), Math.max(Colours.green(colour), Colours.blue(colour)));
        return highest > Colours.FULL / 2 ? of(colour, TINT_LEAD) : Optional.empty();
    }
}
