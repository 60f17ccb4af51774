package dev.voxwend.internal.text;

import java.math.BigDecimal;
import java.math.MathContext;

/** Writes a number as people read it. */
public final class Decimals {
    private Decimals() {}

    /** Returns a number to ten significant digits, without an exponent or trailing zeros. */
    public static String of(double number) {
        return rounded(number).stripTrailingZeros().toPlainString();
    }

    /**
     * Expanding a double exactly takes a third as long as a short search. So the digits are found by multiplying, and
     * the exact expansion is used only when the last digit is in doubt.
     */
    private static BigDecimal rounded(double number) {
        long factor = 1;
        for (int decimals = 0; decimals < 10 && number * factor < 1e10; decimals++, factor *= 10) {
            double digits = number * factor;
            if (digits >= 1e9 && Math.abs(digits - Math.rint(digits)) < 0.499) {
                return BigDecimal.valueOf(Math.round(digits), decimals);
            }
        }
        return new BigDecimal(number, new MathContext(10));
    }

    /** Parses a finite number, and returns NaN for any other text. Unlike {@link Double#parseDouble}, it takes no suffix such as {@code 1f}. */
    public static double parse(String text) {
        try {
            double number = new BigDecimal(text.strip()).doubleValue();
            return Double.isFinite(number) ? number : Double.NaN;
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }
}
