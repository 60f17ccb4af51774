package dev.voxwend.volumes.common;

import dev.voxwend.format.ReadOptions;
import dev.voxwend.internal.io.CellRule;
import dev.voxwend.internal.io.SampleType;
import dev.voxwend.internal.io.VolumeBuilder;
import java.io.IOException;
import java.util.Optional;

/** An image of one level, whose size and type are known before its samples are taken. */
public interface Slice {
    /** Returns the number of columns. */
    int width();

    /** Returns the number of rows. */
    int height();

    /** Returns how a sample is stored. */
    SampleType type();

    /** Returns how the samples become values. */
    default CellRule rule(ReadOptions options) {
        return CellRule.of(options);
    }

    /** Returns something that is equal for slices whose samples become values in the same way. */
    default Optional<?> calibration() {
        return Optional.empty();
    }

    /** Gives the samples to a volume as the level z. */
    void putInto(VolumeBuilder volume, int z) throws IOException;
}
