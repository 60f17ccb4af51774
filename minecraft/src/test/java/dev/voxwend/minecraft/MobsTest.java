package dev.voxwend.minecraft;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.fasterxml.jackson.databind.JsonNode;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Query;
import dev.voxwend.search.Route;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.search.Solvers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Scenes one block deep, seen from the side. Rows come from the bottom up, and the letters a and b are given blocks. */
class MobsTest {
    private static final SolverProvider SOLVER = Solvers.load().named("auto");
    private static final Map<Character, String> USUAL =
            Map.of('#', "stone", '.', "air", '~', "water", '!', "lava", '_', "stone_slab");

    private static Grid scene(String drawing, String a, String b) {
        String[] rows = drawing.split("/", -1);
        GridBuilder cells = Grid.builder(rows[0].length(), rows.length, 1);
        Minecraft.fill(cells, (x, y, z) -> {
            char symbol = rows[y].charAt(x);
            return Minecraft.typeOf(symbol == 'a' ? a : symbol == 'b' ? b : USUAL.get(symbol));
        });
        return cells.build();
    }

    private static Optional<Route> route(Grid grid, String mob, Cell from, Cell to) {
        Movement movement = Minecraft.mob(mob);
        Moves moves = Moves.on(grid, movement);
        return SOLVER.create(grid, movement)
                .solve(Query.between(
                        moves.placeOf(from).orElseThrow(), moves.placeOf(to).orElseThrow()))
                .route();
    }

    @ParameterizedTest
    @CsvSource({
        "villager, 30, true",
        "villager, 31, false",
        "player, 199, false",
        "drowned, 199, true",
        "zombie, 199, true"
    })
    void aFloodedTunnelIsSwumOnlyWhileBreathLasts(String mob, int length, boolean arrives) {
        String floor = "#".repeat(length + 2);
        String flooded = "." + "~".repeat(length) + ".";
        Grid tunnel = scene(String.join("/", floor, flooded, flooded, floor), null, null);
        assertThat(route(tunnel, mob, new Cell(0, 1, 0), new Cell(length + 1, 1, 0))
                        .isPresent())
                .isEqualTo(arrives);
    }

