package dev.voxwend.formats.text;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.voxwend.format.Formats;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import java.io.OutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class DeclinedFeaturesTest {
    @Test
    void aWriterNamesWhatItDeclines() {
        Grid grid = Grid.builder(2, 2, 2).build();
        Cell first = new Cell(0, 0, 0);
        Cell last = new Cell(1, 1, 1);
        Problem twoStarts =
                Problem.of(grid, Movement.faces(), List.of(Query.between(List.of(first, last), List.of(last))));
        for (String format : List.of("poj", "hdu", "hdu1253", "movingai")) {
            assertThatThrownBy(() -> Formats.load()
                            .named(format)
                            .problemWriter()
                            .orElseThrow()
                            .write(ProblemReader.of(List.of(twoStarts)), OutputStream::nullOutputStream))
                    .hasMessageStartingWith(format + " cannot hold case 1: it has several starts or goals");
        }
    }
}
