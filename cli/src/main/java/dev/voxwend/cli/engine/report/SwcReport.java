package dev.voxwend.cli.engine.report;

import static dev.voxwend.internal.lines.SwcTrees.NO_PARENT;

import dev.voxwend.analysis.Clearance;
import dev.voxwend.cli.support.Output;
import dev.voxwend.format.Geometry;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.internal.lines.SwcTrees;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Routes as the trees of SWC, the format of neuron tracers. Routes from one start share a tree: each branches off at the
 * last of its cells that the tree has, to which the tree's own way is equally short. A route of a certain shape
 * shares only the cells that it begins with. A node's radius is its clearance, if that was measured.
 */
public final class SwcReport implements AnswerReport {
    private final Map<Cell, Map<Cell, Integer>> nodesByRoot = new HashMap<>();
    private final Map<Integer, Integer> parents = new HashMap<>();
    private final SwcTrees nodes = new SwcTrees();
    private Optional<Clearance> clearance = Optional.empty();
    private boolean headed;

    @Override
    public void write(Answer answer, Output out) throws IOException {
        if (!headed) {
            out.print(SwcTrees.heading("routes"));
            headed = true;
        }
        if (answer.queryNumber() == 1) {
            nodesByRoot.clear();
            parents.clear();
            clearance = answer.read().clearanceInOwnSpace();
        }
        if (answer.route().isEmpty()) {
            return;
        }
        List<Cell> cells = answer.route().get().cells();
        Map<Cell, Integer> tree = nodesByRoot.computeIfAbsent(cells.get(0), root -> new HashMap<>());
        int fork = cells.size() - 1;
        while (fork >= 0 && !tree.containsKey(cells.get(fork))) {
            fork--;
        }
        if (answer.countsTurns()) {
            fork = lastInCommon(cells, tree);
        }
        Geometry geometry = answer.geometry();
        double radius =
                Stream.of(Axis.values()).mapToDouble(geometry::spacing).min().orElseThrow() / 2;
        List<Geometry.Point> points = answer.points(geometry);
        List<Double> radii =
                answer.centreline().map(line -> line.radii(geometry)).orElse(List.of());
        int parent = fork < 0 ? NO_PARENT : tree.getOrDefault(cells.get(fork), NO_PARENT);
        for (int i = fork + 1; i < cells.size(); i++) {
            Cell cell = cells.get(i);
            double room = radii.isEmpty() ? clearance.map(all -> all.at(cell)).orElse(radius) : radii.get(i);
            int node = nodes.add(points.get(i), Double.isFinite(room) ? room : radius, parent);
            tree.put(cell, node);
            parents.put(node, parent);
            parent = node;
        }
        out.print(nodes.takeLines());
    }

    /** Returns the index of the last cell up to which the tree has the route's very own way, or -1. */
    private int lastInCommon(List<Cell> cells, Map<Cell, Integer> tree) {
        int parent = NO_PARENT;
        int shared = 0;
        for (; shared < cells.size(); shared++) {
            Integer node = tree.get(cells.get(shared));
            if (node == null || parents.getOrDefault(node, NO_PARENT) != parent) {
                break;
            }
            parent = node;
        }
        return shared - 1;
    }

    @Override
    public boolean showsOnlyRoutes() {
        return true;
    }
}
