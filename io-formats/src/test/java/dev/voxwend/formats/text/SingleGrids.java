package dev.voxwend.formats.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Formats;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.format.VolumeWriter.Values;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads mazes and matrices from memory. Reading them as weights shows every value, not only which are open. */
public final class SingleGrids {
    public static final ReadOptions WEIGHTS = ReadOptions.defaults().withWeights();

    private SingleGrids() {}

    public static byte[] file(String text) {
        return text.getBytes(ISO_8859_1);
    }

    /** Returns the grid that these values give when read as weights. */
    public static Grid weighted(int sizeX, int sizeY, int sizeZ, Values values) {
        GridBuilder grid = Grid.builder(sizeX, sizeY, sizeZ);
        for (int cell = 0; cell < sizeX * sizeY * sizeZ; cell++) {
            int x = cell % sizeX;
            int y = cell / sizeX % sizeY;
            int z = cell / sizeX / sizeY;
            if (values.at(x, y, z) > 0) {
                grid.weight(x, y, z, values.at(x, y, z));
            } else {
                grid.block(x, y, z);
            }
        }
        return grid.build();
    }

    public static Problem read(byte[] file) throws IOException {
        return read(file, ReadOptions.defaults());
    }

    public static Problem read(byte[] file, ReadOptions options) throws IOException {
        try (Source text = Source.of("in", new ByteArrayInputStream(file))) {
            return Formats.load().recognise(text).read(text, options).next().orElseThrow();
        }
    }

    public static List<String> warnings(byte[] file) throws IOException {
        List<String> warnings = new ArrayList<>();
        read(file, ReadOptions.defaults().withWarnings(warnings::add));
        return warnings;
    }

    public static void assertRefused(byte[] file, String cause) {
        assertThatThrownBy(() -> read(file))
                .isInstanceOf(FormatException.class)
                .hasMessageStartingWith("in")
                .hasMessageContaining(cause);
    }
}
