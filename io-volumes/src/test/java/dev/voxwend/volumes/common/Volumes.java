package dev.voxwend.volumes.common;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Formats;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.format.VolumeWriter.Values;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads and writes volumes in memory. Reading them as weights shows every value, not only which are open. */
public final class Volumes {
    public static final ReadOptions WEIGHTS = ReadOptions.defaults().withWeights();

    private static final Formats FORMATS = Formats.load();

    private Volumes() {}

    /** Values from 0 to 100 that change when any two axes are swapped. */
    public static int pattern(int x, int y, int z) {
        return (x + 7 * y + 31 * z) % 101;
    }

    /** Returns the grid that these values give when read as weights. */
    public static Grid weighted(int sizeX, int sizeY, int sizeZ, Values values) {
        GridBuilder grid = Grid.builder(sizeX, sizeY, sizeZ);
        for (int z = 0; z < sizeZ; z++) {
            for (int y = 0; y < sizeY; y++) {
                for (int x = 0; x < sizeX; x++) {
                    if (values.at(x, y, z) > 0) {
                        grid.weight(x, y, z, values.at(x, y, z));
                    } else {
                        grid.block(x, y, z);
                    }
                }
            }
        }
        return grid.build();
    }

    public static Problem read(byte[] file) throws IOException {
        return read(file, ReadOptions.defaults());
    }

    public static Problem read(byte[] file, ReadOptions options) throws IOException {
        try (Source source = Source.of("in", new ByteArrayInputStream(file))) {
            return FORMATS.recognise(source).read(source, options).next().orElseThrow();
        }
    }

    public static List<String> warnings(byte[] file) throws IOException {
        List<String> warnings = new ArrayList<>();
        read(file, ReadOptions.defaults().withWarnings(warnings::add));
        return warnings;
    }

    public static byte[] write(String format, Problem problem) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        FORMATS.named(format).problemWriter().orElseThrow().write(ProblemReader.of(List.of(problem)), () -> out);
        return out.toByteArray();
    }

    public static void assertRefused(byte[] file, String cause) {
        assertThatThrownBy(() -> read(file))
                .isInstanceOf(FormatException.class)
                .hasMessageStartingWith("in: ")
                .hasMessageContaining(cause);
    }
}
