package dev.voxwend.internal.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.grid.Grid;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class VolumeBuilderTest {
    @Test
    void readsRunsOfEqualSamplesThatEndAroundAWord() throws FormatException {
        Random random = new Random(27);
        List<SampleType> types = List.of(SampleType.UINT8, SampleType.INT16, SampleType.FLOAT32, SampleType.INT64);
        for (int round = 0; round < 200; round++) {
            SampleType type = types.get(round % types.size());
            int count = 64 * (1 + random.nextInt(4)) + random.nextInt(3) - 1;
            int offset = random.nextInt(3);
            ByteBuffer row = ByteBuffer.allocate(offset + count * type.bytes());
            boolean[] open = new boolean[count];
            Map<Double, Long> census = new TreeMap<>();
            double value = random.nextInt(3);
            for (int x = 0; x < count; x++) {
                value = (x + 1) % 64 < 3 && random.nextInt(4) == 0 ? random.nextInt(3) : value;
                type.putBits(row, offset + x * type.bytes(), type.encode(value));
                open[x] = value == 0;
                census.merge(value, 1L, Long::sum);
            }
            VolumeBuilder volume = new VolumeBuilder("row", Grid.builder(count, 1, 1), type, ReadOptions.defaults());
            volume.putRow(0, 0, 0, row, offset, count);
            Problem problem = volume.finish();
            boolean[] found = new boolean[count];
            for (int x = 0; x < count; x++) {
                found[x] = problem.grid().isOpen(x, 0, 0);
            }
            assertThat(found).as("round %s", round).isEqualTo(open);
            assertThat(problem.commonestValues()).as("round %s", round).isEqualTo(census);
        }
    }
}
