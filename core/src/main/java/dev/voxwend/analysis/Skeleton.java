package dev.voxwend.analysis;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.format.VolumeWriter;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;

/**
 * The centrelines of all the open space, as a graph of branches between ends and junctions. Loops are kept. Open cells that
 * touch are joined, even if only at a corner. Instances are immutable.
 *
 * <pre>{@code
 * Skeleton vessels = Skeleton.of(grid, movement);
 * for (Skeleton.Branch branch : vessels.branches()) {
 *     System.out.println(branch.centreline().length() + " " + branch.centreline().meanRadius());
 * }
 * }</pre>
 *
 * <p>It takes time in proportion to the cells, and 16 bytes for each open cell and under one for any other, besides the
 * branches themselves. Parts of the work are shared with a thread for each other core, and the result is the same on any number.
 *
 * @since 2.0
 */
public final class Skeleton {
    /** The pruning at which a branch must stand out of its parent's wall by the parent's radius and two cells. */
    public static final double DEFAULT_PRUNING = 1;

    private static final Comparator<Branch> LONGEST_FIRST =
            (one, other) -> Double.compare(other.centreline.length(), one.centreline.length());

    private final Lumen lumen;
    private final List<Branch> branches = new ArrayList<>();
    private final int[] degrees;
    private final int components;
    private final int loops;

    private Skeleton(Lumen lumen, double prune, Progress progress) {
        this.lumen = lumen;
        OpenCells cells = new OpenCells(lumen.grid, lumen.spacing);
        float[] radii = OpenCellRadii.of(cells, lumen.grid.bounds(), progress.part(0, 0.15));
        short[] depths = Depths.of(cells, radii, lumen, progress.part(0.15, 0.2));
        Thinning thinning = new Thinning(cells, radii);
        WarmUp.beginOnce(cells.count);
        // Three stages in turn need an int for each open cell.
        int[] room = new int[cells.count];
        int[] core = thinning.run(depths, room, progress.part(0.2, 0.8));
        CoreLinks coreLinks = new CoreLinks(cells, core, room);
        CellGraph graph = new CellGraph(cells, room);
        IntStack closing = coreLinks.copyTo(graph);
        Roughness roughness = new Roughness(thinning, graph, lumen, prune);
        while (prune > 0 && closing.size() > 0) {
            int direction = closing.pop();
            roughness.openIfHandle(closing.pop(), direction);
        }
        int[] places = new BranchGrowth(thinning, graph, roughness, lumen).from(core, progress.part(0.8, 0.8));
        BranchGraph strands = new BranchGraph(graph, thinning, places);
        strands.mergeJunctions(Math.min(prune, 1), lumen.cellSize);
        degrees = addBranches(strands, BranchCurve.ofAll(lumen, thinning, strands, progress.part(0.8, 1)));
        components = coreLinks.parts();
        loops = branches.size() - strands.nodes.size() + components;
    }

    /** Finds the skeleton, with the {@link #DEFAULT_PRUNING}. */
    public static Skeleton of(Grid grid, Movement movement) {
        return of(grid, movement, DEFAULT_PRUNING, share -> {});
    }

    /**
     * Finds the skeleton. Of the movement, only the spacing counts, and which cells its legend opens and blocks.
     *
     * @param prune a side branch or a loop is taken for a bump unless it stands out of the wall by this many times the sum
     *     of the vessel's radius and two cells. With 0, the skeleton has exactly the loops of the open cells
     * @param progress is told now and then what share of the work is done, from 0 to 1. It may throw to stop the work
     * @throws IllegalArgumentException if the grid is lazy or has over 2³¹ cells, or {@code prune} is negative
     */
    public static Skeleton of(Grid grid, Movement movement, double prune, DoubleConsumer progress) {
        checkArgument(!grid.isLazy(), "a lazy world has no skeleton, since it cannot be taken whole; crop it first");
        checkArgument(prune >= 0 && Double.isFinite(prune), "the pruning must be a number from 0 up, not %s", prune);
        OpenCells.checkSize(grid.bounds());
        Lumen lumen = new Lumen(Clearance.asMoverSeesIt(grid, movement), movement);
        Skeleton skeleton = new Skeleton(lumen, prune, new Progress(progress, 0, 1));
        progress.accept(1);
        return skeleton;
    }

