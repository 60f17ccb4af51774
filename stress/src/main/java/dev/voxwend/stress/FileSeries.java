package dev.voxwend.stress;

import dev.voxwend.format.Destination;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Writes one test file after another. */
interface FileSeries {
    /** Writes the next file, and its answers if they are wanted. */
    void write(Destination input, @Nullable OutputStream answers) throws IOException;
}
