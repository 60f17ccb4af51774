package dev.voxwend.volumes.tiff;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import dev.voxwend.format.FormatException;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.internal.io.CellRule;
import dev.voxwend.internal.io.NumberText;
import dev.voxwend.internal.io.SampleType;
import dev.voxwend.internal.text.Wording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * What a page says of the values that its samples stand for.
 *
 * @param polynomial the coefficients by which ImageJ turns a sample into a value, lowest power first, or none
 * @param shift what ImageJ adds to a sample first, since it holds signed ones as unsigned
 * @param clipsAtZero whether a negative result counts as 0
 * @param noData the sample by which GDAL marks a cell that was not measured
 */
record SampleMeaning(List<Double> polynomial, int shift, boolean clipsAtZero, OptionalDouble noData) {
    /** ImageJ's functions 0 to 3 are the polynomials of degree 1 to 4. */
    private static final int MOST_DEGREE = 4;

    static SampleMeaning of(PageLayout page) throws IOException {
        String description = page.directory.text(TiffTag.IMAGE_DESCRIPTION);
        // ImageJ calibrates no samples of 32 bits.
        boolean mayBeCalibrated = description.startsWith("ImageJ=") && page.type.bytes() <= 2;
        Map<String, String> lines = mayBeCalibrated ? ImageJCalibration.linesOf(description) : Map.of();
        return new SampleMeaning(
                lines.containsKey("cf") ? polynomial(lines, page.directory) : List.of(),
                page.type == SampleType.INT16 ? -Short.MIN_VALUE : 0,
                "true".equals(lines.get("zeroclip")),
                noData(page.directory));
    }

    CellRule rule(ReadOptions options) {
        CellRule rule = polynomial.isEmpty()
                ? CellRule.of(options)
                : CellRule.of(options).calibrated(this::valueOf);
        return noData.isPresent() ? rule.withNoData(noData.getAsDouble()) : rule;
    }

    /** Returns the sample of the cells in a tile that the file leaves out. */
    double background() {
        return noData.orElse(0);
    }

    private double valueOf(double stored) {
        double value = 0;
        for (int power = polynomial.size() - 1; power >= 0; power--) {
            value = value * (stored + shift) + polynomial.get(power);
        }
        return clipsAtZero ? Math.max(0, value) : value;
    }

    private static List<Double> polynomial(Map<String, String> lines, ImageDirectory page) throws FormatException {
        Integer function = Ints.tryParse(lines.getOrDefault("cf", ""));
        if (function == null || function < 0 || function >= MOST_DEGREE) {
            throw page.fault("has values that ImageJ calibrates by a function other than a polynomial;"
                    + " apply it with Image > Type > 32-bit, and save the stack again");
        }
        List<Double> coefficients = new ArrayList<>();
        for (int power = 0; power <= function + 1; power++) {
            Double coefficient = Doubles.tryParse(lines.getOrDefault("c" + power, ""));
            if (coefficient == null) {
                throw page.fault("has a calibration of its values that lacks the number c" + power);
            }
            coefficients.add(coefficient);
        }
        return coefficients;
    }

    private static OptionalDouble noData(ImageDirectory page) throws IOException {
        String text = page.text(TiffTag.GDAL_NODATA).strip();
        if (text.isEmpty()) {
            return OptionalDouble.empty();
        }
        Double value = NumberText.parse(text);
        if (value == null) {
            throw page.fault("has " + Wording.quote(text) + " as its no-data value; expected a number");
        }
        return OptionalDouble.of(value);
    }
}
