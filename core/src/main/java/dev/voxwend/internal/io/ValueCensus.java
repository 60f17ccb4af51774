package dev.voxwend.internal.io;

import dev.voxwend.format.Problem;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Counts the values of a volume. Past some thousands of different ones, it keeps only the range of the rest. */
public final class ValueCensus {
    private static final int MOST_LISTED = 8;

    /** A volume of more values than this is taken for grey levels, and not for labels. */
    private static final int MOST_LABELS = 16;

    /** As many as samples of 16 bits can have. */
    private static final int MOST_COUNTED = 1 << 16;

    // A hash table with open addressing, at most half full. A count of 0 marks a free slot.
    private double[] values = new double[4 * MOST_LISTED];
    private long[] counts = new long[values.length];
    private int distinct;
    private long uncounted;
    /** The cells of the values that the table has no room for, by the upper half of their bits as floats. */
    private long[] roughCounts = {};

    private long total;
    private long zeros;
    private long notNumbers;
    private double lowest = Double.POSITIVE_INFINITY;
    private double highest = Double.NEGATIVE_INFINITY;

    /** Counts some cells of one value. */
    public void add(double value, long cells) {
        total += cells;
        if (Double.isNaN(value)) {
            notNumbers += cells;
        } else if (cells > 0) {
            zeros += value == 0 ? cells : 0;
            lowest = value < lowest ? value : lowest;
            highest = value > highest ? value : highest;
            count(value + 0.0, cells);
        }
    }

    /** Returns words such as {@code 0 (45%), 255 (55%)} or {@code 0 (2%) and others from 0 to 4095}. */
    public String summary() {
        StringJoiner parts = new StringJoiner(", ");
        if (distinct > MOST_LISTED) {
            String lead = zeros > 0 ? "0" + share(zeros) + " and others" : "many values";
            parts.add(lead + " from " + number(lowest) + " to " + number(highest));
        } else {
            Map<Double, Long> sorted = new TreeMap<>();
            for (int i = 0; i < values.length; i++) {
                if (counts[i] > 0) {
                    sorted.put(values[i], counts[i]);
                }
            }
            for (Map.Entry<Double, Long> entry : sorted.entrySet()) {
                parts.add(number(entry.getKey()) + share(entry.getValue()));
            }
        }
        if (notNumbers > 0) {
            parts.add("NaN" + share(notNumbers));
        }
        return parts.toString();
    }

    /** Adds the summary and the commonest values to the problem that was made from them. */
    public Problem describe(Problem problem) {
        return problem.withValueSummary(summary()).withCommonestValues(commonest());
    }

    /** Adds a threshold to the problem that was made from these values, if they are too many to be labels. */
    Problem suggestThreshold(Problem problem) {
        if (distinct <= MOST_LABELS) {
            return problem;
        }
        NavigableMap<Double, Long> finite = new TreeMap<>();
        for (int i = 0; i < values.length; i++) {
            // Rounding keeps the map small and the suggestion short.
            countIfFinite(
                    uncounted == 0 ? values[i] : rough(Float.floatToRawIntBits((float) values[i])), counts[i], finite);
        }
        for (int i = 0; i < roughCounts.length; i++) {
            countIfFinite(rough(i << Short.SIZE), roughCounts[i], finite);
        }
        return problem.withSuggestedThreshold(finite.size() > 1 ? Threshold.of(finite) : lowest / 2 + highest / 2);
    }

    private static double rough(int floatBits) {
        return Float.intBitsToFloat(floatBits & 0xFFFF0000);
    }

    private static void countIfFinite(double value, long cells, Map<Double, Long> counts) {
        if (cells > 0 && Double.isFinite(value)) {
            counts.put(value + 0.0, counts.getOrDefault(value + 0.0, 0L) + cells);
        }
    }

    long zeros() {
        return zeros;
    }

    /** Lists a value only if it has more cells than all the uncounted ones, so that none of those can be commoner. */
    private Map<Double, Long> commonest() {
        Map<Double, Long> commonest = new LinkedHashMap<>();
        while (commonest.size() < MOST_LISTED) {
            double value = Double.NaN;
            long most = commonest.containsKey(value) ? 0 : notNumbers;
            for (int i = 0; i < values.length; i++) {
                boolean better = counts[i] > most || (counts[i] == most && most > 0 && values[i] < value);
                if (better && !commonest.containsKey(values[i])) {
                    value = values[i];
                    most = counts[i];
                }
            }
            if (most <= uncounted) {
                break;
            }
            commonest.put(value, most);
        }
        return commonest;
    }

    private void count(double value, long cells) {
        int slot = slotOf(value);
        if (counts[slot] > 0) {
            counts[slot] += cells;
        } else if (distinct == MOST_COUNTED) {
            roughCounts = uncounted == 0 ? new long[1 << Short.SIZE] : roughCounts;
            roughCounts[Float.floatToRawIntBits((float) value) >>> Short.SIZE] += cells;
            uncounted += cells;
        } else {
            values[slot] = value;
            counts[slot] = cells;
            if (2 * ++distinct > values.length) {
                grow();
            }
        }
    }

    private int slotOf(double value) {
        int mask = values.length - 1;
        int slot =
                (int) ((Double.doubleToRawLongBits(value) * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(mask));
        while (counts[slot] > 0 && values[slot] != value) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        double[] oldValues = values;
        long[] oldCounts = counts;
        values = new double[2 * oldValues.length];
        counts = new long[values.length];
        for (int i = 0; i < oldValues.length; i++) {
            if (oldCounts[i] > 0) {
                int slot = slotOf(oldValues[i]);
                values[slot] = oldValues[i];
                counts[slot] = oldCounts[i];
            }
        }
    }

    private String share(long cells) {
        long percent = Math.round(100.0 * cells / total);
        return " (" + (percent == 0 ? "<1" : percent == 100 && cells < total ? ">99" : Long.toString(percent)) + "%)";
    }

    private static String number(double value) {
        if (Math.abs(value) < 1e15 && value == Math.rint(value)) {
            return Long.toString((long) value);
        }
        boolean moderate = Math.abs(value) > 1e-7 && Math.abs(value) < 1e15;
        return moderate ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString() : Double.toString(value);
    }
}
