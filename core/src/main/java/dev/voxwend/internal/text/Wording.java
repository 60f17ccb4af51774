package dev.voxwend.internal.text;

import dev.voxwend.grid.Box;
import dev.voxwend.move.Movement;
import java.util.Locale;

/** Pieces of messages. */
public final class Wording {
    private static final int LONGEST_QUOTE = 40;

    private Wording() {}

    /** Quotes the beginning of a user's text, with nothing in it that a terminal would act on or hide. */
    public static String quote(String text) {
        StringBuilder quoted = new StringBuilder("'");
        text.codePoints().limit(LONGEST_QUOTE).forEach(c -> {
            if (isVisible(c)) {
                quoted.appendCodePoint(c);
            } else {
                quoted.append('<').append(code(c)).append('>');
            }
        });
        return quoted + (text.codePointCount(0, text.length()) > LONGEST_QUOTE ? "...'" : "'");
    }

    /** Returns {@code 1 cell} or {@code 2 cells}. */
    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** Returns {@code 26 moves}, or for the flat grid in which 6 moves are 4 and the others 8, {@code 8 moves}. */
    public static String moves(Movement movement, Box bounds) {
        int moves = movement.neighbourCount();
        boolean flat = bounds.sizeZ() == 1 && movement.up().isEmpty();
        return count(flat ? (moves == 6 ? 4 : 8) : moves, "move");
    }

    /** Describes a movement as its {@code toString} does, but with the {@link #moves} that it has in a grid. */
    public static String movement(Movement movement, Box bounds) {
        return movement.toString().replaceFirst("^\\d+ moves", moves(movement, bounds));
    }

    /** Describes a row of the wrong length. */
    public static String rowLength(long found, long expected) {
        return "the row is too " + (found < expected ? "short" : "long") + ": it has " + count(found, "cell")
                + ", expected " + expected;
    }

    /** Describes a character that is not in an alphabet, and any look-alike that is. */
    public static String stray(int c, String alphabet) {
        String found = !isVisible(c) ? code(c) : "'" + Character.toString(c) + (c < 0x80 ? "'" : "' (" + code(c) + ")");
        String hint = "";
        if (c == '0' && alphabet.contains("O")) {
            hint = ", a zero where the letter O may be meant";
        } else if ((c == 'O' || c == 'o') && alphabet.contains("0")) {
            hint = ", the letter O where a zero may be meant";
        } else if (c == '…' && alphabet.contains(".")) {
            hint = ", an ellipsis that an editor made of three dots";
        }
        return "stray character " + found + hint + "; expected one of " + String.join(" ", alphabet.split(""));
    }

    private static boolean isVisible(int c) {
        return c == ' '
                || !(Character.isISOControl(c) || Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT);
    }

    private static String code(int c) {
        return String.format(Locale.ROOT, "U+%04X", c);
    }
}
