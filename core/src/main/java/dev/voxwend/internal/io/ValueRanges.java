package dev.voxwend.internal.io;

import java.math.BigDecimal;
import java.util.function.DoublePredicate;

/** The values of {@code --open}: numbers and inclusive ranges, either end of which may be left out. */
public final class ValueRanges implements DoublePredicate {
    private final double[] lows;
    private final double[] highs;

    /** Parses a list such as {@code 0,85..170,250..}. */
    public ValueRanges(String text) {
        String[] ranges = text.split(",", -1);
        lows = new double[ranges.length];
        highs = new double[ranges.length];
        for (int i = 0; i < ranges.length; i++) {
            String[] ends = ranges[i].strip().split("\\.\\.", -1);
            if (ends.length > 2 || ranges[i].contains("...") || ranges[i].isBlank()) {
                throw malformed(text);
            }
            lows[i] = bound(ends[0], Double.NEGATIVE_INFINITY, text);
            highs[i] = bound(ends[ends.length - 1], Double.POSITIVE_INFINITY, text);
            if (lows[i] > highs[i]) {
                throw new IllegalArgumentException("the range '" + ranges[i] + "' is empty; put the lower end first");
            }
        }
    }

    @Override
    public boolean test(double value) {
        for (int i = 0; i < lows.length; i++) {
            // A volume of 32-bit floats holds 0.1 as the nearest float, which is not the nearest double.
            if ((value >= lows[i] && value <= highs[i]) || isAsFloat(lows[i], value) || isAsFloat(highs[i], value)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isAsFloat(double bound, double value) {
        return value == (float) bound && value != Math.rint(value);
    }

    private static double bound(String number, double ifAbsent, String text) {
        try {
            return number.isBlank() ? ifAbsent : new BigDecimal(number.strip()).doubleValue();
        } catch (NumberFormatException e) {
            throw malformed(text);
        }
    }

    /** Returns the refusal of a text that is no such list. */
    public static IllegalArgumentException malformed(String text) {
        return new IllegalArgumentException("expected values such as 0, 85,170, 0..89 or 1.., not '" + text + "'");
    }
}
