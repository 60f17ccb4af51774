package dev.voxwend.move;

import dev.voxwend.grid.Cell;

/** A user's rule, held to its contract. */
record OwnRule(StateRule rule) implements Tracker {
    /** The sum of a route's dearer moves could overflow, and the route would seem not to exist. */
    private static final double GREATEST_COST = 1e290;

    @Override
    public String name() {
        return rule.name();
    }

    @Override
    public long start(Mover mover, int x, int y, int z) {
        Cell at = new Cell(x, y, z);
        long state = rule.start(mover.grid, at);
        if (state < 0) {
            throw broken("starts at " + at + " in the state " + state + ", but a state must be zero or more");
        }
        return state;
    }

    @Override
    public long next(Mover mover, int x, int y, int z, long state, int toX, int toY, int toZ) {
        long after = rule.next(mover.grid, new Cell(x, y, z), state, new Cell(toX, toY, toZ));
        if (after < StateRule.FORBIDDEN) {
            throw broken("gives the state " + after + " at " + new Cell(toX, toY, toZ)
                    + ", but a state must be zero or more, or StateRule.FORBIDDEN");
        }
        return after;
    }

    @Override
    public double extraCost(Mover mover, int x, int y, int z, long state, int toX, int toY, int toZ, long after) {
        double cost = rule.extraCost(mover.grid, new Cell(x, y, z), state, new Cell(toX, toY, toZ));
        if (!(cost >= 0 && cost <= GREATEST_COST)) {
            throw broken("adds " + cost + " to the move from " + new Cell(x, y, z) + " to " + new Cell(toX, toY, toZ)
                    + ", but an extra cost must be from 0 to " + GREATEST_COST
                    + "; to forbid a move, return StateRule.FORBIDDEN from next");
        }
        return cost;
    }

    @Override
    public boolean mayEnd(Mover mover, int x, int y, int z, long state) {
        return rule.mayEnd(mover.grid, new Cell(x, y, z), state);
    }

    @Override
    public double handicap(long state, long other) {
        return rule.dominates(state, other) ? 0 : Double.POSITIVE_INFINITY;
    }

    @Override
    public String describe(long state) {
        return rule.describe(state);
    }

    double waitCost() {
        double cost = rule.waitCost();
        if (!(cost >= 0 && cost <= GREATEST_COST) && cost != Double.POSITIVE_INFINITY) {
            throw broken("waits at a cost of " + cost + ", which must be from 0 to " + GREATEST_COST + ", or infinity");
        }
        return cost;
    }

    /** Asks about a move again, and throws if the answer has changed. */
    void checkRepeats(Mover mover, Cell from, long state, Cell to, long after) {
        long again = rule.next(mover.grid, from, state, to);
        if (again != after && !mover.grid.isLazy()) {
            throw broken("answers " + after + " and then " + again + " for the same move, from " + from + " to " + to
                    + "; whatever it remembers must be in its state");
        }
    }

    /** Tries the rule's claim that one state dominates another on the end and the moves at one cell. */
    void checkDominance(Mover mover, Moves moves, Cell at, long better, long worse) {
        String claim = "says that the state " + better + " dominates " + worse + ", but ";
        if (rule.mayEnd(mover.grid, at, worse) && !rule.mayEnd(mover.grid, at, better)) {
            throw broken(claim + "only " + worse + " may end at " + at);
        }
        moves.forEachFrom(at.x(), at.y(), at.z(), (x, y, z, usual) -> {
            Cell to = new Cell(x, y, z);
            long afterWorse = rule.next(mover.grid, at, worse, to);
            if (afterWorse < 0) {
                return;
            }
            long afterBetter = rule.next(mover.grid, at, better, to);
            String move = "the move from " + at + " to " + to;
            if (afterBetter < 0) {
                throw broken(claim + "only " + worse + " allows " + move);
            }
            if (rule.extraCost(mover.grid, at, better, to) > rule.extraCost(mover.grid, at, worse, to)) {
                throw broken(claim + move + " costs more in " + better);
            }
            if (afterBetter != afterWorse && !rule.dominates(afterBetter, afterWorse)) {
                throw broken(claim + "after " + move + ", " + afterBetter + " does not dominate " + afterWorse);
            }
        });
    }

    private IllegalStateException broken(String how) {
        return new IllegalStateException("the state rule '" + rule.name() + "' " + how);
    }

    @Override
    public String toString() {
        return "the state rule '" + rule.name() + "'";
    }
}
