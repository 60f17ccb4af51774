package dev.voxwend.internal.io;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;

/** Otsu's method: the split of some values into dark and bright that leaves the least variance within the two. */
public final class Threshold {
    private Threshold() {}

    /**
     * Returns a round number above all the dark values, and no higher than any bright one.
     *
     * @param counts the number of cells for each of two or more finite values
     */
    public static double of(NavigableMap<Double, Long> counts) {
        double cells = 0;
        double sum = 0;
        for (Map.Entry<Double, Long> entry : counts.entrySet()) {
            cells += (double) entry.getValue();
            sum += entry.getKey() * (double) entry.getValue();
        }
        double darkCells = 0;
        double darkSum = 0;
        double best = -1;
        double lastDark = counts.firstKey();
        for (Map.Entry<Double, Long> entry : counts.headMap(counts.lastKey()).entrySet()) {
            darkCells += (double) entry.getValue();
            darkSum += entry.getKey() * (double) entry.getValue();
            double apart = (sum - darkSum) / (cells - darkCells) - darkSum / darkCells;
            double between = darkCells * (cells - darkCells) * apart * apart;
            if (between > best) {
                best = between;
                lastDark = entry.getKey();
            }
        }
        return roundest(lastDark, counts.tailMap(lastDark, false).firstKey());
    }

    /** Returns the number of fewest digits that is above one value and at most another. */
    private static double roundest(double above, double atMost) {
        if (above < 0 && atMost >= 0) {
            return 0;
        }
        BigDecimal middle = BigDecimal.valueOf(above / 2 + atMost / 2);
        for (int digits = 1; digits < 17; digits++) {
            for (RoundingMode way : List.of(RoundingMode.HALF_UP, RoundingMode.CEILING)) {
                double rounded = middle.round(new MathContext(digits, way)).doubleValue();
                if (rounded > above && rounded <= atMost) {
                    return rounded;
                }
            }
        }
        return atMost;
    }
}
