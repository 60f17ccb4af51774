package dev.voxwend.internal;

/** A grid that gives all the cells around a walker in one call, which costs far less than a call for each row. */
public interface ShaftReader {
    /** A layer's nine cells lie in a lane of so many bits, as a chunk's rows do. */
    int LANE = 16;

    int MOST_LAYERS = Long.SIZE / LANE;

    /**
     * Returns a bit for each open cell of a shaft three cells wide each way, from its lowest corner on: by layer, then by
     * row, then along x. The layers lie along y or else along z.
     */
    long openInShaft(int x, int y, int z, boolean alongY, int layers);

    /** As {@link #openInShaft}, with a bit for each cell that has a type. */
    long typedInShaft(int x, int y, int z, boolean alongY, int layers);
}
