package dev.voxwend.volumes.common;

import dev.voxwend.format.Geometry;
import dev.voxwend.format.Geometry.Point;
import dev.voxwend.grid.Axis;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/** The units of length that microscopes and ImageJ's users name. */
public final class LengthUnits {
    private static final Map<String, Integer> POWERS_OF_TEN =
            Map.of("pm", -12, "\u00C5", -10, "nm", -9, "um", -6, "mm", -3, "cm", -2, "m", 0, "km", 3);

    private LengthUnits() {}

    /** Returns the usual symbol for a unit, an empty string for pixels, or else the name as it is. */
    public static String symbol(String name) {
        return switch (name.strip().toLowerCase(Locale.ROOT).replace("metre", "meter")) {
            // The last is a micro sign in Latin-1, read as UTF-8.
            case "micron", "microns", "micrometer", "micrometers", "\u00B5m", "\u03BCm", "\uFFFDm" -> "um";
            case "angstrom", "\u00E5" -> "\u00C5";
            case "nanometer", "nanometers" -> "nm";
            case "millimeter", "millimeters" -> "mm";
            case "centimeter", "centimeters" -> "cm";
            case "meter", "meters" -> "m";
            case "inch", "inches", "in" -> "inch";
            case "pixel", "pixels" -> "";
            default -> name.strip();
        };
    }

    /** Returns a length in another unit, or NaN if it is not known how the two compare. */
    public static double convert(double length, String from, String to) {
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

    /** Returns the same place in millimetres, or as it is if its unit is not known. */
    public static Geometry inMillimetres(Geometry place) {
        if (!POWERS_OF_TEN.containsKey(place.unit())) {
            return place;
        }
        DoubleUnaryOperator mm = length -> convert(length, place.unit(), "mm");
        Point origin = place.origin();
        return place.withSpacing(
                        mm.applyAsDouble(place.spacing(Axis.X)),
                        mm.applyAsDouble(place.spacing(Axis.Y)),
                        mm.applyAsDouble(place.spacing(Axis.Z)))
                .withOrigin(new Point(
                        mm.applyAsDouble(origin.x()), mm.applyAsDouble(origin.y()), mm.applyAsDouble(origin.z())))
                .withUnit("mm");
    }

    /** Returns a unit as a header of ASCII can hold it. It may be any text from another file. */
    public static String inAscii(String unit) {
        return unit.replace("\u00C5", "angstrom").replaceAll("[^ -~]|[\"\\\\;]", "");
    }

    /** Returns whether all of these can be the size of a cell. */
    public static boolean areSpacings(double... lengths) {
        for (double length : lengths) {
            if (!(length > 1e-30 && length < 1e30)) {
                return false;
            }
        }
        return true;
    }
}
