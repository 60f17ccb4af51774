package dev.voxwend.volumes.vox;

import dev.voxwend.conformance.FormatConformance;
import dev.voxwend.format.FormatProvider;
import java.util.List;

class VoxConformanceTest extends FormatConformance {
    @Override
    protected FormatProvider provider() {
        return new VoxFormat();
    }

    @Override
    protected List<byte[]> samples() {
        return List.of(new VoxFile()
                .model(3, 2, 2, 0, 0, 0, 1)
                .model(2, 2, 2, 1, 1, 1, 9)
                .transform(0, 1)
                .group(1, 2, 4)
                .transform(2, 3, "_r", "105")
                .shape(3, 0)
                .transform(4, 5, "_t", "5 -2 1")
                .shape(5, 1)
                .bytes());
    }
}
