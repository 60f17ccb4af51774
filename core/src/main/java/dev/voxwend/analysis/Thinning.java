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

    private static final int DIRECTION_BITS = 5;
    private static final int PREFERENCE_BITS = 2 * DIRECTION_BITS;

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

    /**
     * Thins, and returns the cells of the core.
     *
     * @param depths is used up. A depth is made negative while its cell is spared: it has had its turn, and was needed then.
     *     The loss of a neighbour may free it
     * @param order is lent, and must have room for every open cell
     */
    int[] run(short[] depths, int[] order, Progress progress) {
        DepthOrder.fill(order, cells, depths);
        for (int first = 0; first < order.length; first += CELLS_AT_ONCE) {
            progress.at(first, order.length);
            takeTurns(depths, order, first, Math.min(order.length, first + CELLS_AT_ONCE));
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

    private void takeTurns(short[] depths, int[] order, int first, int end) {
        for (int i = first; i < end; i++) {
            takeOrSpare(depths, order[i]);
            while (freed.size() > 0) {
                takeOrSpare(depths, freed.pop());
            }
            if (OpenCells.has(left, order[i])) {
                order[spareCount++] = order[i];
            }
        }
    }

    private void takeOrSpare(short[] depths, int place) {
        int neighbours = cells.around(left, place) & Neighbourhood.AROUND;
        int rank = cells.rank(place);
        if (!Neighbourhood.isSimple(neighbours)) {
            depths[rank] = (short) -depths[rank];
            return;
        }
        int narrow = (int) (MUCH_NARROWER * depths[rank]);
        int wide = neighbours;
        int waiting = 0;
        int widest = 0;
        for (int rest = neighbours; rest != 0; rest &= rest - 1) {
            int direction = Neighbourhood.first(rest);
            int depth = depths[cells.rank(place + cells.offsets[direction])];
            if (depth <= narrow) {
                wide ^= depth >= -narrow ? 1 << direction : 0;
                waiting |= depth < 0 ? 1 << direction : 0;
                depth = depth < 0 ? (int) (-FAVOUR_TO_SPARED * depth) : depth;
            }
            // Which is greater cannot be foreseen, so no jump decides it.
            int gain = (depth << PREFERENCE_BITS | preferences[direction]) - widest;
            widest += gain & ~(gain >> 31);
        }
        // Narrow cells that hold on to a handle in the wall must not come to stand in for the middle of the vessel.
        if (wide != neighbours && !Neighbourhood.isOnePiece(wide)) {
            depths[rank] = (short) -depths[rank];
            return;
        }
        OpenCells.flip(left, place);
        for (; waiting != 0; waiting &= waiting - 1) {
            int neighbour = place + cells.offsets[Neighbourhood.first(waiting)];
            int spared = cells.rank(neighbour);
            depths[spared] = (short) -depths[spared];
            freed.push(neighbour);
        }
        drain(place, rank, widest & (1 << DIRECTION_BITS) - 1);
    }
}
