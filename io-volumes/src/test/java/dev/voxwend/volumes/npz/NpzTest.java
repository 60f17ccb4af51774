package dev.voxwend.volumes.npz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.voxwend.conformance.FormatConformance;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.volumes.common.Samples;
import dev.voxwend.volumes.common.Volumes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NpzTest extends FormatConformance {
    private static final byte[] VOLUME = array("2, 3, 67", Samples.patterned("<u1"));

    private static byte[] array(String shape, byte[] samples) {
        String dictionary = "{'descr': '|u1', 'fortran_order': False, 'shape': (" + shape + "), }\n";
        return Samples.file("\223NUMPY\1\0" + (char) dictionary.length() + "\0" + dictionary, samples);
    }

    @Override
    protected FormatProvider provider() {
        return new NpzFormat();
    }

    @Override
    protected List<byte[]> samples() throws IOException {
        return List.of(Samples.zip(
                Map.of("a.npy", array("3,", new byte[3]), "b.npy", VOLUME, "c.npy", array("", new byte[1]))));
    }

    @Test
    void takesTheOnlyArrayThatCanBeAGrid(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("a.npz"), samples().get(0));
        assertThat(Samples.read(file, Volumes.WEIGHTS).grid()).isEqualTo(Samples.PATTERN);
    }

    @Test
    void asksWhichOfSeveral() throws IOException {
        byte[] file = Samples.zip(Map.of("mask.npy", array("2, 2", new byte[4]), "speed.npy", VOLUME));
        Samples.assertRefused(file, "--array; the archive holds 'mask' (2, 2), 'speed' (2, 3, 67)");
        assertThat(Volumes.read(file, Volumes.WEIGHTS.withArray("speed")).grid())
                .isEqualTo(Samples.PATTERN);
        assertThatThrownBy(() -> Volumes.read(file, Volumes.WEIGHTS.withArray("sped")))
                .hasMessageContaining("named 'sped'");
    }

    @Test
    void holdsAnEntryToItsHeaderAndChecksum() throws IOException {
        Samples.assertRefused(Samples.zip(Map.of("a.npy", array("2, 2", new byte[1 << 20]))), "holds more than");
        byte[] file = Samples.zip(Map.of("a.npy", VOLUME));
        file[new String(file, ISO_8859_1).lastIndexOf("PK\1\2") + 16]++;
        Samples.assertRefused(file, "checksum");
    }

    @Test
    void survivesMutations() throws IOException {
        Samples.assertSurvivesMutations(provider(), samples(), Volumes.WEIGHTS);
    }
}
