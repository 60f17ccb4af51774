package dev.voxwend.cli.options;

import dev.voxwend.grid.Cell;
import dev.voxwend.internal.text.Decimals;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parsers of the values that several options take. Each throws {@link IllegalArgumentException} with what it expected. */
public final class Values {
    private Values() {}

    /** Parses a whole number. */
    public static int whole(String text) {
        long number = longWhole(text);
        if (number != (int) number) {
            throw expected("a whole number of at most " + Integer.MAX_VALUE, text);
        }
        return (int) number;
    }

    /** Parses a whole number of up to 64 bits. */
    public static long longWhole(String text) {
        try {
            return Long.parseLong(text.strip());
        } catch (NumberFormatException e) {
            throw expected("a whole number", text);
        }
    }

    /** Parses a whole number from 1 up. */
    public static int count(String text) {
        int count = whole(text);
        if (count < 1) {
            throw expected("a whole number from 1 up", text);
        }
        return count;
    }

    /** Parses a finite number.  */
    public static double number(String text) {
        double number = Decimals.parse(text);
        if (Double.isNaN(number)) {
            throw expected("a number", text);
        }
        return number;
    }

    /** Parses a number that is not negative, such as a distance or a cost. */
    public static double amount(String text) {
        double amount = Decimals.parse(text);
        if (!(amount >= 0)) {
            throw expected("a number from 0 up, such as 2.5", text);
        }
        return amount;
    }

    /** Parses numbers of columns, rows and levels. Without the last, there is one level. */
    public static Cell size(String text) {
        String[] parts = text.split(",", -1);
        if (!text.matches("(\\s*[-+]?\\d+\\s*,){1,2}\\s*[-+]?\\d+\\s*")) {
            throw expected("whole numbers as X,Y,Z, or X,Y for one level", text);
        }
        return new Cell(whole(parts[0]), whole(parts[1]), parts.length == 2 ? 1 : whole(parts[2]));
    }

    /** Parses a time with its unit. */
    public static Duration duration(String text) {
        Matcher parts =
                Pattern.compile("(\\d+\\.?\\d*|\\.\\d+) *(ms|s|m|min|h)").matcher(text.strip());
        if (!parts.matches()) {
            throw expected("a time with its unit, such as 500ms, 2s, 1.5m or 1h", text);
        }
        double unitNanos = switch (parts.group(2)) {
            case "ms" -> 1e6;
            case "s" -> 1e9;
            case "h" -> 3600e9;
            default -> 60e9;
        };
        return Duration.ofNanos(Math.round(number(parts.group(1)) * unitNanos));
    }

    static boolean yesOrNo(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on", "1" -> true;
            case "false", "no", "off", "0" -> false;
            default -> throw expected("true or false", text);
        };
    }

    static <E extends Enum<E>> E constant(String text, Class<E> choices) {
        List<String> words = new ArrayList<>();
        for (E choice : choices.getEnumConstants()) {
            if (word(choice).equalsIgnoreCase(text.strip().replace('_', '-'))) {
                return choice;
            }
            words.add(word(choice));
        }
        throw expected("one of " + String.join(", ", words), text);
    }

    /** Returns a constant as it is typed, such as {@code z-min}. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns the refusal of a text. */
    public static IllegalArgumentException expected(String what, String text) {
        return new IllegalArgumentException("expected " + what + ", not '" + text + "'");
    }
}
