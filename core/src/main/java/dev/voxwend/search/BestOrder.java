package dev.voxwend.search;

import java.util.ArrayList;
import java.util.List;

/**
 * Finds the cheapest order in which to visit some places, by Held and Karp's dynamic programme: for each set of places
 * and each of them, the least cost of visiting the set and ending there. That is 2ⁿn² steps, which it takes a few at a
 * time so that a search can be stopped or sliced.
 */
final class BestOrder {
    static final int MOST_PLACES = 16;

    private static final int SETS_AT_ONCE = 256;

    private final int count;

    /** The cost of each leg, by its end and then its beginning. */
    private final double[][] into;

    private final double[] least;
    private int nextSet = 1;

    BestOrder(int count, Legs legs) {
        this.count = count;
        into = new double[count + 1][count + 1];
        for (int to = 0; to <= count; to++) {
            for (int from = 0; from <= count; from++) {
                into[to][from] = legs.cost(from, to);
            }
        }
        least = new double[count * (1 << count)];
    }

    /** Works on, and returns whether the order is known. */
    boolean advance() {
        for (int end = Math.min(1 << count, nextSet + SETS_AT_ONCE); nextSet < end; nextSet++) {
            for (int rest = nextSet; rest != 0; rest &= rest - 1) {
                int last = Integer.numberOfTrailingZeros(rest);
                int before = nextSet ^ 1 << last;
                least[nextSet * count + last] =
                        before == 0 ? into[last][count] : costBy(before, bestLast(before, last), last);
            }
        }
        return nextSet == 1 << count;
    }

    /** Returns the places in their best order, or none if every order has a leg without a route. */
    List<Integer> order() {
        List<Integer> order = new ArrayList<>();
        int next = count;
        for (int set = (1 << count) - 1; set != 0; set ^= 1 << next) {
            int last = bestLast(set, next);
            if (costBy(set, last, next) == Double.POSITIVE_INFINITY) {
                return List.of();
            }
            order.add(0, last);
            next = last;
        }
        return order;
    }

    /** Returns the place of a set that is best visited last, before going on to another. */
    private int bestLast(int set, int next) {
        int best = Integer.numberOfTrailingZeros(set);
        double cheapest = Double.POSITIVE_INFINITY;
        for (int rest = set; rest != 0; rest &= rest - 1) {
            int last = Integer.numberOfTrailingZeros(rest);
            double cost = costBy(set, last, next);
            if (cost < cheapest) {
                cheapest = cost;
                best = last;
            }
        }
        return best;
    }

    private double costBy(int set, int last, int next) {
        return least[set * count + last] + into[next][last];
    }

    /** Prices the legs. The number after the last place's stands for the start as {@code from}, and the goal as {@code to}. */
    interface Legs {
        double cost(int from, int to);
    }
}
