package dev.voxwend.volumes.common;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.format.Formats;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Movement;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackedVolumesTest {
    @Test
    void readsALargeVolumeAheadAndSaysWhereItIsCutOff() throws IOException {
        GridBuilder grid = Grid.builder(301, 70, 101);
        Random random = new Random(27);
        for (int i = 0; i < 3000; i++) {
            grid.block(random.nextInt(301), random.nextInt(70), random.nextInt(101));
        }
        Problem problem = Problem.of(grid.build(), Movement.faces(), List.of());
        byte[] bytes = Volumes.write("nifti", problem);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        assertThat(Volumes.read(packed.toByteArray()).grid()).isEqualTo(problem.grid());
        Volumes.assertRefused(Arrays.copyOf(bytes, bytes.length - 1), "at y = 69, z = 100");
        Volumes.assertRefused(Arrays.copyOf(bytes, bytes.length - 301 * 70 * 50), "at y = 0, z = 51");
        Volumes.assertRefused(Arrays.copyOf(packed.toByteArray(), packed.size() / 2), "cut off");
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().equals("voxwend-reader"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"npy", "tiff", "vox"})
    void readsTheVolumeAndNotItsArchive(String format, @TempDir Path folder) throws IOException {
        Problem problem = Problem.of(Grid.builder(30, 20, 20).block(3, 2, 19).build(), Movement.faces(), List.of());
        byte[] bytes = Volumes.write(format, problem);
        Path gzip = folder.resolve("volume.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(gzip))) {
            out.write(bytes);
        }
        Path zip = folder.resolve("volume.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            out.putNextEntry(new ZipEntry("volume." + format));
            out.write(bytes);
        }
        for (Path file : List.of(gzip, zip)) {
            try (Source source = Source.open(file)) {
                assertThat(Formats.load()
                                .recognise(source)
                                .read(source, ReadOptions.defaults())
                                .next())
                        .hasValue(problem);
            }
        }
    }
}