    /** Numbers the nodes as the branches come to them, and returns how many branches meet at each. */
    private int[] addBranches(BranchGraph graph, Centreline[] curves) {
        List<Branch> found = new ArrayList<>();
        for (BranchGraph.Strand strand : graph.strands) {
            found.add(new Branch(strand.first(), strand.last(), curves[found.size()]));
        }
        found.sort(LONGEST_FIRST);
        Map<Integer, Integer> numbers = new HashMap<>();
        IntStack counts = new IntStack();
        for (Branch branch : found) {
            int[] nodes = {branch.from, branch.to};
            for (int i = 0; i < 2; i++) {
                Integer known = numbers.putIfAbsent(nodes[i], numbers.size());
                if (known == null) {
                    counts.push(graph.at(nodes[i]).size());
                }
                nodes[i] = known == null ? numbers.size() - 1 : known;
            }
            branches.add(new Branch(nodes[0] + 1, nodes[1] + 1, branch.centreline));
        }
        return counts.toArray();
    }

    /** Returns the branches, the longest first. */
    public List<Branch> branches() {
        return Collections.unmodifiableList(branches);
    }

    /**
     * Returns how many branches meet at a node: 1 at an end, 3 or more at a junction, and 2 where a ring without a junction
     * closes. Nodes are numbered from 1.
     *
     * @throws IndexOutOfBoundsException if no branch has this node
     */
    public int degree(int node) {
        return degrees[node - 1];
    }

    /** Returns the number of free ends. */
    public int ends() {
        return countNodes(1, 1);
    }

    /** Returns the number of places where three or more branches meet. */
    public int junctions() {
        return countNodes(3, Integer.MAX_VALUE);
    }

    private int countNodes(int leastDegree, int greatestDegree) {
        int count = 0;
        for (int degree : degrees) {
            count += degree >= leastDegree && degree <= greatestDegree ? 1 : 0;
        }
        return count;
    }

    /** Returns the number of loops: how many branches must be cut to leave only trees. */
    public int loops() {
        return loops;
    }

    /** Returns the number of separate parts of the open space. A speck or a ball is one, though it has no branch. */
    public int components() {
        return components;
    }

    /** Returns the length of all the branches together. */
    public double length() {
        double length = 0;
        for (Branch branch : branches) {
            length += branch.centreline().length();
        }
        return length;
    }

    /**
     * Draws the branches into cells, for {@link VolumeWriter#writeIntegers}. A cell has the number, from 1, of the first
     * branch that runs through it, or else 0.
     */
    public VolumeWriter.Values labels() {
        Map<Cell, Integer> labels = new HashMap<>();
        for (int i = 0; i < branches.size(); i++) {
            for (Cell cell : branches.get(i).centreline().cells()) {
                labels.putIfAbsent(cell, i + 1);
            }
        }
        return (x, y, z) -> lumen.grid.isOpen(x, y, z) ? labels.getOrDefault(new Cell(x, y, z), 0) : 0;
    }

    @Override
    public String toString() {
        return "Skeleton of " + branches.size() + " branches";
    }

    /** A vessel from one node to the next. Branches that share a node's number meet there. */
    public static final class Branch {
        private final int from;
        private final int to;
        private final Centreline centreline;

        private Branch(int from, int to, Centreline centreline) {
            this.from = from;
            this.to = to;
            this.centreline = centreline;
        }

        /** Returns the number of the node at the centreline's first point. */
        public int from() {
            return from;
        }

        /** Returns the number of the node at its last point, which for a ring is the same. */
        public int to() {
            return to;
        }

        /** Returns its curve, with its length and radii. */
        public Centreline centreline() {
            return centreline;
        }
    }
}
