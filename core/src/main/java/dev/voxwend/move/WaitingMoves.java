package dev.voxwend.move;

/** Other moves, and besides them a step that stays where it is. Only a state can make that worth taking. */
final class WaitingMoves extends Moves {
    private final Moves usual;
    private final double cost;

    WaitingMoves(Moves usual, double cost) {
        super(usual);
        this.usual = usual;
        this.cost = cost;
    }

    @Override
    public boolean canOccupy(int x, int y, int z) {
        return usual.canOccupy(x, y, z);
    }

    @Override
    public void forEachFrom(int x, int y, int z, Visitor visitor) {
        visitor.visit(x, y, z, cost);
        usual.forEachFrom(x, y, z, visitor);
    }

    @Override
    public void forEachInto(int x, int y, int z, Visitor visitor) {
        visitor.visit(x, y, z, cost);
        usual.forEachInto(x, y, z, visitor);
    }

    @Override
    double costIfLegal(int x, int y, int z, int dx, int dy, int dz) {
        return (dx | dy | dz) == 0 ? cost : usual.costIfLegal(x, y, z, dx, dy, dz);
    }

    @Override
    StepKind kindOf(int x, int y, int z, int dx, int dy, int dz) {
        return (dx | dy | dz) == 0 ? StepKind.WAIT : usual.kindOf(x, y, z, dx, dy, dz);
    }

    @Override
    public double estimate(int dx, int dy, int dz) {
        return usual.estimate(dx, dy, dz);
    }

    @Override
    Target targetOf(Goal goal) {
        return usual.targetOf(goal);
    }
}
