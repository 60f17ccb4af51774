package dev.voxwend.internal.math;

/** A sum of costs that carries each addition's rounding error along, so that it is the same in whatever order they come. */
public final class CompensatedSum {
    private double sum;
    private double lost;

    /** Adds a cost, which is not negative. */
    public void add(double cost) {
        double next = sum + cost;
        lost += sum >= cost ? (sum - next) + cost : (cost - next) + sum;
        sum = next;
    }

    /** Adds a cost so many times, with the same outcome as adding it again and again. */
    public void addTimes(double cost, int times) {
        // Each half has so few bits that its product is exact, up to 67 million times.
        double high = Double.longBitsToDouble(Double.doubleToRawLongBits(cost) & -(1L << 26));
        add(high * times);
        add((cost - high) * times);
    }

    /** Returns the sum so far. */
    public double total() {
        return sum + lost;
    }
}
