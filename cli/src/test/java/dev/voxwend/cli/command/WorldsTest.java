package dev.voxwend.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.voxwend.cli.testing.Cli;
import dev.voxwend.cli.testing.Npy;
import dev.voxwend.cli.testing.PublicData;
import dev.voxwend.cli.testing.Run;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import net.kyori.adventure.nbt.BinaryTagIO;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorldsTest {
    private static final String PATH = "solve --report=json --path ";

    private static JsonNode json(String input, String options) {
        return new Cli().stdin(input).line(PATH + options).expect(0).json().get(0);
    }

    /** Rows come from the bottom up. */
    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "#~#/S.E/...; --legend ~=water; ",
                "#~#/S.E/...; --legend ~=water --jump 1; jump",
                "#~#/S.E/...; --legend ~=water --swim; fall,climb",
                "S=E/.=./...; --legend ==door; ",
                "S=E/.=./...; --legend ==door --doors; door,walk",
                "SH#/.H#/..E; --legend H=LADDER --climb 0; walk,ladder,ladder,walk"
            })
    void aMazesCharactersTakeMeanings(String rows, String options, String kinds) {
        JsonNode answer = json(rows.replace("/", "\n") + "\n", "-f maze --walk --up y " + options);
        assertThat(answer.path("kinds").toString().replaceAll("[\\[\\]\"]", "")).isEqualTo(kinds == null ? "" : kinds);
        assertThat(answer.get("status").asText()).isEqualTo(kinds == null ? "unreachable" : "found");
    }

    @Test
    void aVolumesValuesTakeCostsAndTheLastEntryCounts() {
        String options = "-f matrix --from 0,0 --to 3,0 --legend 2..5=hazard:10 --legend 3=open:0.5";
        assertThat(json("0 2 3 0\n", options).get("cost").asDouble()).isEqualTo(11.5);
        assertThat(json("#E\nS.\n", "-f maze --walk --up y --fall-cost 2")
                        .get("cost")
                        .asDouble())
                .isEqualTo(Math.sqrt(2) + 2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "--legend water; 2; expected KEY=MEANING[:COST]",
                "--legend 2=lava; 2; must be one of [open, solid, hazard",
                "--legend 2=water:dear; 2; is not a number",
                "--legend 2=water:0; 2; between 1e-50 and 1e50",
                "--legend 2=fence:2; 2; fence takes no cost",
                "--legend 5..2=water; 2; put the lower end first",
                "--walk --jump -1; 2; jump must be 0 to 1024",
                "--walk --fall-cost NaN; 2; expected a number",
                "--mob dragon; 2; one of [player, villager",
                "--open stone; 2; expected values such as",
                "--legend lava=hazard; 0; no cell matches --legend",
                "--jump 1; 2; --jump needs --walk"
            })
    void aMistakeIsNamed(String options, int status, String message) {
        Run run = new Cli().stdin("0 0\n").line("solve -f matrix --from 0,0 --to 1,0 " + options);
        assertThat(run.expect(status).err()).contains(message);
    }

    @Test
    void aFolderGivesAFieldInTheAirWithinACost() {
        Path region = PublicData.path("minecraft/1.19.4/r.0.0.mca");
        String line = "distances --open air --to-format npy --from 20,300,20 --max-cost 3";
        Run run = new Cli().line(line, region.getParent()).expect(0);
        assertThat(run.err()).contains("17,297,17", "23,303,23");
        float[] field = Npy.floats(run.bytes());
        assertThat(field).hasSize(7 * 7 * 7);
        for (int i = 0; i < field.length; i++) {
            int steps = Math.abs(i % 7 - 3) + Math.abs(i / 7 % 7 - 3) + Math.abs(i / 49 - 3);
            assertThat(field[i]).isEqualTo(steps <= 3 ? steps : Float.POSITIVE_INFINITY);
        }
    }

    @Test
    void aMobStandsAlongUp() {
        byte[] lowRoof = Npy.of("4, 1, 7", "0000000" + "0001000".repeat(3));
        String line = "solve -f npy --up z --from 0,0,0 --to 6,0,0 --report=json --mob ";
        assertThat(new Cli()
                        .stdin(lowRoof)
                        .line(line + "zombie")
                        .json()
                        .get(0)
                        .get("status")
                        .asText())
                .isEqualTo("unreachable");
        assertThat(new Cli()
                        .stdin(lowRoof)
                        .line(line + "pig")
                        .json()
                        .get(0)
                        .get("steps")
                        .asInt())
                .isEqualTo(6);
    }

    /** Farmland, magma and three stones, under two rows of air that hold a cobweb at 3,1,0. */
    private static Cli inSchematic() throws IOException {
        CompoundBinaryTag.Builder palette = CompoundBinaryTag.builder();
        List<String> blocks = List.of("air", "stone", "farmland", "magma_block", "cobweb");
        blocks.forEach(block -> palette.putInt("minecraft:" + block, blocks.indexOf(block)));
        CompoundBinaryTag root = CompoundBinaryTag.builder()
                .putInt("Version", 2)
                .putShort("Width", (short) 5)
                .putShort("Height", (short) 3)
                .putShort("Length", (short) 1)
                .put("Palette", palette.build())
                .putByteArray("BlockData", new byte[] {2, 3, 1, 1, 1, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0})
                .build();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        BinaryTagIO.writer().writeNamed(Map.entry("Schematic", root), bytes, BinaryTagIO.Compression.GZIP);
        return new Cli().stdin(bytes.toByteArray());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--from 0,0,0 --to 4,1,0",
                "--from 0,1,0 --to 4,1,0",
                "--world --from 0.6,0.9375,0.6 --to 4.6,1.1,0.4"
            })
    void aPlayerStartsOnFarmlandAndPaysForMagmaUnderFoot(String ends) throws IOException {
        JsonNode answer = inSchematic()
                .line(PATH + "--legend magma_block,cobweb=hazard:8 " + ends)
                .expect(0)
                .json()
                .get(0);
        assertThat(answer.get("path")).hasToString("[[0,1,0],[1,1,0],[2,1,0],[3,1,0],[4,1,0]]");
        assertThat(answer.get("feet")).hasToString("[0.9375,1.0,1.0,1.0,1.0]");
        assertThat(answer.get("cost").asDouble()).isEqualTo(8 + 1 + 8 + 1);
    }

    @Test
    void theComponentsOfASchematicAreThoseOfItsAir() throws IOException {
        assertThat(inSchematic().line("components").expect(0).out()).contains("1 component in 9 open cells");
    }

    private static JsonNode inHouse(String options) {
        Path house = PublicData.path("minecraft/smallhouse1.schem");
        return new Cli().line(PATH + options, house).expect(0).json().get(0);
    }

    @Test
    void mobsDifferAndOtherOptionsAdjustThem() {
        String door = " --from 10,1,16 --to 10,1,11";
        String ladder = " --from 10,13,14 --to 10,17,14";
        assertThat(inHouse(door.strip()).get("kinds")).hasToString("[\"walk\",\"walk\",\"walk\",\"walk\",\"walk\"]");
        // The door stands open, but with a carpet behind it the doorway is too low for a zombie.
        assertThat(inHouse("--mob zombie --agent 1,1,1" + door).get("steps").asInt())
                .isEqualTo(5);
        assertThat(inHouse("--mob zombie" + door).path("steps").asInt()).isNotEqualTo(5);
        assertThat(inHouse("--mob creeper" + door).get("steps").asInt()).isEqualTo(5);
        assertThat(inHouse("--walk --legend oak_door,lantern=open" + door)
                        .get("steps")
                        .asInt())
                .isEqualTo(5);
        assertThat(inHouse("--mob player" + ladder).get("reason").asText()).isEqualTo("blocked goal");
        assertThat(inHouse("--mob player --agent 1,1,1" + ladder).get("steps").asInt())
                .isEqualTo(4);
    }
}
