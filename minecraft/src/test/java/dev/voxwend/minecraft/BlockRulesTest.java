package dev.voxwend.minecraft;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.voxwend.minecraft.GameData.State;
import dev.voxwend.move.Meaning;
import dev.voxwend.move.Shape;
import dev.voxwend.move.Shape.Side;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the rules to the game's collision shapes and default states. */
class BlockRulesTest {
    /** Half the width of a player, in blocks. */
    private static final double HALF_WIDTH = 0.3;

    @ParameterizedTest
    @ValueSource(strings = {"1.16.1", "26.1"})
    void everyBlockIsKnownAndHasItsShapeAndItsDefault(String version) throws IOException {
        List<State> states = GameData.states(version);
        Map<String, String> wrong = new TreeMap<>();
        for (State state : states) {
            // For these two, the data of 1.16.1 has the shapes of 1.16.2, whose states are numbered differently.
            if (version.equals("1.16.1") && state.name().matches("chain|(soul_)?lantern")) {
                continue;
            }
            Optional<BlockKind> kind = BlockRules.kindOf(state.name(), state.properties());
            if (kind.isEmpty() || !suits(kind.get(), state)) {
                wrong.put(state.name(), state + " is " + kind + " but has " + state.boxes());
            } else if (state.isDefault() && !kind.equals(BlockRules.kindOf(state.name(), Map.of()))) {
                wrong.put(state.name(), "the bare name is not " + state);
            }
        }
        assertThat(states.size()).isGreaterThan(17_000);
        assertThat(String.join("\n", wrong.values())).isEmpty();
    }

    private static boolean suits(BlockKind kind, State state) {
        Shape shape = kind.shape();
        if (!shape.panels().isEmpty()) {
            Set<Side> walled = sidesAsHighAs(state, state.top());
            boolean isShutIron = state.name().equals("iron_door")
                    && state.properties().get("open").equals("false");
            return highestIn(state, null) == 0
                    && state.top() + shape.jumpLoss() >= 16
                    && (isShutIron
                            ? shape.panels().containsAll(walled)
                            : shape.panels().equals(walled));
        }
        return switch (state.name()) {
            // It tilts under whoever stands on it, and is taken at its highest.
            case "big_dripleaf" -> shape.top() >= state.top();
            // Its legs are at the corners, clear of a body in the middle.
            case "scaffolding" -> shape.equals(Shape.between(14, 16));
            default ->
                shape.bottom() == Math.max(0, Math.floor(state.bottom()))
                        && shape.top() == Math.ceil(state.top())
                        && (!state.name().endsWith("_stairs") || shape.treads().equals(sidesAsHighAs(state, 8)));
        };
    }

    private static Set<Side> sidesAsHighAs(State state, double sixteenths) {
        Set<Side> sides = EnumSet.allOf(Side.class);
        sides.removeIf(side -> highestIn(state, side) != sixteenths);
        return sides;
    }

    /** Returns the top of what a player meets at one side of the cell, or for null in its middle, in sixteenths. */
    private static double highestIn(State state, Side side) {
        double x = side == Side.WEST ? -0.2 : side == Side.EAST ? 1.2 : 0.5;
        double z = side == Side.NORTH ? -0.2 : side == Side.SOUTH ? 1.2 : 0.5;
        double highest = 0;
        for (JsonNode box : state.boxes()) {
            if (box.get(0).asDouble() < x + HALF_WIDTH
                    && box.get(3).asDouble() > x - HALF_WIDTH
                    && box.get(2).asDouble() < z + HALF_WIDTH
                    && box.get(5).asDouble() > z - HALF_WIDTH) {
                highest = Math.max(highest, 16 * box.get(4).asDouble());
            }
        }
        return highest;
    }

    @Test
    void whatShapesCannotTellIsRightToo() {
        assertThat(meaningOf("magma_block")).isEqualTo(Meaning.HAZARD);
        assertThat(meaningOf("campfire[lit=true,waterlogged=true]")).isEqualTo(Meaning.HAZARD);
        assertThat(meaningOf("campfire[lit=false]")).isEqualTo(Meaning.SOLID);
        assertThat(meaningOf("rail[waterlogged=true]")).isEqualTo(Meaning.WATER);
        assertThat(meaningOf("oak_slab[type=top,waterlogged=true]")).isEqualTo(Meaning.WATER);
        assertThat(meaningOf("vine")).isEqualTo(Meaning.LADDER);
        assertThat(meaningOf("iron_door[open=false]")).isEqualTo(Meaning.SOLID);
        assertThat(meaningOf("copper_door[open=false]")).isEqualTo(Meaning.DOOR);
        assertThat(meaningOf("oak_fence_gate[open=false]")).isEqualTo(Meaning.GATE);
        assertThat(meaningOf("bubble_column[drag=false]")).isEqualTo(Meaning.BUBBLES);
    }

    @Test
    void blocksSinceThoseShapesAreKnown() {
        Map<String, String> alike = Map.of(
                "poplar_door", "oak_door",
                "red_poplar_leaves", "oak_leaves",
                "potted_poplar_sapling", "flower_pot",
                "lime_wool_stairs", "oak_stairs",
                "cyan_concrete_slab", "oak_slab",
                "polished_cinnabar", "stone",
                "sulfur_brick_wall", "cobblestone_wall",
                "potent_sulfur", "stone",
                "sulfur_spike", "pointed_dripstone",
                "red_shrub", "dead_bush");
        alike.forEach((newer, older) -> assertThat(BlockRules.kindOf(newer, Map.of()))
                .as(newer)
                .isPresent()
                .isEqualTo(BlockRules.kindOf(older, Map.of())));
    }

    private static Meaning meaningOf(String state) {
        return Minecraft.mob("player").legend().meaning(Minecraft.typeOf(state)).orElseThrow();
    }
}
