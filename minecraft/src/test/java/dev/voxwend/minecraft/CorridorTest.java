package dev.voxwend.minecraft;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.minecraft.GameData.State;
import dev.voxwend.move.Meaning;
import dev.voxwend.move.Movement;
import dev.voxwend.move.StepKind;
import dev.voxwend.search.Query;
import dev.voxwend.search.Route;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.search.Solvers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Puts mobs through a corridor with each distinct block in it, as the floor, at the feet and at the head, and under
 * three ceilings. The physics is PrismarineJS's, which Mineflayer's bots move by on real servers.
 */
class CorridorTest {
    private static final int LENGTH = 5;
    private static final int FLOOR = 2;
    private static final SolverProvider SOLVER = Solvers.load().named("astar");

    /** The width and height of each mob's hitbox. */
    private static final Map<String, List<Double>> HITBOXES =
            Map.of("player", List.of(0.6, 1.8), "zombie", List.of(0.6, 1.95), "cow", List.of(0.9, 1.4));

    record Block(String name, JsonNode boxes) {}

    record Stop(int x, double feet, boolean jumps) {}

    record Corridor(double width, double height, int block, int y, int ceiling, List<Stop> route) {}

    /** A mob takes a few seconds, so only one is tried unless the property names more. */
    static List<String> mobs() {
        return List.of(System.getProperty("voxwend.mobs", "zombie").split(",", -1));
    }

    @ParameterizedTest
    @MethodSource("mobs")
    void everyRouteCanBeWalkedAndNearlyEveryWalkHasARoute(String mob) throws Exception {
        Saves.present(Path.of("node_modules/prismarine-physics"), ".ci/run installs it");
        List<State> states = distinctStates();
        List<Corridor> corridors = new ArrayList<>();
        // The physics opens nothing, so nor may the route.
        Movement movement = Minecraft.mob(mob).withDoors(false);
        List<Double> hitbox = HITBOXES.get(mob);
        for (int block = 0; block < states.size(); block++) {
            int type = Minecraft.typeOf(states.get(block).toString());
            for (int y = FLOOR - 1; y <= FLOOR + 1; y++) {
                for (int ceiling = FLOOR + 2; ceiling <= FLOOR + 4; ceiling++) {
                    List<Stop> route = route(movement, type, y, ceiling);
                    corridors.add(new Corridor(hitbox.get(0), hitbox.get(1), block, y, ceiling, route));
                }
            }
        }
        List<String> outcomes = simulate(states, corridors);
        List<String> impossible = new ArrayList<>();
        List<String> missed = new ArrayList<>();
        for (int i = 0; i < corridors.size(); i++) {
            Corridor corridor = corridors.get(i);
            String described = states.get(corridor.block) + " " + corridor;
            if (!corridor.route.isEmpty() && !outcomes.get(i).equals("followed")) {
                impossible.add(described);
            } else if (outcomes.get(i).equals("walkable")) {
                missed.add(described);
            }
        }
        long walkable =
                outcomes.stream().filter(outcome -> !outcome.equals("blocked")).count();
        System.out.printf(
                "%s: %d blocks, %d corridors, %d walkable, %d of them without a route%n",
                mob, states.size(), corridors.size(), walkable, missed.size());
        assertThat(walkable).isBetween(corridors.size() / 4L, corridors.size() * 3L / 4);
        assertThat(impossible).isEmpty();
        assertThat(missed).hasSizeLessThan((int) (walkable / 100));
    }

    /** Returns one state for each pair of a collision shape and a type. */
    private static List<State> distinctStates() throws IOException {
        Map<List<Object>, State> distinct = new LinkedHashMap<>();
        Movement player = Minecraft.mob("player");
        for (State state : GameData.states("26.1")) {
            if ("true".equals(state.properties().get("waterlogged"))) {
                continue;
            }
            int type = Minecraft.typeOf(state.toString());
            Meaning meaning = player.legend().meaning(type).orElse(Meaning.OPEN);
            // The physics feels no harm, and it takes scaffolding for solid from every side, which the game does not.
            if (!Set.of(Meaning.HAZARD, Meaning.BUBBLES).contains(meaning)
                    && !state.name().equals("scaffolding")) {
                distinct.putIfAbsent(List.of(state.boxes(), type), state);
            }
        }
        return List.copyOf(distinct.values());
    }

    private static List<Stop> route(Movement movement, int type, int height, int ceiling) {
        int stone = Minecraft.typeOf("stone");
        GridBuilder cells = Grid.builder(LENGTH, ceiling, 1);
        Minecraft.fill(cells, (x, y, z) -> x == LENGTH / 2 && y == height ? type : y < FLOOR ? stone : 0);
        return SOLVER.create(cells.build(), movement)
                .solve(Query.between(new Cell(0, FLOOR, 0), new Cell(LENGTH - 1, FLOOR, 0)))
                .route()
                .map(CorridorTest::stops)
                .orElse(List.of());
    }

    private static List<Stop> stops(Route route) {
        return IntStream.rangeClosed(1, route.steps())
                .mapToObj(i -> new Stop(
                        route.cells().get(i).x(),
                        route.feetHeight(i),
                        !List.of(StepKind.WALK, StepKind.FALL)
                                .contains(route.kinds().get(i - 1))))
                .toList();
    }

    private static List<String> simulate(List<State> states, List<Corridor> corridors)
            throws IOException, InterruptedException {
        Process node = new ProcessBuilder("node", "src/test/js/corridors.js")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<Block> blocks = states.stream()
                .map(state -> new Block(state.name(), state.boxes()))
                .toList();
        new ObjectMapper()
                .writeValue(
                        node.getOutputStream(),
                        Map.of("blocks", blocks, "corridors", corridors, "length", LENGTH, "floor", FLOOR));
        List<String> outcomes =
                new String(node.getInputStream().readAllBytes(), UTF_8).lines().toList();
        assertThat(node.waitFor()).isZero();
        assertThat(outcomes).hasSameSizeAs(corridors);
        return outcomes;
    }
}
