package dev.voxwend.solvers.campaign;

import static dev.voxwend.solvers.campaign.Referee.expect;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Feature;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Holds {@code Moves} itself to the reference, at every cell and whether or not a shortest route goes there. */
final class MovesAudit {
    private static final int MOST_CELLS = 5000;

    /** The plainest moves are the commonest in a campaign, and every solver checks them too. */
    private static final int MOST_PLAIN_CELLS = 300;

    /** Stands among the methods, so that its failures are shrunk and printed like theirs. */
    static final Method METHOD = new Method("moves", Set.of(), Method.Shows.RESULTS, (grid, movement) -> null);

    private final ReferenceMoves reference;
    private final World world;
    private final Moves moves;
    private final boolean plain;
    private final Cell goal;
    private final List<GoalAudit> goalAudits;

    MovesAudit(Reference reference, Grid grid, List<Request> requests) {
        this.reference = reference.moves;

        world = reference.world;
        moves = Moves.on(grid, reference.movement);
        plain = Set.of(Feature.MOVES_18, Feature.MOVES_26).containsAll(Feature.neededBy(grid, reference.movement));
        goal = requests.get(0).goals.get(0);
        goalAudits = requests.stream()
                .filter(request ->
                        request == requests.get(0) || request.shape != Request.Shape.CELLS || request.goals.size() > 4)
                .limit(4)
                .map(request -> new GoalAudit(reference, moves, request))
                .toList();
    }

    /** Returns how many cells were checked. */
    int run() {
        int count = world.cells.length > (plain ? MOST_PLAIN_CELLS : MOST_CELLS) ? 0 : world.cells.length;
        for (int index = 0; index < count; index++) {
            Cell cell = world.cell(index);
            Cell at = world.toGrid(cell);
            boolean occupied = reference.canOccupy(index);
            expect(
                    moves.canOccupy(at.x(), at.y(), at.z()) == occupied,
                    () -> "the mover " + (occupied ? "can" : "cannot") + " be at " + cell);
            if (occupied) {
                checkList(cell, false, moves::forEachFrom);
                checkList(cell, true, moves::forEachInto);
                checkList(cell, true, moves.reversed()::forEachFrom);
                checkList(cell, false, moves.reversed()::forEachInto);
                checkSingleMoves(cell);
                checkFeet(index);

                reference.mover.forEachFrom(index, (to, cost, kind) -> checkMove(cell, world.cell(to), kind));
            }
        }
        if (count > 0) {
            goalAudits.forEach(GoalAudit::run);
        }
        return count;
    }

    /** A walker's feet are where the reference has them, and an entity that stands just so is at that place. */
    private void checkFeet(int index) {
        if (reference.walker == null) {
            return;
        }
        Movement movement = reference.cells.movement;
        Axis up = movement.up().orElseThrow();
        Cell at = world.toGrid(world.cell(index));
        ReferenceColumn.Place place = reference.walker.place(index);
        double feet = up.pick(at.x(), at.y(), at.z()) + place.level() / 16.0 - place.height();
        expect(
                moves.feetHeight(at.x(), at.y(), at.z()).orElseThrow() == feet,
                () -> "at " + world.cell(index) + " the feet are not at " + feet);
        double[] soles = Stream.of(Axis.values())
                .mapToDouble(
                        axis -> axis == up ? feet : axis.pick(at.x(), at.y(), at.z()) + movement.agentSize(axis) / 2.0)
                .toArray();
        Optional<Cell> found = moves.placeOf(soles[0], soles[1], soles[2]);
        expect(
                found.equals(Optional.of(at)) || place.level() < 0,
                () -> "an entity at " + world.cell(index) + " is placed at " + found.map(world::fromGrid));
    }

    private interface Lister {
        void list(int x, int y, int z, Moves.Visitor visitor);
    }

