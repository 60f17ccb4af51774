package dev.voxwend.viewer;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;

/** The different weights in a picture, rising. Shading by rank among them lets no huge weight hide the others. */
final class WeightScale {
    /** Each takes eight bytes of a page. More than this are rounded to three digits. */
    static final int MOST_EXACT = 250_000;

    private final boolean exact;
    private final double[] values;

    /** Takes the weights of the cells, with NaN for a wall. */
    WeightScale(Supplier<DoubleStream> weights) {
        Set<Double> different = different(weights.get());
        exact = different.size() <= MOST_EXACT;
        values = (exact ? different : different(weights.get().map(WeightScale::rounded)))
                .stream().mapToDouble(Double::doubleValue).sorted().toArray();
    }

    boolean isExact() {
        return exact;
    }

    double[] values() {
        return values.clone();
    }

    int size() {
        return values.length;
    }

    /** Returns a weight's index among the values, or -1 for NaN. */
    int rank(double weight) {
        return Double.isNaN(weight) ? -1 : Arrays.binarySearch(values, exact ? weight : rounded(weight));
    }

    private static Set<Double> different(DoubleStream weights) {
        Set<Double> seen = new HashSet<>();
        weights.filter(weight -> !Double.isNaN(weight))
                .takeWhile(weight -> seen.size() <= MOST_EXACT)
                .forEach(seen::add);
        return seen;
    }

    private static double rounded(double weight) {
        double unit = Math.pow(10, Math.floor(Math.log10(weight)) - 2);
        return Math.rint(weight / unit) * unit;
    }
}
