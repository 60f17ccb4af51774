package dev.voxwend.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.cli.testing.Cli;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Ends that a file marks, with options that add to them, and ends that a file cannot hold. */
class MarksTest {
    private static Cli maze(String rows) {
        return new Cli().stdin(rows.replace('/', '\n'));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "S..#/.#.#/...G; --legend G=open --to 3,2; 0,0,0 to 3,2,0: 5 steps",
                "...#/.#.#/...E; --from 2,0; 2,0,0 to 3,2,0: 3 steps",
                "*.~~X/.#.../X#...; --legend *=start --legend X=GOAL --legend ~=open; 0,0,0 to 4,0,0 or 0,2,0: 2 steps",
                "7 0 0/1 1 0/8 0 0; --legend 8=start --legend 7=goal; 0,2,0 to 0,0,0: 6 steps",
                "7 0 0/1 1 0/8 0 0; --legend 8=start --to 2,0; 0,2,0 to 2,0,0: 4 steps",
                "+--+--+--+/|S    |  |/+--+  +  +/|       E|/+--+--+--+; --path; 1,1,0 to 5,3,0: 6 steps, cost 3"
            })
    void marksAndOptionsMakeOneQuery(String rows, String options, String answer) {
        assertThat(maze(rows).line("solve " + options).expect(0).out()).startsWith(answer);
    }

    @Test
    void theEndThatIsMissingIsNamed() {
        assertThat(maze("S..#/.#.#/....").line("solve").expect(2).err()).contains("a start but no goal; give --to X,Y");
    }

    @Test
    void aMatrixWithoutEndsShowsTheValuesThatMayBeMarks() {
        assertThat(maze("0 0 0/1 1 0/7 0 0").line("solve").expect(2).err())
                .contains("KEY=goal; its values are 0 (", "7 (");
        assertThat(maze("nan 1 1/0 0 0/1 1 1").line("solve").expect(2).err()).contains("its values are");
    }

    @Test
    void aDamagedChunkIsBadInputAndAMissingOneIsNamed(@TempDir Path world) throws IOException {
        ByteBuffer region = ByteBuffer.allocate(3 * 4096);
        region.putInt(4, 2 << 8 | 1).putInt(8192, 100).put(8196, (byte) 2);
        Files.write(world.resolve("r.0.0.mca"), region.array());
        assertThat(new Cli()
                        .line("solve --from 20,65,1 --to 25,65,1", world)
                        .expect(2)
                        .err())
                .contains("cannot read chunk 1,0 (x 16 to 31, z 0 to 15)");
        assertThat(new Cli()
                        .line("solve --from 100,65,1 --to 105,65,1", world)
                        .expect(0)
                        .err())
                .contains("the start 100,65,1 is in chunk 6,0, which is missing");
    }
}
