package dev.voxwend.volumes.zstd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import com.google.common.primitives.Bytes;
import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.opentest4j.TestAbortedException;

/** The data is packed by other people's encoders: aircompressor's always, and the reference tool's where there is one. */
class ZstandardStreamTest {
    /** Mixes runs, copies from near and far, and noise of a narrow or a wide alphabet. */
    private static byte[] data(Random random, int size) {
        byte[] data = new byte[size];
        int longest = 1 << (2 + random.nextInt(16));
        int alphabet = 1 << random.nextInt(9);
        for (int at = 0; at < size; ) {
            int kind = random.nextInt(4);
            int distance = 1 + random.nextInt(1 + Math.min(at, kind == 1 ? 4 : size));
            for (int end = Math.min(size, at + 1 + random.nextInt(longest)); at < end; at++) {
                data[at] = kind < 2 && distance <= at
                        ? data[at - distance]
                        : (byte) Math.min(random.nextInt(alphabet), random.nextInt(alphabet));
            }
        }
        return data;
    }

    private static byte[] packed(byte[] data) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new ZstdOutputStream(packed)) {
            out.write(data);
        }
        return packed.toByteArray();
    }

    private static byte[] unpacked(byte[] packed) throws IOException {
        return new ZstandardStream(new ByteArrayInputStream(packed)).readAllBytes();
    }

    @Test
    void unpacksFramesOfEverySizeOneAfterAnother() throws IOException {
        Random random = new Random(1);
        byte[] skippable = {0x53, 0x2A, 0x4D, 0x18, 1, 0, 0, 0, 9};
        for (int i = 0; i < 70; i++) {
            byte[] first = data(random, i);
            byte[] second = data(random, random.nextInt(2 << (i % 19)));
            assertArrayEquals(
                    Bytes.concat(first, second), unpacked(Bytes.concat(packed(first), skippable, packed(second))));
        }
    }

    @Test
    void unpacksWhatTheReferenceToolPacks(@TempDir Path folder) throws IOException, InterruptedException {
        Random random = new Random(2);
        List<String> levels = List.of("-1", "-3", "-9", "-19", "--fast=3", "--zstd=wlog=10", "--no-check");
        for (int i = 0; i < Integer.getInteger("voxwend.rounds", 28); i++) {
            byte[] data = data(random, random.nextInt(1 << (7 + i % 13)));
            Path file = Files.write(folder.resolve("data"), data);
            Process tool;
            try {
                tool = new ProcessBuilder("zstd", "-c", levels.get(i % levels.size()), file.toString()).start();
            } catch (IOException missing) {
                throw new TestAbortedException("zstd is not installed", missing);
            }
            assertArrayEquals(data, unpacked(tool.getInputStream().readAllBytes()), "round " + i);
            assertThat(tool.waitFor()).isZero();
        }
    }

    @Test
    void damageNeverGivesOtherData() throws IOException {
        Random random = new Random(3);
        int refused = 0;
        for (int i = 0; i < 60; i++) {
            byte[] data = data(random, 200 + random.nextInt(3000));
            byte[] sound = packed(data);
            for (int j = 0; j < 100; j++) {
                byte[] damaged = Arrays.copyOf(sound, j == 0 ? 1 + random.nextInt(sound.length) : sound.length);
                damaged[random.nextInt(damaged.length)] ^= (byte) (1 << random.nextInt(8));
                try {
                    assertArrayEquals(data, unpacked(damaged));
                } catch (IOException expected) {
                    refused++;
                }
            }
        }
        assertThat(refused).isGreaterThan(5000);
    }
}
