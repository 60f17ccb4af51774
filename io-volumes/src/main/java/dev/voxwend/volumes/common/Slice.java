package dev.voxwend.volumes.common;

import dev.voxwend.internal.io.SampleType;
import dev.voxwend.internal.io.VolumeBuilder;
import java.io.IOException;

/** An image of one level, whose size and type are known before its samples are taken. */
public interface Slice {
    /** Returns the number of columns. */
    int width();

    /** Returns the number of rows. */
    int height();

    /** Returns how a sample is stored. */
    SampleType type();

    /** Gives the samples to a volume as the level z. */
    void putInto(VolumeBuilder volume, int z) throws IOException;
}
