package dev.voxwend.volumes.common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.io.CountingInputStream;
import com.google.common.primitives.Bytes;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.io.SeekableInput;
import dev.voxwend.move.Movement;
import dev.voxwend.volumes.npy.NpyFormat;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

class SeekableInputTest {
    private static final Problem SMALL = Problem.of(Grid.builder(3, 2, 2).build(), Movement.faces(), List.of());
    private static final byte[] SURPLUS = new byte[4 << 20];

    @Test
    void copiesAPipeOnlyAsFarAsIsAskedFor() throws IOException {
        byte[] bytes = SURPLUS.clone();
        bytes[100_000] = 7;
        CountingInputStream pipe = new CountingInputStream(new ByteArrayInputStream(bytes));
        try (SeekableInput input = SeekableInput.open(Source.of("pipe", pipe))) {
            assertThat(input.read(99_999, 3, "some bytes")).containsExactly(0, 7, 0);
            assertThat(pipe.getCount()).isLessThan(1 << 19);
            assertThatThrownBy(() -> input.read(bytes.length, 1, "one more"))
                    .hasMessageEndingWith("at " + bytes.length);
        }
    }

    @Test
    void refusesAnArrayThatOutgrowsItsHeaderBeforeItsEnd() throws IOException {
        CountingInputStream pipe =
                new CountingInputStream(new ByteArrayInputStream(Bytes.concat(Volumes.write("npy", SMALL), SURPLUS)));
        assertThatThrownBy(() -> new NpyFormat().read(Source.of("pipe", pipe), ReadOptions.defaults()))
                .hasMessageContaining("takes 12 bytes, but at least");
        assertThat(pipe.getCount()).isLessThan(SURPLUS.length / 2);
    }

    @Test
    void testsTheChecksumThatFollowsBytesWhichATiffDoesNotUse() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
            out.write(Bytes.concat(Volumes.write("tiff", SMALL), SURPLUS));
        }
        byte[] file = packed.toByteArray();
        assertThat(Volumes.read(file).grid()).isEqualTo(SMALL.grid());
        file[file.length - 6] ^= 1;
        assertThatThrownBy(() -> Volumes.read(file)).hasMessageContaining("damaged");
    }
}
