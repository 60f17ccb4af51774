package dev.voxwend.volumes.common;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.format.Formats;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackedVolumesTest {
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
