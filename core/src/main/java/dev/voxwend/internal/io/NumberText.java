package dev.voxwend.internal.io;

import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Numbers as C, Python and spreadsheets print them. */
public final class NumberText {
    /** More characters than any number needs. */
    public static final int LONGEST = 400;

    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");

    private NumberText() {}

    /** Returns the number, which may be {@code nan} or {@code inf}, or null if the word is none. */
    public static @Nullable Double parse(String word) {
        if (word.length() == 1 && word.charAt(0) >= '0' && word.charAt(0) <= '9') {
            return (double) (word.charAt(0) - '0');
        }
        if (word.length() <= LONGEST && DECIMAL.matcher(word).matches()) {
            return Double.valueOf(word);
        }
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "nan", "-nan" -> Double.NaN;
            case "inf", "+inf", "infinity" -> Double.POSITIVE_INFINITY;
            case "-inf", "-infinity" -> Double.NEGATIVE_INFINITY;
            default -> null;
        };
    }
}
