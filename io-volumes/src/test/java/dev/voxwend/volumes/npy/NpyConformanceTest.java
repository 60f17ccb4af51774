package dev.voxwend.volumes.npy;

import dev.voxwend.conformance.FormatConformance;
import dev.voxwend.format.FormatProvider;
import java.util.List;

class NpyConformanceTest extends FormatConformance {
    @Override
    protected FormatProvider provider() {
        return new NpyFormat();
    }

    @Override
    protected List<byte[]> samples() {
        return List.of(NpyFiles.patterned(">f8", true, 2), NpyFiles.patterned("<i2", false, 3));
    }
}
