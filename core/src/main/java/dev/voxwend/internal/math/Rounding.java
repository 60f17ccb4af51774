package dev.voxwend.internal.math;

/**
 * Every allowance for rounding in a comparison of costs or lengths, from the smallest up.
 *
 * <p>A double has about 16 digits, and each addition may be wrong by half of the last one: 1.1e-16 of the sum. So two
 * routes that make the same moves in another order can have costs that differ in their last bits, and the more moves
 * lie between two costs that are compared, the wider the allowance must be. Each constant is a share of the cost, so
 * none depends on the unit of length. Each is as small as its use permits, because a real difference that is smaller
 * than the allowance goes unseen.
 */
public final class Rounding {
    /** What one more move can add to the difference between two sums that should be equal. */
    public static final double EACH_MOVE = 4e-16;

    /** For costs that are one or two additions apart, such as a cell's and its neighbour's. */
    public static final double FEW_MOVES = 2e-15;

    /** For costs that are some dozens of additions apart. A smaller gain is not worth searching again for. */
    public static final double SHORT_SUM = 1e-14;

    /**
     * For a cost or a length against a number that a user gave. Three cells of 0.1 must be within a radius of 0.3,
     * although as doubles they are a little more. It also covers a whole route that core has summed, since core corrects
     * for rounding as it adds.
     */
    public static final double GIVEN_NUMBER = 1e-12;

    /** How much all the near ties along a route of the fewest turns may add to its cost. */
    public static final double TIES_OF_A_ROUTE = 5e-11;

    /** For the costs of whole routes that were found in different ways. Two that differ by more really differ. */
    public static final double WHOLE_ROUTE = 1e-9;

    /**
     * For an algorithm's own plain sum, whose error may grow with each of a thousand million moves. A search goes this
     * far past a limit on cost, and core then decides by its own sum whether the route is within the limit.
     */
    public static final double LONGEST_SEARCH = 1e-6;

    private Rounding() {}
}
