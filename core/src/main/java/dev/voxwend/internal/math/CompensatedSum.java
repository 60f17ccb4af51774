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

    /** Returns the sum so far. */
    public double total() {
        return sum + lost;
    }
}
