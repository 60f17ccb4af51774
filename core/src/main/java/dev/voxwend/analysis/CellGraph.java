package dev.voxwend.analysis;

import java.util.Arrays;

/** Links between neighbouring open cells. Two cells that touch are joined only if they have been linked. */
final class CellGraph {
    final OpenCells cells;

    /** By rank, the {@linkplain Neighbourhood directions} of a cell's links. */
    private final int[] links;

    /** Takes over an array with room for every open cell. */
    CellGraph(OpenCells cells, int[] room) {
        this.cells = cells;
        links = room;
        Arrays.fill(links, 0);
    }

    int links(int place) {
        return links[cells.rank(place)];
    }

    int linksOfRank(int rank) {
        return links[rank];
    }

    int degree(int place) {
        return Integer.bitCount(links(place));
    }

    /** Makes the link in a direction, or removes it if it is there, and returns the cell at its other end. */
    int toggle(int place, int direction) {
        int other = place + cells.offsets[direction];
        links[cells.rank(place)] ^= 1 << direction;
        links[cells.rank(other)] ^= 1 << Neighbourhood.opposite(direction);
        return other;
    }
}
