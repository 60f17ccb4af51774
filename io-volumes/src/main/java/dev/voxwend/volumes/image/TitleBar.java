package dev.voxwend.volumes.image;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The top of a window in macOS, whose red, yellow and green buttons are no marks. */
final class TitleBar {
    /** The green one is grey in a window of fixed size. */
    private static final List<Hue> BUTTONS = List.of(Hue.RED, Hue.YELLOW);

    private static final int LEAST_BUTTON = 8;

    /** The buttons lie within this many pixels of the corner, even with the window's shadow round them. */
    private static final int REACH = 300;

    private TitleBar() {}

    /** Returns the first row below the buttons, or 0 if there are none. */
    static int endIn(Appearance picture) {
        for (int y = 0; y < Math.min(REACH, picture.height() / 4); y++) {
            int[] row = picture.colours(y);
            List<Hue> hues = new ArrayList<>();
            int first = 0;
            for (int x = 0; x < Math.min(REACH, row.length); x++) {
                Optional<Hue> hue = Hue.of(row[x], Hue.STRONG_LEAD);
                if (hue.isPresent()) {
                    continue;
                }
                int width = x - first;
                if (width >= LEAST_BUTTON) {
                    Hue.of(row[first + width / 2], Hue.STRONG_LEAD).ifPresent(hues::add);
                    if (hues.equals(BUTTONS) && isRound(picture, first + width / 2, y, width)) {
                        return y + 3 * width;
                    }
                }
                first = x + 1;
            }
        }
        return 0;
    }

    /** The first row of a button is narrower than those below, as that of a coloured cell is not. */
    private static boolean isRound(Appearance picture, int x, int y, int width) {
        int[] below = picture.colours(Math.min(picture.height() - 1, y + width / 2));
        return Hue.of(below[x - width / 2 - 1], Hue.STRONG_LEAD).equals(Optional.of(Hue.YELLOW));
    }
}
