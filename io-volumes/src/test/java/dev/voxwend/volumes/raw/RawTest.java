package dev.voxwend.volumes.raw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.voxwend.conformance.FormatConformance;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.grid.Grid;
import dev.voxwend.volumes.common.Samples;
import dev.voxwend.volumes.common.Volumes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RawTest extends FormatConformance {
    private static Grid read(byte[] file, String type) throws IOException {
        ReadOptions options = Volumes.WEIGHTS.withRawSamples(type, Samples.PATTERN.bounds());
        return new RawFormat()
                .read(Source.of("in", new ByteArrayInputStream(file)), options)
                .next()
                .orElseThrow()
                .grid();
    }

    @Override
    protected FormatProvider provider() {
        return new RawFormat();
    }

    @Override
    protected List<byte[]> samples() {
        return List.of(Samples.patterned(">f8"));
    }

    @Override
    protected ReadOptions optionsToRead() {
        return Volumes.WEIGHTS.withRawSamples(">f8", Samples.PATTERN.bounds());
    }

    @ParameterizedTest
    @CsvSource({"uint8, <u1", "|i1, <i1", "int16, <i2", ">uint16, >u2", ">f4, >f4", "float64, <f8"})
    void takesNumpysNames(String name, String stored) throws IOException {
        assertThat(read(Samples.patterned(stored), name)).isEqualTo(Samples.PATTERN);
    }

    @Test
    void refusesAFileOfAnotherLength() {
        assertThatThrownBy(() -> read(Samples.patterned("<u2"), "uint8"))
                .hasMessageContaining("more than the 402 bytes");
        assertThatThrownBy(() -> read(Samples.patterned("<u1"), "uint16")).hasMessageContaining("truncated");
        assertThatThrownBy(() -> read(Samples.patterned("<f4"), "float")).hasMessageContaining("'float' is not known");
    }

    @Test
    void survivesMutations() {
        Samples.assertSurvivesMutations(provider(), samples(), optionsToRead());
    }
}