    /** Both ends must be places, so that "none" is never a blocked start in disguise. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = ';', textBlock = """
            from a slab; player; #####/_..../...../...../.....; ; ; 0 1 4 1; walk walk walk walk
            from farmland; player; a####/...../.....; farmland[moisture=7]; ; 0 0 4 1; walk walk walk walk
            an open door; zombie; #####/..a../..b..; oak_door[facing=east,half=lower,open=true]; oak_door[facing=east,half=upper,open=true]; 0 1 4 1; walk walk walk walk
            a shut door; zombie; ###/.a./.a.; oak_door[facing=east]; ; 0 1 2 1; none
            a door opened going in; villager; ###/.a./.a.; oak_door[facing=east]; ; 0 1 2 1; door walk
            a door opened going out; villager; ###/.a./.a.; oak_door[facing=west]; ; 0 1 2 1; walk door
            a cow is too wide for a door; cow; ###/.a./.a.; oak_door[facing=east,open=true]; ; 0 1 2 1; none
            a puddle; zombie; #####/..a../...../.....; water[level=7]; ; 0 1 4 1; walk walk walk walk
            a river is waded; zombie; #####/##~##/#~~~#/...../.....; ; ; 0 3 4 3; fall fall climb climb
            an enderman keeps dry; enderman; ###/.~./.../...; ; ; 0 1 2 1; none
            out of a cobweb; zombie; #####/aa.../...../.....; cobweb; ; 0 1 4 1; walk walk walk walk
            never into a cobweb; zombie; #####/aa.../...../.....; cobweb; ; 4 1 1 1; none
            nor into a second; zombie; #####/a.a../.....; cobweb; ; 0 1 4 1; none
            a carpet under a low roof; zombie; #####/..a../.....; white_carpet; ; 0 1 4 1; none
            a player fits there; player; #####/..a../.....; white_carpet; ; 0 1 4 1; walk walk walk walk
            snow at the head; player; #####/...../..a../#####; snow[layers=2]; ; 0 1 4 1; none
            a trapdoor overhead; player; #####/...../..a../#####; oak_trapdoor[half=top]; ; 0 1 4 1; walk walk walk walk
            between slabs; player; ___/.../aaa; stone_slab[type=top]; ; 0 1 2 1; walk walk
            too high from a trapdoor; zombie; #####/.a##./..__./...../...../.....; oak_trapdoor[half=bottom]; ; 0 1 3 3; none
            too high from a lily pad; player; ##/~#/a#/._/../../..; lily_pad; ; 0 3 1 4; none
            no jump from honey; player; a#/.#/../../..; honey_block; ; 0 1 1 2; none
            a villager opens no gate; villager; #####/..a../...../...../.....; oak_fence_gate[facing=east]; ; 0 1 4 1; none
            a player does; player; #####/..a../...../.....; oak_fence_gate[facing=east]; ; 0 1 4 1; walk door walk walk
            a hatch; player; ##/a#/a#/a#/b#/../..; ladder[facing=west]; oak_trapdoor[half=top,facing=west]; 0 1 1 5; ladder door door climb
            an iron hatch; player; ##/a#/a#/a#/b#/../..; ladder[facing=west]; iron_trapdoor[half=top]; 0 1 1 5; none
            a zombie climbs no ladder; zombie; ##/a#/a#/../..; ladder[facing=west]; ; 0 1 1 3; none
            an iron door's panel; player; ###/.a./.a./###; iron_door[facing=north,hinge=left,open=true]; ; 0 1 2 1; none
            a bare iron door is shut; player; ###/.a./.a./###; iron_door; ; 0 1 2 1; none
            a bare campfire is lit; player; ###/.a./.../.../...; campfire; ; 0 1 2 1; none
            vines over a pit; cow; #!!!#/#...#/#...#/#aaa#/...../.....; vine[north=true]; ; 0 4 4 4; none
            vines under a roof; zombie; ##!!##/##..##/.aaaa./.aaaa./######; weeping_vines_plant; ; 1 2 4 2; none
            magma; zombie; ##a##/...../.....; magma_block; ; 0 1 4 1; none
            magma under a carpet; player; ##a##/..b../.....; magma_block; red_carpet; 0 1 4 1; none
            up stairs; zombie; #####/.a##./..a#./...../...../.....; oak_stairs[facing=east]; ; 0 1 3 3; walk walk walk
            down stairs; zombie; #####/.a##./..a#./...../...../.....; oak_stairs[facing=east]; ; 3 3 0 1; walk walk walk
            the back of stairs; zombie; ###/.a./.../...; oak_stairs[facing=west]; ; 0 1 2 1; climb walk
            a whirlpool; player; b#/a#/a#/a#/../..; bubble_column[drag=true]; magma_block; 0 1 1 4; none
            up rising bubbles; player; b#/a#/a#/a#/../..; bubble_column[drag=false]; soul_sand; 0 1 1 4; swim swim climb
            not down them; player; b#/a#/a#/a#/../..; bubble_column[drag=false]; soul_sand; 1 4 0 1; none
            """)
    void aMobGoesWhereTheGameLetsIt(
            String name, String mob, String drawing, String a, String b, String ends, String kinds) {
        List<Integer> at =
                List.of(ends.split(" ", -1)).stream().map(Integer::valueOf).toList();
        Optional<Route> route =
                route(scene(drawing, a, b), mob, new Cell(at.get(0), at.get(1), 0), new Cell(at.get(2), at.get(3), 0));
        assertThat(route.map(found ->
                                found.kinds().stream().map(Object::toString).collect(Collectors.joining(" ")))
                        .orElse("none"))
                .isEqualTo(kinds);
    }

    @ParameterizedTest
    @CsvSource({
        "villager, oak_fence, 0, true",
        "villager, oak_fence, 1, false",
        "villager, end_rod, 0, false",
        "villager, stone, 1, true",
        "cow, oak_fence, 1, true"
    })
    void aSlimMobFallsBetweenPostsThatAreNotJoined(String mob, String block, int toZ, boolean crosses) {
        GridBuilder cells = Grid.builder(2, 5, 2);
        Minecraft.fill(cells, (x, y, z) -> y == 0 && z == x * toZ ? Minecraft.typeOf(block) : 0);
        double cost = Moves.on(cells.build(), Minecraft.mob(mob)).cost(0, 1, 0, 1, 1, toZ);
        assertThat(Double.isFinite(cost)).isEqualTo(crosses);
    }

    @Test
    void aRouteGivesTheHeightOfTheFeet() {
        Route route = route(
                        scene("###b#/.a_../...../...../.....", "red_carpet", "farmland"),
                        "zombie",
                        new Cell(0, 1, 0),
                        new Cell(4, 1, 0))
                .orElseThrow();
        assertThat(IntStream.rangeClosed(0, 4).mapToDouble(route::feetHeight))
                .containsExactly(1.0, 1.0625, 1.5, 0.9375, 1.0);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = ';', textBlock = """
            on the ground; air; 1.6; 1; 1 1
            in mid-jump; air; 1.6; 2.2; 1 1
            on a slab; stone_slab; 1.5; 1.5; 1 2
            at the edge of a block, over the ground; stone; 2.25; 2; 1 2
            jumping beside that block; stone; 2.35; 2.2; 2 1
            on a lily pad; lily_pad; 1.5; 1.09375; 1 1
            on the low half of stairs; oak_stairs[facing=east]; 1.2; 1.5; 1 2
            against a fence post; oak_fence; 1.07; 1; 0 1
            on a fence post; oak_fence; 1.5; 2.5; 1 2
            inside a cauldron; cauldron; 1.5; 1.25; 1 2
            against a shelf; oak_shelf[facing=west]; 1.35; 1; 0 1
            outside the world; air; -0.5; 1; none
            """)
    void anEntityIsPlacedWhereverItIs(String name, String block, double x, double y, String place) {
        Moves moves = Moves.on(scene("###/.a./.../.../...", block, null), Minecraft.mob("villager"));
        assertThat(moves.placeOf(x, y, 0.5)
                        .map(cell -> cell.x() + " " + cell.y())
                        .orElse("none"))
                .isEqualTo(place);
    }

    @Test
    void aMobInAHazardIsNotSnappedIntoAnother() {
        Moves moves = Moves.on(scene("####/#aa./....", "cobweb", null), Minecraft.mob("zombie"));
        assertThat(moves.canOccupy(1, 1, 0)).isTrue();
        assertThat(moves.snap(new Cell(1, 1, 0), 3)).contains(new Cell(3, 1, 0));
    }

    @Test
    void mobsAreAsLargeAsTheGamesHitboxes() throws IOException {
        List<String> compared = new ArrayList<>();
        for (JsonNode entity : GameData.read("26.1", "entities.json")) {
            String name = entity.get("name").asText();
            if (Minecraft.mobs().contains(name)) {
                Movement mob = Minecraft.mob("minecraft:" + name);
                double height = entity.get("height").asDouble();
                assertThat(mob.agentSize(Axis.X)).as(name).isEqualTo((int)
                        Math.ceil(entity.get("width").asDouble()));
                assertThat(mob.agentSize(Axis.Y)).as(name).isEqualTo((int) Math.ceil(height));
                assertThat(mob.bodyHeight()).as(name).isEqualTo(mob.up().isEmpty() ? 0 : (int) Math.ceil(16 * height));
                compared.add(name);
            }
        }
        assertThat(compared).hasSameElementsAs(Minecraft.mobs());
    }

    @Test
    void fillingIsTheSameAsTypingEachCellButKeepsPlainBlocksAsBits() {
        List<String> states = List.of("air", "stone", "minecraft:water[level=0]", "oak_slab", "mod:machine", "ladder");
        Minecraft.Blocks blocks =
                (x, y, z) -> Minecraft.typeOf(states.get(Math.floorMod(x * x + 3 * y + 5 * z, 7) % 6));
        Box box = Box.between(new Cell(-70, -2, 3), new Cell(5, 3, 5));
        GridBuilder filled = Grid.builder(box);
        Minecraft.fill(filled, blocks);
        GridBuilder typed = Grid.builder(box);
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < box.cellCount(); i++) {
            Cell cell = new Cell(i % 76 - 70, i / 76 % 6 - 2, i / 76 / 6 + 3);
            typed.type(cell.x(), cell.y(), cell.z(), blocks.typeAt(cell.x(), cell.y(), cell.z()));
            cells.add(cell);
        }
        Grid grid = filled.build();
        Moves quick = Moves.on(grid, Minecraft.mob("chicken"));
        Moves plain = Moves.on(typed.build(), Minecraft.mob("chicken"));
        assertThat(cells.stream().map(quick::placeOf).toList())
                .isEqualTo(cells.stream().map(plain::placeOf).toList())
                .anyMatch(Optional::isPresent);
        assertThat(cells).noneMatch(cell -> grid.type(cell.x(), cell.y(), cell.z()) == Minecraft.typeOf("stone"));
    }

    @Test
    void aMistakeIsNamed() {
        for (String state : List.of("", "[open=true]", "oak_door[open=true", "oak_door[open]", "oak_door]")) {
            assertThatIllegalArgumentException()
                    .as(state)
                    .isThrownBy(() -> Minecraft.typeOf(state))
                    .withMessageContaining("NAME[KEY=VALUE");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Minecraft.mob("dragon"))
                .withMessageContaining("villager");
        assertThat(Minecraft.typeOf(" Minecraft:Oak_Slab[ type = top ] "))
                .isEqualTo(Minecraft.typeOf("oak_slab[type=top]"));
    }
}
