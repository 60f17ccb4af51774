package dev.voxwend.internal.io;

import dev.voxwend.format.ReadOptions;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The one place where a stored sample becomes a value, and the value a cell: open or blocked, its weight and its type. */
public final class CellRule {
    /** Twice the relative error of a number that was stored as a 32-bit float. */
    private static final double SINGLE_ERROR = 0x1p-23;

    private final ReadOptions options;
    private final @Nullable DoubleUnaryOperator scale;
    private final @Nullable Double noData;

    private CellRule(ReadOptions options, @Nullable DoubleUnaryOperator scale, @Nullable Double noData) {
        this.options = options;
        this.scale = scale;
        this.noData = noData;
    }

    /** Returns the rule that takes each sample as it is stored. */
    public static CellRule of(ReadOptions options) {
        return new CellRule(options, null, null);
    }

    /**
     * Takes {@code stored * factor + offset} as the value. Headers keep those two as 32-bit floats, so that 255 times
     * a 255th comes to 1.00000006. A result that misses a whole number by no more than that error is the whole number.
     */
    public CellRule scaled(double factor, double offset) {
        if (factor == 1 && offset == 0) {
            return this;
        }
        return calibrated(stored -> {
            double value = stored * factor + offset;
            double error = (Math.abs(stored * factor) + Math.abs(offset)) * SINGLE_ERROR;
            return Math.abs(value - Math.rint(value)) <= Math.min(error, Math.abs(factor) / 4)
                    ? Math.rint(value)
                    : value;
        });
    }

    /** Takes a function of the stored sample as the value. */
    public CellRule calibrated(DoubleUnaryOperator function) {
        return new CellRule(options, function, noData);
    }

    /** Blocks the cells that store this marker of missing data, whatever the user selects. */
    public CellRule withNoData(double marker) {
        return new CellRule(options, scale, marker);
    }

    /** Returns the user's options. */
    public ReadOptions options() {
        return options;
    }

    /** Returns the value as a person would write it, without the noise of a 32-bit sample or factor. */
    double value(SampleType type, double stored) {
        double exact = scale(stored);
        if (type != SampleType.FLOAT32 && (scale == null || type.bytes() > 2)) {
            return exact;
        }
        return ShortDecimals.of((float) exact);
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

    /** Returns whether a sample is read as a weight, cannot be one, and has not been given another meaning. */
    boolean isBadWeight(SampleType type, double stored) {
        return options.readsWeights()
                && !(scale(stored) >= 0)
                && !isMissing(type, stored)
                && cellType(type, stored) == 0;
    }

    boolean marksZeroAsMissing() {
        return noData != null && noData == 0;
    }

    private double scale(double stored) {
        return scale == null ? stored : scale.applyAsDouble(stored);
    }
}
