package dev.voxwend.volumes.common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CellRuleTest {
    private static final byte[] VALUES =
            Samples.file("NRRD0001\ntype: uchar\ndimension: 2\nsizes: 3 2\nencoding: ascii\n\n0 2 4\n2 0 2\n");

    @Test
    void invertsWeightsAndCountsTheZeros() throws IOException {
        List<String> warnings = new ArrayList<>();
        Problem problem = Volumes.read(
                VALUES, ReadOptions.defaults().withInvertedWeights().withWarnings(warnings::add));
        assertThat(problem.grid())
                .isEqualTo(Volumes.weighted(3, 2, 1, (x, y, z) -> new double[] {0, .5, .25, .5, 0, .5}[3 * y + x]));
        assertThat(warnings).containsExactly("in: 2 cells have the value 0, which as a weight means blocked");
        assertThat(problem.commonestValues())
                .containsExactly(Map.entry(2.0, 3L), Map.entry(0.0, 2L), Map.entry(4.0, 1L));
    }

    @Test
    void givesTypesWithoutOpeningOrBlocking() throws IOException {
        ReadOptions options = Volumes.WEIGHTS
                .withOpenValues(value -> value > 50)
                .withType(value -> value < 60, 1)
                .withType(value -> value == 7, 2);
        byte[] file = Samples.file(
                "NRRD0001\ntype: uchar\ndimension: 3\nsizes: 67 3 2\nencoding: raw\n\n", Samples.patterned("<u1"));
        Grid grid = Volumes.read(file, options).grid();
        for (int i = 0; i < 67 * 6; i++) {
            int x = i % 67;
            int y = i / 67 % 3;
            int z = i / 67 / 3;
            int value = Volumes.pattern(x, y, z);
            assertThat(grid.type(x, y, z)).isEqualTo(value == 7 ? 2 : value < 60 ? 1 : 0);
            assertThat(grid.isOpen(x, y, z)).isEqualTo(value > 50);
            assertThat(grid.weight(x, y, z)).isEqualTo(Math.max(1, value));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"npy", "tiff", "vox"})
    void givesTypesInTheOlderFormatsToo(String format) throws IOException {
        Grid plain = Grid.builder(2, 1, 1).block(1, 0, 0).build();
        byte[] file = Volumes.write(format, Problem.of(plain, Movement.faces(), List.of()));
        ReadOptions options =
                ReadOptions.defaults().withType(value -> value == 0, 3).withType(value -> value == 1, 4);
        assertThat(Volumes.read(file, options).grid())
                .isEqualTo(plain.toBuilder().type(0, 0, 0, 3).type(1, 0, 0, 4).build());
    }

    @Test
    void refusesATypeThatAGridCannotHold() {
        assertThatThrownBy(() -> ReadOptions.defaults().withType("~", 256)).hasMessageContaining("1 to 255");
    }
}
