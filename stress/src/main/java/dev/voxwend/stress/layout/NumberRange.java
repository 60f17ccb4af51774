package dev.voxwend.stress.layout;

/** The whole numbers from one to another, both included. */
record NumberRange(long min, long max) {
    /** Stands for the upper end of a range such as {@code 1..}, which has none. */
    static final long ENDLESS = Long.MAX_VALUE;

    static final NumberRange ONE = new NumberRange(1, 1);

    // A number without an upper limit is kept within what a program's 32-bit integer can add to.
    private static final long LARGEST_GUESS = 1_000_000_000;

    boolean contains(long number) {
        return min <= number && number <= max;
    }

    /** Returns the nearest number that may be generated. */
    long nearest(long number) {
        return Math.max(min, Math.min(number, max == ENDLESS ? LARGEST_GUESS : max));
    }

    long largest() {
        return nearest(Long.MAX_VALUE);
    }

    @Override
    public String toString() {
        return min == max ? Long.toString(min) : max == ENDLESS ? "at least " + min : "from " + min + " to " + max;
    }
}
