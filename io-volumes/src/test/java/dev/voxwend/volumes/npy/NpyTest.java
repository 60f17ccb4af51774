package dev.voxwend.volumes.npy;

import static dev.voxwend.volumes.common.Volumes.WEIGHTS;
import static dev.voxwend.volumes.common.Volumes.assertRefused;
import static dev.voxwend.volumes.common.Volumes.read;
import static dev.voxwend.volumes.npy.NpyFiles.file;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Grid;
import dev.voxwend.volumes.common.Mutations;
import dev.voxwend.volumes.common.Volumes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NpyTest {
    @ParameterizedTest
    @ValueSource(strings = {"b1", "u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8", "f2", "f4", "f8"})
    void readsATypeInEveryOrderAndVersion(String type) throws IOException {
        int highest = type.equals("b1") ? 1 : 100;
        Grid expected = Volumes.weighted(
                NpyFiles.SIZE_X,
                NpyFiles.SIZE_Y,
                NpyFiles.SIZE_Z,
                (x, y, z) -> Math.min(highest, Volumes.pattern(x, y, z)));
        for (String order : type.endsWith("1") ? List.of("|") : List.of("<", ">")) {
            for (boolean fortran : new boolean[] {false, true}) {
                for (int version = 1; version <= 3; version++) {
                    assertThat(read(NpyFiles.patterned(order + type, fortran, version), WEIGHTS)
                                    .grid())
                            .as("%s, Fortran %s, version %s", order, fortran, version)
                            .isEqualTo(expected);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "i1, ff, -1",
        "u1, ff, 255",
        "i2, 8000, -32768",
        "u2, 8000, 32768",
        "i4, fffffffe, -2",
        "u4, fffffffe, 4294967294",
        "i8, fffffffffffffffd, -3",
        "u8, 8000000000000000, 9223372036854775808",
        "f2, c100, -2.5",
        "f2, 0001, 5.9604644775390625e-8",
        "f2, 7c00, Infinity",
        "f4, 3dcccccd, 0.1",
        "f8, 8000000000000000, 0"
    })
    void selectsAValueByItsMeaning(String type, String hex, double value) throws IOException {
        byte[] file = file("'>" + type + "'", "(1, 1)", HexFormat.of().parseHex(hex));
        ReadOptions only = ReadOptions.defaults().withOpenValues(each -> each == value);
        assertThat(read(file, only).grid().countOpen()).isOne();
    }

    @Test
    void opensOnlyFinitePositiveWeights() throws IOException {
        ByteBuffer samples = ByteBuffer.allocate(40);
        samples.asDoubleBuffer().put(new double[] {2.5, 0, -1, Double.NaN, Double.POSITIVE_INFINITY});
        byte[] file = file("'>f8'", "(1, 5)", samples.array());
        assertThatThrownBy(() -> read(file, WEIGHTS)).hasMessageContaining("2 cells have a negative value or NaN");
        assertThatThrownBy(() -> read(file, WEIGHTS.withType(value -> value < 0, 1)))
                .hasMessageContaining("1 cell has a neg");
        Problem problem = read(file, WEIGHTS.withOpenValues(value -> value >= 0));
        assertThat(problem.grid()).isEqualTo(Volumes.weighted(5, 1, 1, (x, y, z) -> x == 0 ? 2.5 : 0));
        assertThat(problem.valueSummary()).hasValue("-1 (20%), 0 (20%), 2.5 (20%), Infinity (20%), NaN (20%)");
    }

    @Test
    void sumsUpManyValuesAsARange() throws IOException {
        assertThat(read(NpyFiles.patterned("<u2", false, 1)).valueSummary())
                .hasValue("0 (1%) and others from 0 to 100");
    }

    @Test
    void readsAHeaderFromPython2WithItsKeysInAnyOrder() throws IOException {
        byte[] file =
                file(1, "{\"shape\":(2L,3L),\"fortran_order\":True,\"descr\":\"|u1\"}", new byte[] {1, 2, 3, 4, 5, 6});
        assertThat(read(file, WEIGHTS).grid()).isEqualTo(Volumes.weighted(3, 2, 1, (x, y, z) -> 1 + 2 * x + y));
    }

    @ParameterizedTest
    @ValueSource(strings = {"(2, 3)", "(1, 2, 3)"})
    void writesAnArrayBackInItsShape(String shape) throws IOException {
        byte[] cells = {0, 1, 0, 1, 1, 0};
        byte[] written = Volumes.write("npy", read(file("'|u1'", shape, cells)));
        assertThat(new String(written, ISO_8859_1)).contains("'shape': " + shape);
        assertThat(written).hasSize(128 + cells.length).endsWith(cells);
    }

    @Test
    void writesFloatsAsNumPyDoes() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new NpyWriter(false).writeFloats(Box.sized(2, 1, 2), (x, y, z) -> (1.0 + z) / x, out);
        ByteBuffer samples = ByteBuffer.allocate(16).order(ByteOrder.LITTLE_ENDIAN);
        samples.asFloatBuffer().put(new float[] {Float.POSITIVE_INFINITY, 1, Float.POSITIVE_INFINITY, 2});
        String dictionary = "{'descr': '<f4', 'fortran_order': False, 'shape': (2, 1, 2), }";
        assertThat(out.toByteArray()).isEqualTo(file(1, "%-117s\n".formatted(dictionary), samples.array()));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '"',
            value = {
                "'|O'; (2, 2); 32; Python objects",
                "[('a', '<i4')]; (2, 2); 16; structured records",
                "'<c8'; (2, 2); 32; values of type <c8",
                "'<f16'; (2, 2); 64; values of type <f16",
                "'<U1'; (2, 2); 16; values of type <U1",
                "'|u1'; (4,); 4; two or three dimensions",
                "'|u1'; (); 1; two or three dimensions",
                "'|u1'; (2, 2, 2, 3); 24; two or three dimensions",
                "'|u1'; (2, -2); 4; a side of -2",
                "'|u1'; (0, 2); 0; has no cells",
                "'|u1'; 4; 4; no readable 'shape'",
                "'<f8'; (2, 2); 31; truncated",
                "'<f8'; (2, 2); 33; nothing after it",
                "'<f8'; (3000, 3000, 3000); 8; needs 216000000000 bytes",
                "'|u1'; (1, 99999999999); 8; size limit",
                "'|u1'; (1000000, 1000000, 1000000); 8; 1000000"
            })
    void refusesAFaultyArray(String descr, String shape, int bytes, String cause) {
        assertRefused(file(descr, shape, new byte[bytes]), cause);
    }

    @Test
    void dropsSidesOfOneBeyondThree() throws IOException {
        for (String shape : new String[] {"(1, 2, 1, 3)", "(2, 1, 3, 1)", "(1, 1, 2, 1, 3, 1)"}) {
            assertThat(read(file("'|u1'", shape, new byte[] {1, 2, 3, 4, 5, 6}), WEIGHTS)
                            .grid())
                    .isEqualTo(Volumes.weighted(3, 1, 2, (x, y, z) -> 1 + x + 3 * z));
        }
    }

    @Test
    void survivesDamage() {
        Mutations.assertReadOrRefused(
                new NpyFormat(),
                List.of(file("'<f8'", "(2, 3, 4)", new byte[192]), NpyFiles.patterned(">u2", true, 2)));
    }

    @Test
    void refusesAFaultyHeader() {
        assertRefused(file(4, "{}", new byte[0]), "version 4");
        assertRefused(file(2, " ".repeat(70_000), new byte[0]), "claims 70000 bytes");
        assertRefused(Arrays.copyOf(file("'|u1'", "(1, 1)", new byte[1]), 30), "ends inside the header");
    }

    @Test
    void tellsTrueAndFalseFromBytes() throws IOException {
        assertThat(read(file("'|b1'", "(1, 2)", new byte[] {0, 1})).isBooleanArray())
                .isTrue();
        assertThat(read(file("'|u1'", "(1, 2)", new byte[] {0, 1})).isBooleanArray())
                .isFalse();
    }

    @Test
    void suggestsAThresholdFromSeventeenValuesOn() throws IOException {
        byte[] values = {0, 1, 2, 3, 4, 5, 6, 7, 90, 91, 92, 93, 94, 95, 96, 97, 97};
        assertThat(read(file("'|u1'", "(1, 17)", values)).suggestedThreshold()).isEmpty();
        values[16] = 98;
        assertThat(read(file("'|u1'", "(1, 17)", values)).suggestedThreshold()).hasValue(50);
    }

    @Test
    void theThresholdSeesValuesThatComeAfterTooManyToCount() throws IOException {
        ByteBuffer samples = ByteBuffer.allocate(4 * 100_000);
        for (int i = 0; i < 100_000; i++) {
            samples.putFloat((i < 70_000 ? 1 : 7) + i * 1e-5f);
        }
        assertThat(read(file("'>f4'", "(100, 1000)", samples.array())).suggestedThreshold())
                .hasValue(5);
    }
}
