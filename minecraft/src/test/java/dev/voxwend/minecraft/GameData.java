package dev.voxwend.minecraft;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The game's blocks and their collision shapes, as PrismarineJS's minecraft-data has them. */
final class GameData {
    private static final Path DATA = Path.of("node_modules/minecraft-data/minecraft-data/data/pc");

    /**
     * One state of a block.
     *
     * @param boxes each the least x, y and z of a solid box, and then the greatest, in blocks
     */
    record State(String name, Map<String, String> properties, boolean isDefault, JsonNode boxes) {
        /** Returns the least height of any box in sixteenths, or 0 if there is none. */
        double bottom() {
            return boxes.valueStream()
                    .mapToDouble(box -> 16 * box.get(1).asDouble())
                    .min()
                    .orElse(0);
        }

        double top() {
            return boxes.valueStream()
                    .mapToDouble(box -> 16 * box.get(4).asDouble())
                    .max()
                    .orElse(0);
        }

        @Override
        public String toString() {
            return name
                    + properties.entrySet().stream().map(Object::toString).collect(Collectors.joining(",", "[", "]"));
        }
    }

    private GameData() {}

    static JsonNode read(String version, String file) throws IOException {
        return new ObjectMapper()
                .readTree(Saves.present(DATA.resolve(version).resolve(file), ".ci/run installs it")
                        .toFile());
    }

    static List<State> states(String version) throws IOException {
        JsonNode collisions = read(version, "blockCollisionShapes.json");
        List<State> states = new ArrayList<>();
        for (JsonNode block : read(version, "blocks.json")) {
            String name = block.get("name").asText();
            JsonNode shapes = collisions.get("blocks").get(name);
            int first = block.get("minStateId").asInt();
            for (int state = 0; first + state <= block.get("maxStateId").asInt(); state++) {
                states.add(new State(
                        name,
                        properties(block, state),
                        first + state == block.get("defaultState").asInt(),
                        collisions.get("shapes").get((shapes.isArray() ? shapes.get(state) : shapes).asText())));
            }
        }
        return states;
    }

    /** States are numbered with the last property changing fastest, and true before false. */
    private static Map<String, String> properties(JsonNode block, int state) {
        Map<String, String> properties = new TreeMap<>();
        int rest = state;
        for (int i = block.get("states").size() - 1; i >= 0; i--) {
            JsonNode property = block.get("states").get(i);
            int count = property.get("num_values").asInt();
            int index = rest % count;
            rest /= count;
            String name = property.get("name").asText();
            String value = property.has("values")
                    ? property.get("values").get(index).asText()
                    : property.get("type").asText().equals("bool")
                            ? String.valueOf(index == 0)
                            : String.valueOf(List.of("layers", "pickles").contains(name) ? index + 1 : index);
            properties.put(name, value);
        }
        return properties;
    }
}
