package dev.voxwend.volumes.binvox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.conformance.FormatConformance;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Problem;
import dev.voxwend.grid.Cell;
import dev.voxwend.volumes.common.Samples;
import dev.voxwend.volumes.common.Volumes;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BinvoxTest extends FormatConformance {
    private static final String HEADER = "#binvox 2\ndim 67 2 3\ntranslate 10 20 30\nscale 134\ndata\n";

    @Override
    protected FormatProvider provider() {
        return new BinvoxFormat();
    }

    @Override
    protected List<byte[]> samples() {
        byte[] runs = new byte[2 * 402];
        for (int i = 0; i < 402; i++) {
            runs[2 * i] = (byte) Volumes.pattern(i / 6, i % 3, i / 3 % 2);
            runs[2 * i + 1] = 1;
        }
        return List.of(Samples.file(HEADER, runs), Samples.file(HEADER, new byte[] {0, 2, 1, -1, 1, 0, 0, (byte) 145}));
    }

    @Test
    void readsYFastestThenZ() throws IOException {
        Problem problem = Volumes.read(samples().get(0), Volumes.WEIGHTS);
        assertThat(problem.grid()).isEqualTo(Samples.PATTERN);
        Samples.assertCentre(problem, new Cell(1, 0, 1), 13, 21, 33);
    }

    @Test
    void followsARunAcrossPillars() throws IOException {
        Problem problem = Volumes.read(samples().get(1));
        assertThat(problem.grid())
                .isEqualTo(Volumes.weighted(67, 3, 2, (x, y, z) -> Math.abs(6 * x + 3 * z + y - 129) > 127 ? 1 : 0));
        assertThat(problem.commonestValues()).isEqualTo(Map.of(1.0, 255L, 0.0, 147L));
    }

    @Test
    void refusesRunsThatDoNotFillTheGridExactly() {
        Samples.assertRefused(Samples.file(HEADER, new byte[] {1, -1, 1, -1}), "hold more than");
        Samples.assertRefused(Samples.file("#binvox 1\ndim 3000 3000 3000\ndata\n", new byte[] {1, -1}), "truncated");
    }

    @Test
    void survivesMutations() {
        Samples.assertSurvivesMutations(provider(), samples(), Volumes.WEIGHTS);
    }
}
