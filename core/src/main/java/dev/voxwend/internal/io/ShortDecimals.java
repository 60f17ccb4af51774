package dev.voxwend.internal.io;

/**
 * Recovers the number that a person means by a 32-bit float. A stored 0.1 is really 0.10000000149, which neither
 * {@code 0.1} nor {@code 0..0.1} would select. This runs for every cell, where {@code Float.toString} is too slow.
 */
public final class ShortDecimals {
    private static final double[] POWERS_OF_TEN = new double[23];

    static {
        POWERS_OF_TEN[0] = 1;
        for (int i = 1; i < POWERS_OF_TEN.length; i++) {
            POWERS_OF_TEN[i] = POWERS_OF_TEN[i - 1] * 10;
        }
    }

    private ShortDecimals() {}

    /** Returns the decimal of up to six digits that rounds to the same float, or else the value itself. */
    public static double of(double value) {
        int digitsBeforePoint = (int) Math.floor(Math.getExponent(value) * 0.30103) + 1;
        int places = 6 - digitsBeforePoint;
        if (places < 0 || places >= POWERS_OF_TEN.length) {
            return value;
        }
        double decimal = Math.rint(value * POWERS_OF_TEN[places]) / POWERS_OF_TEN[places];
        return (float) decimal == value ? decimal : value;
    }
}