    private void checkList(Cell cell, boolean into, Lister lister) {
        Map<Cell, Double> listed = new HashMap<>();
        Moves.Visitor visitor = (x, y, z, cost) -> listed.merge(world.fromGrid(new Cell(x, y, z)), cost, Math::min);
        Cell at = world.toGrid(cell);
        lister.list(at.x(), at.y(), at.z(), visitor);
        MoveTable table = reference.table(into);
        int index = world.index(cell);
        for (int move = table.first[index]; move < table.first[index + 1]; move++) {
            listed.putIfAbsent(world.cell(table.farEnds[move]), ReferenceMoves.ILLEGAL);
        }
        // Whether a link from a cell to itself is a move makes no difference.
        listed.remove(cell);
        listed.forEach((other, cost) -> {
            double right = into ? reference.cost(other, cell) : reference.cost(cell, other);
            expect(
                    Reference.isClose(cost, right),
                    () -> "among the moves " + (into ? "into " : "out of ") + cell + ", that with " + other + " costs "
                            + cost + ", not " + right);
        });
    }

    /** Asks about a share of the cells around, which differs from cell to cell, since most of them are no move away. */
    private void checkSingleMoves(Cell from) {
        for (int offset = world.index(from) % 11; offset < 7 * 7 * 7; offset += 11) {
            checkCost(
                    from,
                    new Cell(from.x() + offset % 7 - 3, from.y() + offset / 7 % 7 - 3, from.z() + offset / 49 - 3));
        }
    }

    private double checkCost(Cell from, Cell to) {
        Cell a = world.toGrid(from);
        Cell b = world.toGrid(to);
        double cost = moves.cost(a.x(), a.y(), a.z(), b.x(), b.y(), b.z());
        double right = reference.cost(from, to);
        expect(
                Reference.isClose(cost, right) || from.equals(to),
                () -> "by itself, " + from + " to " + to + " costs " + cost + ", not " + right);
        return right;
    }

    private void checkMove(Cell from, Cell to, String kind) {
        double cost = checkCost(from, to);
        if (from.equals(to)) {
            return;
        }
        Cell a = world.toGrid(from);
        Cell b = world.toGrid(to);
        String told = moves.kind(a.x(), a.y(), a.z(), b.x(), b.y(), b.z()).toString();
        expect(
                told.equals(kind) || kind.equals(ReferenceMover.ANY_KIND),
                () -> from + " to " + to + " is a " + told + " step, not " + kind);
        expect(
                Reference.isAtMost(moves.minCost(), cost) && Reference.isAtMost(cost, moves.maxCost()),
                () -> from + " to " + to + " costs " + cost + ", outside " + moves.minCost() + " to "
                        + moves.maxCost());
        checkConsistent(from, to, cost, estimate(from), estimate(to));
        Moves back = moves.reversed();
        expect(
                Reference.isClose(back.cost(b.x(), b.y(), b.z(), a.x(), a.y(), a.z()), cost)
                        && back.kind(b.x(), b.y(), b.z(), a.x(), a.y(), a.z())
                                .toString()
                                .equals(told)
                        && Reference.isAtMost(back.minCost(), cost)
                        && Reference.isAtMost(cost, back.maxCost()),
                () -> "taken backwards, " + from + " to " + to + " is another move");
        checkConsistent(to, from, cost, backEstimate(to), backEstimate(from));
    }

    private double backEstimate(Cell from) {
        return moves.reversed().estimate(goal.x() - from.x(), goal.y() - from.y(), goal.z() - from.z());
    }

    static void checkConsistent(Cell from, Cell to, double cost, double before, double after) {
        expect(
                Reference.isAtMost(before, cost + after),
                () -> "from " + from + " to " + to + " at " + cost + ", an estimate falls from " + before + " to "
                        + after);
    }

    private double estimate(Cell from) {
        return moves.estimate(goal.x() - from.x(), goal.y() - from.y(), goal.z() - from.z());
    }
}
