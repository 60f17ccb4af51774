package dev.voxwend.internal.io;

import dev.voxwend.format.ReadOptions;
import org.jspecify.annotations.Nullable;

/** The one place where a stored sample becomes a value, and the value a cell: open or blocked, its weight and its type. */
public final class CellRule {
    private final ReadOptions options;
    private final double slope;
    private final double intercept;
    private final @Nullable Double noData;

    private CellRule(ReadOptions options, double slope, double intercept, @Nullable Double noData) {
        this.options = options;
        this.slope = slope;
        this.intercept = intercept;
        this.noData = noData;
    }

    /** Returns the rule that takes each sample as it is stored. */
    public static CellRule of(ReadOptions options) {
        return new CellRule(options, 1, 0, null);
    }

    /** Takes {@code stored * factor + offset} as the value. */
    public CellRule scaled(double factor, double offset) {
        return new CellRule(options, factor, offset, noData);
    }

    /** Blocks the cells that store this marker of missing data, whatever the user selects. */
    public CellRule withNoData(double marker) {
        return new CellRule(options, slope, intercept, marker);
    }

    /** Returns the user's options. */
    public ReadOptions options() {
        return options;
    }

    /** Returns the value as a person would write it, without the noise of a 32-bit sample or factor. */
    double value(SampleType type, double stored) {
        double exact = scale(stored);
        if (type != SampleType.FLOAT32 && !isScaled()) {
            return exact;
        }
        double single = (float) exact;
        double decimal = ShortDecimals.of(single);
        return decimal == single ? exact : decimal;
    }

    boolean isOpen(SampleType type, double stored) {
        if (isMissing(type, stored)) {
            return false;
        }
        double exact = scale(stored);
        if (options.isOpen(exact)) {
            return true;
        }
        double meant = value(type, stored);
        return meant != exact && options.isOpen(meant);
    }

    /** A legend may open a cell whose value is no weight, and it then weighs 1. */
    double weight(double stored) {
        double exact = scale(stored);
        return exact > 0 && exact < Double.POSITIVE_INFINITY ? options.weightOf(exact) : 1;
    }

    int cellType(SampleType type, double stored) {
        if (isMissing(type, stored)) {
            return 0;
        }
        int meant = options.typeOf(value(type, stored));
        return meant != 0 ? meant : options.typeOf(scale(stored));
    }

    boolean isMissing(SampleType type, double stored) {
        if (noData == null) {
            return false;
        }
        double marker = type == SampleType.FLOAT32 ? noData.floatValue() : noData.doubleValue();
        return stored == marker || (Double.isNaN(stored) && Double.isNaN(marker));
    }

    boolean marksZeroAsMissing() {
        return noData != null && noData == 0;
    }

    private double scale(double stored) {
        return isScaled() ? stored * slope + intercept : stored;
    }

    private boolean isScaled() {
        return slope != 1 || intercept != 0;
    }
}
