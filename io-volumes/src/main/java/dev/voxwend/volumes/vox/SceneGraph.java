package dev.voxwend.volumes.vox;

import dev.voxwend.format.FormatException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The scene graph at the first frame: transforms and groups, with shapes as leaves. Nodes may share a child. */
final class SceneGraph {
    private static final int DEEPEST = 256;
    private static final int MOST_VISITS = 1 << 20;
    private static final int NO_LAYER = -1;

    private final Map<Integer, Node> nodes = new HashMap<>();
    private final Set<Integer> hiddenLayers = new HashSet<>();
    private final List<Placement> placements = new ArrayList<>();
    private int visits;
    private boolean animated;
    private boolean hidesSomething;

    /** Takes an nTRN, nGRP or nSHP chunk. */
    void addNode(ChunkReader chunk) throws FormatException {
        int id = chunk.nextInt();
        Node node = new Node(chunk, isHidden(chunk.nextDictionary()));
        switch (chunk.id) {
            case "nTRN" -> {
                node.children.add(chunk.nextInt());
                chunk.nextInt(); // reserved
                node.layer = chunk.nextInt();
                node.transform = SceneTransform.of(firstFrame(chunk, false).attributes(), chunk);
            }
            case "nGRP" -> {
                for (int left = chunk.nextCount("children"); left > 0; left--) {
                    node.children.add(chunk.nextInt());
                }
            }
            default -> node.model = firstFrame(chunk, true).model();
        }
        if (nodes.put(id, node) != null) {
            throw chunk.fault("repeats the node " + id);
        }
    }

    /** Takes a LAYR chunk. */
    void addLayer(ChunkReader chunk) throws FormatException {
        int id = chunk.nextInt();
        if (isHidden(chunk.nextDictionary()) && id != NO_LAYER) {
            hiddenLayers.add(id);
        }
    }

    /** Returns where the visible models are. Without a graph, the models are the frames of an animation. */
    List<Placement> place(List<VoxelModel> models, ChunkReader main) throws FormatException {
        if (nodes.isEmpty()) {
            animated = models.size() > 1;
            return List.of(new Placement(models.get(0), new SceneTransform()));
        }
        visit(0, main, new SceneTransform(), 0, models);
        return placements;
    }

    boolean isAnimated() {
        return animated;
    }

    boolean hidesSomething() {
        return hidesSomething;
    }

    private void visit(int id, ChunkReader parent, SceneTransform above, int depth, List<VoxelModel> models)
            throws FormatException {
        Node node = nodes.get(id);
        if (node == null) {
            throw parent.fault("needs the node " + id + ", which the file lacks");
        }
        if (depth > DEEPEST) {
            throw parent.fault("is in a loop of the scene graph, or past the limit of " + DEEPEST + " nodes deep");
        }
        if (++visits > MOST_VISITS) {
            throw parent.fault("takes the scene past the limit of " + MOST_VISITS + " placed nodes");
        }
        if (node.hidden || hiddenLayers.contains(node.layer)) {
            hidesSomething = true;
            return;
        }
        if (node.chunk.id.equals("nSHP")) {
            if (node.model < 0 || node.model >= models.size()) {
                throw node.chunk.fault("needs the model " + node.model + ", which the file lacks");
            }
            placements.add(new Placement(models.get(node.model), above));
        }
        SceneTransform here = above.after(node.transform);
        for (int child : node.children) {
            visit(child, node.chunk, here, depth + 1, models);
        }
    }

    private Frame firstFrame(ChunkReader chunk, boolean withModels) throws FormatException {
        int count = chunk.nextCount("frames");
        animated |= count > 1;
        Frame first = null;
        for (int i = 0; i < count; i++) {
            int model = withModels ? chunk.nextInt() : 0;
            Map<String, String> attributes = chunk.nextDictionary();
            int time = chunk.numbers("frame", attributes.getOrDefault("_f", "0"), 1)[0];
            if (first == null || time < first.time()) {
                first = new Frame(time, model, attributes);
            }
        }
        if (first == null) {
            throw chunk.fault("has no frame; expected at least one");
        }
        return first;
    }

    private static boolean isHidden(Map<String, String> attributes) {
        return "1".equals(attributes.get("_hidden"));
    }

    record Placement(VoxelModel model, SceneTransform transform) {}

    private record Frame(int time, int model, Map<String, String> attributes) {}

    private static final class Node {
        final ChunkReader chunk;
        final boolean hidden;
        final List<Integer> children = new ArrayList<>();
        SceneTransform transform = new SceneTransform();
        int layer = NO_LAYER;
        int model;

        Node(ChunkReader chunk, boolean hidden) {
            this.chunk = chunk;
            this.hidden = hidden;
        }
    }
}
