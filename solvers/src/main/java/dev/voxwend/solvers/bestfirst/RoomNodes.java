package dev.voxwend.solvers.bestfirst;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.solvers.space.BytePages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cells that can be reached from one of some places without entering another: its room. The ways out are noted. */
final class RoomNodes extends CellNodes {
    private final BytePages isPlace = new BytePages();
    private Collection<Cell> places = List.of();
    private @Nullable Cell wanted;
    private List<Leg> legs = new ArrayList<>();
    private int expanding;

    RoomNodes(Box bounds) {
        super(bounds);
    }

    /** Readies the next flood, which ends at one cell or, given none, fills the room. */
    void use(Collection<Cell> newPlaces, @Nullable Cell end) {
        places = newPlaces;
        wanted = end;
    }

    /** Returns the ways out of the room that was last filled. */
    List<Leg> legs() {
        return legs;
    }

    /** Adds the cells of the way to the wanted one, from there backwards and without the place where it began. */
    void addWayTo(Cell end, List<Cell> cells) {
        for (int node = nodeAt(end.x(), end.y(), end.z()); parents.get(node) != NONE; node = parents.get(node)) {
            cells.add(new Cell(x(node), y(node), z(node)));
        }
    }

    @Override
    void clear() {
        super.clear();
        legs = new ArrayList<>();
        for (Cell place : places) {
            isPlace.set(nodeAt(place.x(), place.y(), place.z()), 1);
        }
    }

    @Override
    void preparePage(int page) {
        super.preparePage(page);
        Arrays.fill(isPlace.page(page), (byte) 0);
    }

    @Override
    boolean isEnd(int node, int x, int y, int z) {
        expanding = node;
        return wanted != null && wanted.x() == x && wanted.y() == y && wanted.z() == z;
    }

    @Override
    public void visit(int x, int y, int z, double cost) {
        int node = nodeAt(x, y, z);
        if (isPlace.get(node) == 0) {
            search.reach(node, x, y, z, cost, 0);
        } else {
            Cell last = new Cell(x(expanding), y(expanding), z(expanding));
            legs.add(new Leg(last, new Cell(x, y, z), search.costSoFar() + cost));
        }
    }

    /**
     * The cheapest way from one place into another by a certain last move, which is the only one that a rule can mind.
     *
     * @param last the cell that the last move leaves
     */
    record Leg(Cell last, Cell place, double cost) {}
}
