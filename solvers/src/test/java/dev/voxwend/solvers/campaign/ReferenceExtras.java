package dev.voxwend.solvers.campaign;

import dev.voxwend.grid.Cell;
import dev.voxwend.move.Link;
import java.util.LinkedHashMap;
import java.util.Map;

/** A mover's moves as the user's rules leave them, one rule after another, and then the links, which no rule sees. */
final class ReferenceExtras implements ReferenceMover {
    private final ReferenceMover usual;
    private final ReferenceCells cells;
    private final World world;
    private final double leastWeight;

    private record Move(double cost, String kind) {}

    ReferenceExtras(ReferenceMover usual, ReferenceCells cells) {
        this.usual = usual;
        this.cells = cells;
        world = cells.world;
        leastWeight = new LiveWorld(world).grid.minWeight();
    }

    @Override
    public boolean canOccupy(int index) {
        return usual.canOccupy(index);
    }

    @Override
    public void forEachFrom(int index, Visitor visitor) {
        Cell from = world.cell(index);
        Map<Cell, Move> moves = new LinkedHashMap<>();
        usual.forEachFrom(index, (to, cost, kind) -> moves.put(world.cell(to), new Move(cost, kind)));
        Map<Cell, Move> unruled = Map.copyOf(moves);
        for (SampleRule rule : world.rules) {
            for (Cell offset : rule.offsets()) {
                Cell to = new Cell(from.x() + offset.x(), from.y() + offset.y(), from.z() + offset.z());
                if (canOccupy(to)) {
                    // A move that one rule forbids and the next restores may be called either.
                    moves.putIfAbsent(
                            to, new Move(ReferenceMoves.ILLEGAL, unruled.containsKey(to) ? ANY_KIND : "rule"));
                }
            }
            moves.replaceAll((to, move) ->
                    new Move(rule.cost(from, to, move.cost(), cells.moveLength(from, to) * leastWeight), move.kind()));
            moves.values().removeIf(move -> move.cost() == ReferenceMoves.ILLEGAL);
        }
        for (Link link : world.links) {
            if (link.from().equals(from) && canOccupy(link.to())) {
                moves.merge(link.to(), new Move(link.cost(), "link"), ReferenceExtras::cheaper);
            }
        }
        moves.forEach((to, move) -> visitor.visit(world.index(to), move.cost(), move.kind()));
    }

    private static Move cheaper(Move one, Move other) {
        if (Reference.isClose(one.cost(), other.cost())) {
            return new Move(Math.min(one.cost(), other.cost()), ANY_KIND);
        }
        return one.cost() < other.cost() ? one : other;
    }

    private boolean canOccupy(Cell cell) {
        return world.contains(cell.x(), cell.y(), cell.z()) && canOccupy(world.index(cell));
    }
}
