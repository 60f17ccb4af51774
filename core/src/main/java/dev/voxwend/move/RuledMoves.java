package dev.voxwend.move;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.grid.Cell;
import dev.voxwend.internal.math.Rounding;
import java.util.LinkedHashSet;
import java.util.Set;

/** Other moves as a {@link MoveRule} changes them. */
final class RuledMoves extends Moves {
    /** The sum of a route's dearer moves could overflow, and the route would seem not to exist. */
    private static final double GREATEST_COST = 1e290;

    private final Moves usual;
    private final MoveRule rule;
    private final Set<Cell> offsets;

    /** The factor that keeps the usual estimate below every cost that the rule may give. */
    private final double share;

    RuledMoves(Moves usual, MoveRule rule) {
        super(usual);
        this.usual = usual;
        this.rule = rule;
        offsets = new LinkedHashSet<>(rule.offsets());
        offsets.remove(new Cell(0, 0, 0));
        double declared = rule.leastShare();
        checkArgument(declared >= 0 && declared <= 1, "a rule's least share must be 0 to 1, not %s", declared);
        // An added move may go straight where the usual ones must zigzag.
        double shortcut = 1;
        for (Cell by : offsets) {
            double straight = usual.minCostPerLength() * length(by.x(), by.y(), by.z());
            straight = unitCost ? Math.min(straight, usual.leastCost()) : straight;
            double zigzag = usual.estimate(by.x(), by.y(), by.z());
            shortcut = straight < zigzag ? Math.min(shortcut, straight / zigzag) : shortcut;
        }
        share = declared * shortcut;
    }

    @Override
    public boolean canOccupy(int x, int y, int z) {
        return usual.canOccupy(x, y, z);
    }

    @Override
    public void forEachFrom(int x, int y, int z, Visitor visitor) {
        usual.forEachFrom(x, y, z, ruled(new Cell(x, y, z), 1, visitor));
        forEachAdded(x, y, z, 1, visitor);
    }

    @Override
    public void forEachInto(int x, int y, int z, Visitor visitor) {
        usual.forEachInto(x, y, z, ruled(new Cell(x, y, z), -1, visitor));
        forEachAdded(x, y, z, -1, visitor);
    }

    /** The sign is 1 for moves out of a cell, and -1 for moves into it. */
    private Visitor ruled(Cell here, int sign, Visitor visitor) {
        return (x, y, z, cost) -> {
            if (!offsets.contains(new Cell(sign * (x - here.x()), sign * (y - here.y()), sign * (z - here.z())))) {
                Cell far = new Cell(x, y, z);
                visitIfLegal(x, y, z, sign > 0 ? ask(here, far, cost) : ask(far, here, cost), visitor);
            }
        };
    }

    private void forEachAdded(int x, int y, int z, int sign, Visitor visitor) {
        for (Cell by : offsets) {
            int farX = x + sign * by.x();
            int farY = y + sign * by.y();
            int farZ = z + sign * by.z();
            if (canOccupy(farX, farY, farZ)) {
                double cost = sign > 0 ? cost(x, y, z, farX, farY, farZ) : cost(farX, farY, farZ, x, y, z);
                visitIfLegal(farX, farY, farZ, cost, visitor);
            }
        }
    }

    private static void visitIfLegal(int x, int y, int z, double cost, Visitor visitor) {
        if (cost != Double.POSITIVE_INFINITY) {
            visitor.visit(x, y, z, cost);
        }
    }

    @Override
    double costIfLegal(int x, int y, int z, int dx, int dy, int dz) {
        double cost = usual.costIfLegal(x, y, z, dx, dy, dz);
        boolean offered = cost != Double.POSITIVE_INFINITY
                || (offsets.contains(new Cell(dx, dy, dz)) && canOccupy(x + dx, y + dy, z + dz));
        return offered ? ask(new Cell(x, y, z), new Cell(x + dx, y + dy, z + dz), cost) : cost;
    }

    private double ask(Cell from, Cell to, double usualCost) {
        double cost = rule.cost(grid, from, to, usualCost);
        double least = estimate(to.x() - from.x(), to.y() - from.y(), to.z() - from.z());
        if (!(cost >= least * (1 - Rounding.GIVEN_NUMBER))) {
            throw new IllegalStateException("a move rule prices " + from + " to " + to + " at " + cost + ", below the "
                    + least + " that its MoveRule.leastShare allows");
        }
        if (cost > GREATEST_COST && cost != Double.POSITIVE_INFINITY) {
            throw new IllegalStateException("a move rule prices " + from + " to " + to + " at " + cost + ", above "
                    + GREATEST_COST + "; to forbid a move, return infinity");
        }
        return cost;
    }

    @Override
    public double estimate(int dx, int dy, int dz) {
        return share * usual.estimate(dx, dy, dz);
    }

    @Override
    StepKind kindOf(int x, int y, int z, int dx, int dy, int dz) {
        return usual.costIfLegal(x, y, z, dx, dy, dz) == Double.POSITIVE_INFINITY
                ? StepKind.RULE
                : usual.kindOf(x, y, z, dx, dy, dz);
    }

    @Override
    double minCostPerLength() {
        return share * usual.minCostPerLength();
    }
}
