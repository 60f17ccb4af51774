package dev.voxwend.volumes.tiff;

import com.google.common.base.Splitter;
import com.google.common.primitives.Doubles;
import dev.voxwend.format.Geometry;
import dev.voxwend.format.Geometry.Point;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.volumes.common.LengthUnits;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The size of a cell as ImageJ keeps it. Pixels per unit along x and y are in the resolution fields. The unit, the
 * distance between slices and the pixel that lies at zero are lines of the description.
 */
final class ImageJCalibration {
    private static final Pattern ESCAPE = Pattern.compile("\\\\u(\\p{XDigit}{4})");
    private static final int INCH = 2;
    private static final int CENTIMETRE = 3;
    private static final List<Integer> USUAL_DOTS_PER_INCH = List.of(72, 96, 120, 144, 150, 300, 600, 1200);

    private ImageJCalibration() {}

    static Optional<Geometry> read(String description, ImageDirectory page) throws IOException {
        Map<String, String> lines = linesOf(description);
        long resolutionUnit = page.number(TiffTag.RESOLUTION_UNIT, 1);
        String unit = unit(
                lines.getOrDefault("unit", resolutionUnit == INCH ? "inch" : resolutionUnit == CENTIMETRE ? "cm" : ""));
        double x = page.inverseOf(TiffTag.X_RESOLUTION, 1);
        if (!lines.containsKey("spacing") && isPrintResolution(x, unit)) {
            return Optional.empty();
        }
        double y = inUnit(page.inverseOf(TiffTag.Y_RESOLUTION, x), lines.getOrDefault("yunit", ""), unit);
        double z = inUnit(Math.abs(number(lines, "spacing", 1)), lines.getOrDefault("zunit", ""), unit);
        double[] origin = {
            -number(lines, "xorigin", 0) * x, -number(lines, "yorigin", 0) * y, -number(lines, "zorigin", 0) * z
        };
        if (!LengthUnits.areSpacings(x, y, z) || !Double.isFinite(origin[0] + origin[1] + origin[2])) {
            return Optional.empty();
        }
        Geometry geometry =
                Geometry.spaced(x, y, z).withUnit(unit).withOrigin(new Point(origin[0], origin[1], origin[2]));
        return geometry.equals(Geometry.spaced(1, 1, 1)) ? Optional.empty() : Optional.of(geometry);
    }

    /** Returns the lines {@code name=value} of a description. */
    static Map<String, String> linesOf(String description) {
        Map<String, String> lines = new HashMap<>();
        for (String line : Splitter.on('\n').split(description)) {
            int equals = line.indexOf('=');
            lines.put(
                    line.substring(0, Math.max(0, equals)),
                    line.substring(equals + 1).strip());
        }
        return lines;
    }

    /** Returns the code that ImageJ gives the resolution fields of a geometry in this unit. */
    static int resolutionUnit(String unit) {
        return unit.equals("inch") ? INCH : unit.equals("cm") ? CENTIMETRE : 1;
    }

    /** ImageJ takes the dots per inch of any picture that it opens for a calibration, and saves them as one. */
    private static boolean isPrintResolution(double pixel, String unit) {
        return unit.equals("inch")
                || (unit.equals("cm")
                        && USUAL_DOTS_PER_INCH.stream().anyMatch(dots -> Math.abs(2.54 / pixel - dots) < 0.05));
    }

    /** Returns the lines of a description for a stack that begins at a cell. ImageJ has no place for directions. */
    static String describe(Geometry geometry, Cell first) {
        StringBuilder lines = new StringBuilder("unit=");
        for (char c : (geometry.unit().isEmpty() ? "pixel" : geometry.unit()).toCharArray()) {
            lines.append(c >= ' ' && c <= '~' && c != '\\' ? c : String.format(Locale.ROOT, "\\u%04X", (int) c));
        }
        lines.append("\nspacing=").append(geometry.spacing(Axis.Z)).append('\n');
        if (geometry.direction(Axis.X).x() == 1
                && geometry.direction(Axis.Y).y() == 1
                && geometry.direction(Axis.Z).z() == 1) {
            Point origin = geometry.centre(first);
            lines.append("xorigin=").append(0 - origin.x() / geometry.spacing(Axis.X));
            lines.append("\nyorigin=").append(0 - origin.y() / geometry.spacing(Axis.Y));
            lines.append("\nzorigin=")
                    .append(0 - origin.z() / geometry.spacing(Axis.Z))
                    .append('\n');
        }
        return lines.toString();
    }

    private static double inUnit(double length, String ownUnit, String unit) {
        return ownUnit.isEmpty() ? length : LengthUnits.convert(length, unit(ownUnit), unit);
    }

    private static String unit(String escaped) {
        return LengthUnits.symbol(ESCAPE.matcher(escaped)
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16)))));
    }

    private static double number(Map<String, String> lines, String key, double whenAbsent) {
        Double number = Doubles.tryParse(lines.getOrDefault(key, ""));
        return number == null ? whenAbsent : number;
    }
}
