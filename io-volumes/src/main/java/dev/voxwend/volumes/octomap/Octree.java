package dev.voxwend.volumes.octomap;

import dev.voxwend.format.FormatException;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.io.VolumeBuilder;
import dev.voxwend.internal.io.VolumeInput;
import dev.voxwend.volumes.common.Occupancy;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * A tree of 16 levels around the origin, stored depth first. A node is two bytes, with two bits for each child: unknown,
 * free, occupied or a node. It is walked twice, first to check it and find its extent, and then to fill the grid.
 */
final class Octree {
    private static final int ROOT_SIDE = 1 << 16;
    private static final int FREE_LEAF = 1;
    private static final int OCCUPIED_LEAF = 2;
    private static final int INNER_NODE = 3;

    private final VolumeInput input;
    private final long claimedNodes;
    private final ByteArrayOutputStream copy = new ByteArrayOutputStream();
    private final int[] least = {ROOT_SIDE, ROOT_SIDE, ROOT_SIDE};
    private final int[] most = {-ROOT_SIDE, -ROOT_SIDE, -ROOT_SIDE};
    private long nodes = 1;

    Octree(VolumeInput input, long claimedNodes) throws IOException {
        this.input = input;
        this.claimedNodes = claimedNodes;
        input.require((claimedNodes - 1) / 4, "a tree of " + claimedNodes + " nodes");
        walkFromRoot(this::readNode, this::extend);
        if (nodes < claimedNodes) {
            throw input.fault("the header claims " + claimedNodes + " nodes, but the tree has " + nodes);
        }
        if (least[0] > most[0]) {
            throw input.fault("the tree has no known cell");
        }
    }

    /** Returns the box around the known cells, where the cell 0,0,0 has its lowest corner at the origin. */
    Box bounds() {
        return Box.between(new Cell(least[0], least[1], least[2]), new Cell(most[0], most[1], most[2]));
    }

    /** Gives the cells to a volume, and blocks the known ones in a second grid. */
    void putInto(VolumeBuilder volume, GridBuilder unknown) throws IOException {
        volume.putBackground(Occupancy.UNKNOWN);
        ByteBuffer stored = ByteBuffer.wrap(copy.toByteArray()).order(ByteOrder.LITTLE_ENDIAN);
        walkFromRoot(stored::getChar, (x, y, z, side, value) -> {
            Cell first = new Cell(x - least[0], y - least[1], z - least[2]);
            Cell last = new Cell(first.x() + side - 1, first.y() + side - 1, first.z() + side - 1);
            Box leaf = Box.between(first, last);
            volume.putBox(leaf, value);
            unknown.block(leaf);
        });
    }

    private void walkFromRoot(Nodes from, Leaves to) throws IOException {
        walk(from, to, -ROOT_SIDE / 2, -ROOT_SIDE / 2, -ROOT_SIDE / 2, ROOT_SIDE);
    }

    private void walk(Nodes from, Leaves to, int x, int y, int z, int side) throws IOException {
        if (side == 1) {
            throw input.fault("the tree is damaged: it is more than 16 levels deep");
        }
        int children = from.next();
        int half = side / 2;
        for (int child = 0; child < 8; child++) {
            int kind = (children >> (2 * child)) & 3;
            int childX = x + (child & 1) * half;
            int childY = y + ((child >> 1) & 1) * half;
            int childZ = z + (child >> 2) * half;
            if (kind == INNER_NODE) {
                walk(from, to, childX, childY, childZ, half);
            } else if (kind == FREE_LEAF || kind == OCCUPIED_LEAF) {
                to.accept(childX, childY, childZ, half, kind == FREE_LEAF ? Occupancy.FREE : Occupancy.OCCUPIED);
            }
        }
    }

    private int readNode() throws IOException {
        int low = input.read();
        int high = input.read();
        if (high < 0) {
            throw input.truncated("the tree");
        }
        copy.write(low);
        copy.write(high);
        int children = low | (high << 8);
        nodes += Integer.bitCount((children | (children >> 1)) & 0x5555);
        if (nodes > claimedNodes) {
            throw input.fault("the tree has more than the " + claimedNodes + " nodes that the header claims");
        }
        return children;
    }

    private void extend(int x, int y, int z, int side, int unusedValue) {
        int[] corner = {x, y, z};
        for (int axis = 0; axis < corner.length; axis++) {
            least[axis] = Math.min(least[axis], corner[axis]);
            most[axis] = Math.max(most[axis], corner[axis] + side - 1);
        }
    }

    private interface Nodes {
        int next() throws IOException;
    }

    private interface Leaves {
        void accept(int x, int y, int z, int side, int value) throws FormatException;
    }
}
