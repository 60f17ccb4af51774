package dev.voxwend.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.voxwend.cli.testing.Cli;
import dev.voxwend.cli.testing.Npy;
import dev.voxwend.cli.testing.PublicData;
import dev.voxwend.cli.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LandmarksTest {
    private static final String IN_THE_VESSELS =
            "42,174,80 183,173,72 158,55,51 126,102,20 66,112,24 127,98,111 153,112,64 197,122,88 157,199,97 189,121,9 "
                    + "180,166,105 124,144,40 76,122,43 101,79,73 83,153,58 114,164,118 92,39,109 186,95,67 125,212,41 56,219,63 "
                    + "157,146,26 77,133,59 190,106,11 40,58,91 30,159,109 114,229,48 83,112,49 108,216,100 106,212,102 175,59,116 ";

    private static final String ANSWERS = """
            0,0,0 to 4,0,0: 6 steps, cost 6
            0,0,0 to 1,2,0: 3 steps, cost 3
            4,0,0 to 1,2,0: 5 steps, cost 5
            """;

    @TempDir
    Path folder;

    @Test
    void asksFromEachRowToEachLaterOneHoweverTheTableIsSaved() throws IOException {
        for (String table : List.of(
                "0,0,0\n4,0,0\n1,2,0\n",
                "\uFEFFx;y\r\n0;0\r\n4,0;0\r\n1;2\r\n",
                "name,z,y,x\n\"inlet, left\",0,0,0\noutlet,0,0,4\nside,0,2,1",
                "# y x\n0 0\n0.0e+00 4.0e+00\n2 1\n")) {
            assertThat(solve(table, "").expect(0).out()).as(table).isEqualTo(ANSWERS);
        }
    }

    @Test
    void alsoAsksForTheWayBackIfAMoveIsOneWay() throws IOException {
        assertThat(solve("0,0\n4,0\n", " --link 0,0:4,0").expect(0).out())
                .isEqualTo("0,0,0 to 4,0,0: 1 step, cost 1\n4,0,0 to 0,0,0: 6 steps, cost 6\n");
    }

    @Test
    void namesTheCauseOfABadTable() throws IOException {
        assertThat(solve("0,0,0\n", "").expect(2).err()).contains("only one landmark");
        assertThat(solve("0,0,0\n9,0,0\n", "").expect(2).err()).contains("points.csv:2: the landmark", "outside");
        assertThat(solve("0,0,0,4,0,0\n", "").expect(2).err()).contains("a landmark as 3 numbers");
        assertThat(solve("pos_z,pos_y,pos_x\n0,0,0\n0,0,1\n", "").expect(2).err())
                .contains("must be x, y, z");
        assertThat(solve("0,0\n4,0\n", " --from 0,0").expect(2).err()).contains("not both");
    }

    @Test
    void sharesItsSearchesInAScan() throws IOException {
        Path table = Files.writeString(folder.resolve("points.csv"), IN_THE_VESSELS.replace(' ', '\n'));
        List<JsonNode> answers = new Cli()
                .line(
                        "solve --open 100.. --corners cut --threads 2 --report json --landmarks",
                        table,
                        PublicData.path("volumes/CT_AVM.nii.gz"))
                .expect(0)
                .json();
        assertThat(answers)
                .hasSize(435)
                .map(answer -> answer.get("query").asInt())
                .isSorted();
        assertThat(answers.stream()
                        .mapToDouble(answer -> answer.get("cost").asDouble())
                        .sum())
                .isCloseTo(89227.303026, within(1e-5));
        assertThat(answers)
                .filteredOn(answer -> answer.get("solver").asText().equals("field"))
                .hasSizeGreaterThan(400);
    }

    private Run solve(String table, String options) throws IOException {
        Path points = Files.writeString(folder.resolve("points.csv"), table);
        return new Cli().stdin(Npy.of("3, 5", "00100 00000 00000")).line("solve" + options + " --landmarks", points);
    }
}
