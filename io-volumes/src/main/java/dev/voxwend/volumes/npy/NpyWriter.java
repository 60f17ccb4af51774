package dev.voxwend.volumes.npy;

import dev.voxwend.grid.Box;
import dev.voxwend.internal.io.SampleType;
import dev.voxwend.volumes.common.ArrayWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Writes version 1.0, in C order. */
final class NpyWriter extends ArrayWriter {
    /** The dictionary is padded so that the samples start at byte 128, a multiple of 64 as the format asks. */
    private static final char DICTIONARY_LENGTH = 118;

    private final boolean plane;

    NpyWriter(boolean plane) {
        super("npy");
        this.plane = plane;
    }

    @Override
    public ArrayWriter forPlane() {
        return new NpyWriter(true);
    }

    @Override
    protected void writeArray(Box bounds, SampleType type, Values values, OutputStream out) throws IOException {
        String levels = plane && bounds.sizeZ() == 1 ? "" : bounds.sizeZ() + ", ";
        String dictionary = "{'descr': '" + (type.bytes() == 1 ? '|' : '<') + type.kind() + type.bytes()
                + "', 'fortran_order': False, 'shape': (" + levels + bounds.sizeY() + ", " + bounds.sizeX() + "), }";
        String header = NpyFormat.MAGIC + "\1\0" + DICTIONARY_LENGTH + "\0" + dictionary
                + " ".repeat(DICTIONARY_LENGTH - 1 - dictionary.length()) + "\n";
        out.write(header.getBytes(StandardCharsets.ISO_8859_1));
        for (int z = bounds.min().z(); z <= bounds.max().z(); z++) {
            writeLevel(bounds, z, type, values, out);
        }
    }
}
