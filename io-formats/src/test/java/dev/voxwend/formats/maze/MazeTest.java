package dev.voxwend.formats.maze;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.conformance.FormatConformance;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.formats.text.SingleGrids;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MazeTest extends FormatConformance {
    @Override
    protected FormatProvider provider() {
        return new MazeFormat();
    }

    @Override
    protected List<byte[]> samples() {
        return List.of(
                SingleGrids.file("#######\n#S #  #\n#  # E#\n#     #\n#######\n"),
                SingleGrids.file("2 3\nA.#\n#.#\n\n..B\n###\n"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "S.#.\n..#E\n#...",
                "\uFEFF3 4\r\nA.#. \r\n..#B \r\n#... \r\n\r\n",
                "S #\n  #E\n#\n",
                "My first maze\n\n```\n  S.#.\n  ..#E\n  #...\n```\n",
                "S . # .\n. . # E\n# . . .\n",
                "S,,#,\n,,#,E\n#,,,\n",
                "S\t.\t#\t.\n.\t.\t#\tE\n#\t.\t.\t.\n",
                "\"S.#.\"\n\"..#E\"\n\"#...\"\n",
                "S.#.\r\r\n..#E\r\r\n#...\r\r\n"
            })
    void readsAMazeAsItIsDrawn(String text) throws IOException {
        Grid grid = Grid.builder(4, 3, 1)
                .block(2, 0, 0)
                .block(2, 1, 0)
                .block(0, 2, 0)
                .build();
        assertThat(SingleGrids.read(text.getBytes(UTF_8)))
                .isEqualTo(Problem.of(
                        grid, Movement.faces(), List.of(Query.between(new Cell(0, 0, 0), new Cell(3, 1, 0)))));
    }

    @Test
    void tellsARowOfSpacesFromTheEndOfALevel() throws IOException {
        assertThat(SingleGrids.read(SingleGrids.file("S#E\n   \n###\n")).grid().bounds())
                .isEqualTo(Box.sized(3, 3, 1));
        assertThat(SingleGrids.read(samples().get(1)).queries())
                .containsExactly(Query.between(new Cell(0, 0, 0), new Cell(2, 0, 1)));
    }

    @Test
    void givesTheLegendsCharactersTheirTypes() throws IOException {
        Grid grid = SingleGrids.read(
                        SingleGrids.file("S~#E\n.A..\n"),
                        ReadOptions.defaults().withType("~", 1).withType("#", 2).withType("A", 3))
                .grid();
        assertThat(grid)
                .isEqualTo(Grid.builder(4, 2, 1)
                        .type(1, 0, 0, 1)
                        .type(2, 0, 0, 2)
                        .type(1, 1, 0, 3)
                        .block(2, 0, 0)
                        .build());
    }

    @Test
    void namesWhatIsWrong() throws IOException {
        SingleGrids.assertRefused(SingleGrids.file("S.#\n.~E\n"), "in:2: cannot tell the meaning of '~' (1)");
        SingleGrids.assertRefused(SingleGrids.file("S.#\n.E\n"), "in:2: the row is too short");
        SingleGrids.assertRefused(SingleGrids.file("S.#\nA.E\n"), "--legend A=open");
    }
}
