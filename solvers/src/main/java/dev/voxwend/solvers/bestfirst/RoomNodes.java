package dev.voxwend.solvers.bestfirst;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.solvers.bestfirst.MeasuredRooms.Leg;
import dev.voxwend.solvers.collect.IntList;
import dev.voxwend.solvers.space.BytePages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The cells that can be reached from one of some places without entering another: its room. The ways out are noted. */
final class RoomNodes extends CellNodes {
    private final BytePages isPlace = new BytePages();
    private Collection<Cell> places = List.of();
    private @Nullable Cell origin;
    private @Nullable Cell wanted;
    private List<Leg> legs = new ArrayList<>();
    private int expanding;

    /** Whether a cell with one way out has no other way in, and so is on no leg. */
    private final boolean dropsDeadEnds;

    private final Box bounds;
    private final BitSet deadEnds = new BitSet();
    private final IntList inOrder = new IntList();
    private final BytePages waysOut = new BytePages();

    RoomNodes(Box bounds, boolean everyMoveGoesBothWays) {
        super(bounds);
        this.bounds = bounds;
        dropsDeadEnds = everyMoveGoesBothWays && bounds.cellCount() <= Integer.MAX_VALUE;
    }

    /** Keeps later floods out of the dead ends of the room that was just filled, which in a maze are most of it. */
    void dropDeadEnds() {
        // Each cell comes after the one that it was reached from, so a dead end is peeled from its tip.
        for (int i = inOrder.size() - 1; dropsDeadEnds && i > 0; i--) {
            int node = inOrder.get(i);
            if (waysOut.get(node) == 1) {
                deadEnds.set(indexOf(x(node), y(node), z(node)));
                waysOut.set(parents.get(node), waysOut.get(parents.get(node)) - 1);
            }
        }
    }

    /** Another query has other places, so other cells are dead ends. */
    void forgetDeadEnds() {
        deadEnds.clear();
    }

    private int indexOf(int x, int y, int z) {
        Cell min = bounds.min();
        return ((z - min.z()) * bounds.sizeY() + y - min.y()) * bounds.sizeX() + x - min.x();
    }

    /** Readies the next flood, which ends at one cell or, given none, fills the room. */
    void use(Collection<Cell> newPlaces, Cell from, @Nullable Cell end) {
        origin = from;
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
        inOrder.clear();
        for (Cell place : places) {
            isPlace.set(nodeAt(place.x(), place.y(), place.z()), 1);
        }
    }

    @Override
    void preparePage(int page) {
        super.preparePage(page);
        Arrays.fill(isPlace.page(page), (byte) 0);
        waysOut.page(page);
    }

    @Override
    boolean isEnd(int node, int x, int y, int z) {
        expanding = node;
        inOrder.add(node);
        waysOut.set(node, 0);
        return wanted != null && wanted.x() == x && wanted.y() == y && wanted.z() == z;
    }

    @Override
    public void visit(int x, int y, int z, double cost) {
        if (dropsDeadEnds && deadEnds.get(indexOf(x, y, z))) {
            return;
        }
        waysOut.set(expanding, waysOut.get(expanding) + 1);
        int node = nodeAt(x, y, z);
        if (isPlace.get(node) == 0) {
            search.reach(node, x, y, z, cost, 0);
        } else {
            Cell last = new Cell(x(expanding), y(expanding), z(expanding));
            legs.add(new Leg(Objects.requireNonNull(origin), last, new Cell(x, y, z), search.costSoFar() + cost));
        }
    }
}
