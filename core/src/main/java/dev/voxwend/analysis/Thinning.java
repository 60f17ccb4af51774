package dev.voxwend.analysis;

/**
 * Wears the open space away from the walls inward, taking only cells whose loss changes no topology. What is left is the
 * core: one cell of a tree, the middle of each loop, and a shell around each cavity.
 *
 * <p>Each cell that goes drains into the widest neighbour that is still there. The drains run up to the middle of a vessel
 * and then along it, so every possible branch is a chain of drains, and {@link BranchGrowth} only has to choose among them.
 */
final class Thinning {
    private static final int CELLS_AT_ONCE = 32;
    private static final float MUCH_NARROWER = 0.75f;

    /** Among cells about equally wide, a spared one is on the line that will stay. Draining there keeps chains off its side. */
    private static final float FAVOUR_TO_SPARED = 1.05f;

    /** In place of a drain: the cell has had its turn and was needed then. The loss of a neighbour may free it. */
    private static final byte SPARED = -1;

    private static final int DIRECTION_BITS = 5;

    final OpenCells cells;
    final float[] radii;

    /** By rank, the length of the longest chain of drains that leads to a cell, and the direction that it comes from. */
    private final float[] reach;

    private final byte[] sources;

    /** By rank, the direction in which a cell drains, plus one. */
    private final byte[] drains;

    private final long[] left;

    /** For each direction, the number of longer steps and then the direction itself. Of equally wide cells, the greatest wins. */
    private final int[] preferences = new int[Neighbourhood.SIZE];

    private final IntStack freed = new IntStack();
    private int spareCount;

    Thinning(OpenCells cells, float[] radii) {
        this.cells = cells;
        this.radii = radii;
        reach = new float[cells.count];
        sources = new byte[cells.count];
        drains = new byte[cells.count];
        left = cells.bits.clone();
        for (int direction = 0; direction < Neighbourhood.SIZE; direction++) {
            preferences[direction] = direction;
            for (float step : cells.steps) {
                preferences[direction] += step > cells.steps[direction] ? 1 << DIRECTION_BITS : 0;
            }
        }
    }

    /** Thins, and returns the cells of the core. The array that is lent must have room for every open cell. */
    int[] run(int[] order, Progress progress) {
        RadiusOrder.fill(order, cells, radii);
        for (int first = 0; first < order.length; first += CELLS_AT_ONCE) {
            progress.at(first, order.length);
            takeTurns(order, first, Math.min(order.length, first + CELLS_AT_ONCE));
        }
        // Only a cell that was spared at its turn can be left, and those have been moved to the front.
        IntStack core = new IntStack();
        for (int i = spareCount - 1; i >= 0; i--) {
            if (OpenCells.has(left, order[i])) {
                core.push(order[i]);
            }
        }
        return core.toArray();
    }

    /** Lets a cell drain into a neighbour. All that drains into the cell must have done so before. */
    void drain(int place, int direction) {
        drain(place, cells.rank(place), direction);
    }

    private void drain(int place, int rank, int direction) {
        int into = cells.rank(place + cells.offsets[direction]);
        drains[rank] = (byte) (direction + 1);
        float chain = reach[rank] + cells.steps[direction];
        int source = Neighbourhood.opposite(direction);
        if (chain > reach[into] || (chain == reach[into] && source < sources[into])) {
            reach[into] = chain;
            sources[into] = (byte) source;
        }
    }

    /** Returns the length of the longest chain that leads to a cell. */
    float reach(int place) {
        return reach[cells.rank(place)];
    }

    /** Returns the direction that this chain comes from, or -1 if nothing drains into the cell. */
    int source(int place) {
        int rank = cells.rank(place);
        return reach[rank] > 0 ? sources[rank] : -1;
    }

    /** Returns the directions of the neighbours that drain into a cell. */
    int tributaries(int place) {
        int found = 0;
        for (int open = cells.around(cells.bits, place) & Neighbourhood.AROUND; open != 0; open &= open - 1) {
            int direction = Neighbourhood.first(open);
            if (drains[cells.rank(place + cells.offsets[direction])] == Neighbourhood.opposite(direction) + 1) {
                found |= 1 << direction;
            }
        }
        return found;
    }

    /** Returns the length of the longest chain that reaches a cell through its neighbour in a direction. */
    float reachThrough(int place, int direction) {
        return reach(place + cells.offsets[direction]) + cells.steps[direction];
    }

    float radius(int place) {
        return radii[cells.rank(place)];
    }

    private void takeTurns(int[] order, int first, int end) {
        for (int i = first; i < end; i++) {
            takeOrSpare(order[i]);
            while (freed.size() > 0) {
                takeOrSpare(freed.pop());
            }
            if (OpenCells.has(left, order[i])) {
                order[spareCount++] = order[i];
            }
        }
    }

    private void takeOrSpare(int place) {
        int neighbours = cells.around(left, place) & Neighbourhood.AROUND;
        int rank = cells.rank(place);
        if (!Neighbourhood.isSimple(neighbours)) {
            drains[rank] = SPARED;
            return;
        }
        float narrow = MUCH_NARROWER * radii[rank];
        int wide = neighbours;
        int waiting = 0;
        long widest = 0;
        for (int rest = neighbours; rest != 0; rest &= rest - 1) {
            int direction = Neighbourhood.first(rest);
            int neighbour = cells.rank(place + cells.offsets[direction]);
            float radius = radii[neighbour];
            if (radius <= narrow) {
                wide ^= 1 << direction;
            }
            if (drains[neighbour] == SPARED) {
                waiting |= 1 << direction;
                radius *= FAVOUR_TO_SPARED;
            }
            // The bits of positive floats are in their order. Which is greater cannot be foreseen, so no jump decides
            // it.
            long gain = ((long) Float.floatToRawIntBits(radius) << Integer.SIZE | preferences[direction]) - widest;
            widest += gain & ~(gain >> 63);
        }
        // Narrow cells that hold on to a handle in the wall must not come to stand in for the middle of the vessel.
        if (wide != neighbours && !Neighbourhood.isOnePiece(wide)) {
            drains[rank] = SPARED;
            return;
        }
        OpenCells.flip(left, place);
        for (; waiting != 0; waiting &= waiting - 1) {
            int neighbour = place + cells.offsets[Neighbourhood.first(waiting)];
            drains[cells.rank(neighbour)] = 0;
            freed.push(neighbour);
        }
        drain(place, rank, (int) widest & (1 << DIRECTION_BITS) - 1);
    }
}
