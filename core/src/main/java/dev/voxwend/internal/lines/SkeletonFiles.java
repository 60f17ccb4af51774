package dev.voxwend.internal.lines;

import dev.voxwend.analysis.Centreline;
import dev.voxwend.analysis.Skeleton;
import dev.voxwend.format.Geometry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/** A skeleton as VTK or SWC, in the space of the file that it was found in. */
public final class SkeletonFiles {
    private static final String SUBJECT = "branches";

    private final Skeleton skeleton;
    private final Geometry geometry;

    /** Takes a skeleton, and where its cells lie. */
    public SkeletonFiles(Skeleton skeleton, Geometry geometry) {
        this.skeleton = skeleton;
        this.geometry = geometry;
    }

    /** Returns a polyline for each branch. */
    public CharSequence vtk() {
        VtkLines lines = new VtkLines(SUBJECT);
        Geometry placing = lines.placing(geometry);
        int number = 0;
        for (Skeleton.Branch branch : skeleton.branches()) {
            Centreline line = branch.centreline();
            lines.add(line.points(placing), line.radii(placing))
                    .with("branch", ++number)
                    .with("length", line.length())
                    .with("chord", line.chord());
        }
        return lines.text();
    }

    /**
     * Returns a tree for each part, from the end of its widest free branch. A tree has no loop, so each is cut at one end of its
     * narrowest branch, and a comment at the top names the two nodes that are one point.
     */
    public CharSequence swc() {
        Trees trees = new Trees();
        List<Way> ways = new ArrayList<>();
        for (int i = 0; i < skeleton.branches().size(); i++) {
            Skeleton.Branch branch = skeleton.branches().get(i);
            double narrowest = branch.centreline().leastRadius();
            ways.add(new Way(i, branch.from(), branch.to(), narrowest, false));
            ways.add(new Way(i, branch.to(), branch.from(), narrowest, true));
        }
        for (Way way : ways) {
            trees.leaving.computeIfAbsent(way.from, node -> new ArrayList<>()).add(way);
        }
        ways.sort(Comparator.comparing((Way way) -> skeleton.degree(way.from) > 1)
                .thenComparingDouble(way -> -line(way).meanRadius()));
        for (Way way : ways) {
            trees.growFrom(way);
        }
        return SwcTrees.heading(SUBJECT) + trees.cuts + trees.nodes.takeLines();
    }

    private Centreline line(Way way) {
        return skeleton.branches().get(way.branch).centreline();
    }

    /** A branch in one of its two directions. */
    private record Way(int branch, int from, int to, double narrowest, boolean backward) {}

    private final class Trees {
        final Map<Integer, List<Way>> leaving = new HashMap<>();
        final SwcTrees nodes = new SwcTrees();
        final StringBuilder cuts = new StringBuilder();
        private final Map<Integer, Integer> placed = new HashMap<>();
        private final boolean[] written = new boolean[skeleton.branches().size()];

        /** Takes the widest branch that leads on, again and again. That leaves the narrowest of a loop to be its last. */
        void growFrom(Way root) {
            PriorityQueue<Way> waiting = new PriorityQueue<>(Comparator.comparingDouble(way -> -way.narrowest));
            if (!placed.containsKey(root.from)) {
                waiting.addAll(leaving.getOrDefault(root.from, List.of()));
            }
            while (!waiting.isEmpty()) {
                Way way = waiting.remove();
                if (!written[way.branch] && write(way)) {
                    waiting.addAll(leaving.getOrDefault(way.to, List.of()));
                }
            }
        }

        /** Returns whether the branch leads to a new node. */
        private boolean write(Way way) {
            written[way.branch] = true;
            List<Geometry.Point> points = line(way).points(geometry);
            List<Double> radii = line(way).radii(geometry);
            int parent = placed.getOrDefault(way.from, SwcTrees.NO_PARENT);
            for (int i = parent == SwcTrees.NO_PARENT ? 0 : 1; i < points.size(); i++) {
                int at = way.backward ? points.size() - 1 - i : i;
                parent = nodes.add(points.get(at), radii.get(at), parent);
                placed.putIfAbsent(way.from, parent);
            }
            Integer same = placed.putIfAbsent(way.to, parent);
            if (same != null) {
                cuts.append("# a loop is cut between nodes " + parent + " and " + same + ", which are both at "
                        + SwcTrees.coordinates(points.get(way.backward ? 0 : points.size() - 1)) + "\n");
            }
            return same == null;
        }
    }
}
