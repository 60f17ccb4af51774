package dev.voxwend.volumes.tiff;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;

/** The units of length that microscopes and ImageJ's users name. */
final class LengthUnits {
    private static final Map<String, Integer> POWERS_OF_TEN =
            Map.of("pm", -12, "\u00C5", -10, "nm", -9, "um", -6, "mm", -3, "cm", -2, "m", 0, "km", 3);

    private LengthUnits() {}

    /** Returns the usual symbol for a unit, an empty string for pixels, or else the name as it is. */
    static String symbol(String name) {
        return switch (name.strip().toLowerCase(Locale.ROOT).replace("metre", "meter")) {
            // The last is a micro sign in Latin-1, read as UTF-8.
            case "micron", "microns", "micrometer", "\u00B5m", "\u03BCm", "\uFFFDm" -> "um";
            case "nanometer" -> "nm";
            case "millimeter" -> "mm";
            case "centimeter" -> "cm";
            case "meter" -> "m";
            case "pixel", "pixels" -> "";
            default -> name.strip();
        };
    }

    /** Returns a length in another unit, or NaN if it is not known how the two compare. */
    static double convert(double length, String from, String to) {
        if (from.equals(to)) {
            return length;
        }
        Integer fromPower = POWERS_OF_TEN.get(from);
        Integer toPower = POWERS_OF_TEN.get(to);
        return fromPower == null || toPower == null || !Double.isFinite(length)
                ? Double.NaN
                : BigDecimal.valueOf(length)
                        .scaleByPowerOfTen(fromPower - toPower)
                        .doubleValue();
    }

    /** Returns whether all of these can be the size of a cell. */
    static boolean areSpacings(double... lengths) {
        for (double length : lengths) {
            if (!(length > 1e-30 && length < 1e30)) {
                return false;
            }
        }
        return true;
    }
}
