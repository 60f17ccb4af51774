package dev.voxwend.analysis;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Chooses links among the cells of a {@linkplain Thinning core}, so that the graph has exactly the parts and loops of the
 * open space.
 *
 * <p>Linking all cells that touch would give too many loops: three that touch each other enclose nothing, and neither does
 * a mesh of such triangles around a cavity. So cells are added from the widest down. A link that joins two parts is kept. Any
 * other closes a loop, and is kept unless triangles fill that loop, which the reduction of Edelsbrunner, Letscher and
 * Zomorodian's "Topological Persistence and Simplification" decides. A loop is thus closed at its narrowest place.
 */
final class CoreLinks {
    private final OpenCells cells;
    private final int[] core;
    private final int[] numbers;

    /** For each cell of the core, the directions of the neighbours that came before it, and the number of its first link. */
    private final int[] earlier;

    private final int[] firstLink;

    /** All directions, shortest step first, and for each the set of those before it. A cell's links are in that order. */
    private final int[] byLength = new int[Neighbourhood.SIZE];

    private final int[] shorter = new int[Neighbourhood.SIZE];
    private final int[] parts;
    private final boolean[] closesLoop;
    private int joins;

    /** For a link whose loop is filled: the rim of the filling, as its closing links in order, of which this is the last. */
    private final int[] @Nullable [] rims;

    /**
     * @param core its cells, the widest first
     * @param room an array with room for every open cell, which is not needed after this call
     */
    CoreLinks(OpenCells cells, int[] core, int[] room) {
        this.cells = cells;
        this.core = core;
        numbers = room;
        earlier = new int[core.length];
        firstLink = new int[core.length + 1];
        parts = new int[core.length];
        orderDirections();
        long[] added = new long[cells.bits.length];
        for (int cell = 0; cell < core.length; cell++) {
            number(cell, added);
        }
        rims = new int[firstLink[core.length]][];
        closesLoop = new boolean[rims.length];
        for (int cell = 0; cell < core.length; cell++) {
            addLinks(cell);
            addTriangles(cell);
        }
    }

    /** Makes the chosen links, and returns a cell and a direction for each that closes a loop, the widest first. */
    IntStack copyTo(CellGraph graph) {
        IntStack closing = new IntStack();
        for (int cell = 0; cell < core.length; cell++) {
            copyLinks(cell, graph, closing);
        }
        return closing;
    }

    private void copyLinks(int cell, CellGraph graph, IntStack closing) {
        for (int rest = earlier[cell]; rest != 0; rest &= rest - 1) {
            int direction = Neighbourhood.first(rest);
            int link = link(cell, direction);
            if (rims[link] == null) {
                graph.toggle(core[cell], direction);
                if (closesLoop[link]) {
                    closing.push(core[cell]);
                    closing.push(direction);
                }
            }
        }
    }

    /** Returns the number of separate parts. */
    int parts() {
        return core.length - joins;
    }

    private void number(int cell, long[] added) {
        numbers[cells.rank(core[cell])] = cell;
        earlier[cell] = cells.around(added, core[cell]);
        firstLink[cell + 1] = firstLink[cell] + Integer.bitCount(earlier[cell]);
        OpenCells.flip(added, core[cell]);
    }

    private void orderDirections() {
        for (int direction = 0; direction < Neighbourhood.SIZE; direction++) {
            for (int other = 0; other < Neighbourhood.SIZE; other++) {
                int order = Float.compare(cells.steps[other], cells.steps[direction]);
                shorter[direction] |= order < 0 || (order == 0 && other < direction) ? 1 << other : 0;
            }
            byLength[Integer.bitCount(shorter[direction])] = direction;
        }
    }

    private void addLinks(int cell) {
        parts[cell] = cell;
        for (int direction : byLength) {
            if ((earlier[cell] >> direction & 1) != 0) {
                int own = partOf(cell);
                int other = partOf(neighbour(cell, direction));
                closesLoop[link(cell, direction)] = own == other;
                joins += own == other ? 0 : 1;
                parts[Math.max(own, other)] = Math.min(own, other);
            }
        }
    }

    private void addTriangles(int cell) {
        for (int rest = earlier[cell]; rest != 0; rest &= rest - 1) {
            int one = Neighbourhood.first(rest);
            int others = Neighbourhood.touching(1 << one) & rest & rest - 1;
            for (; others != 0; others &= others - 1) {
                int two = Neighbourhood.first(others);
                int first = neighbour(cell, one);
                int second = neighbour(cell, two);
                int across = first > second
                        ? link(first, Neighbourhood.MIDDLE + two - one)
                        : link(second, Neighbourhood.MIDDLE + one - two);
                fill(link(cell, one), link(cell, two), across);
            }
        }
    }

    /** Adds earlier fillings to a triangle until its rim is gone, or ends in a link whose loop was still open. */
    private void fill(int... sides) {
        int[] rim = {};
        for (int side : sides) {
            rim = closesLoop[side] ? inOneOf(rim, new int[] {side}) : rim;
        }
        while (rim.length > 0) {
            int[] known = rims[rim[rim.length - 1]];
            if (known == null) {
                rims[rim[rim.length - 1]] = rim;
                return;
            }
            rim = inOneOf(rim, known);
        }
    }

    private static int[] inOneOf(int[] one, int[] other) {
        int[] merged = new int[one.length + other.length];
        int count = 0;
        for (int i = 0, j = 0; i < one.length || j < other.length; ) {
            if (j == other.length || (i < one.length && one[i] < other[j])) {
                merged[count++] = one[i++];
            } else if (i == one.length || other[j] < one[i]) {
                merged[count++] = other[j++];
            } else {
                i++;
                j++;
            }
        }
        return Arrays.copyOf(merged, count);
    }

    private int link(int cell, int direction) {
        return firstLink[cell] + Integer.bitCount(earlier[cell] & shorter[direction]);
    }

    private int neighbour(int cell, int direction) {
        return numbers[cells.rank(core[cell] + cells.offsets[direction])];
    }

    private int partOf(int cell) {
        int at = cell;
        while (parts[at] != at) {
            parts[at] = parts[parts[at]];
            at = parts[at];
        }
        return at;
    }
}
