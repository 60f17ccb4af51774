package dev.voxwend.volumes.npy;

import com.google.common.io.ByteStreams;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.io.SeekableInput;
import dev.voxwend.internal.io.VolumeBuilder;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;

/** Reads an array, after checking that the file holds exactly what its header says. */
final class NpyReader {
    private static final int SURPLUS_COUNTED = 1 << 20;

    private NpyReader() {}

    static Problem read(Source source, ReadOptions options) throws IOException {
        try (SeekableInput input = SeekableInput.open(source)) {
            return read(source.name(), input, options);
        }
    }

    private static Problem read(String name, SeekableInput input, ReadOptions options) throws IOException {
        NpyHeader header = new NpyHeader(name, input.stream(0, input.lengthUpTo(NpyHeader.LONGEST), "the header"));
        List<Long> shape = header.shape;
        int axes = shape.size();
        GridBuilder grid =
                VolumeBuilder.openGrid(name, shape.get(axes - 1), shape.get(axes - 2), axes == 3 ? shape.get(0) : 1);
        long size = grid.bounds().cellCount() * header.type.bytes();
        String array =
                "an array of the shape " + shape.toString().replace('[', '(').replace(']', ')');
        InputStream samples = new BufferedInputStream(input.stream(header.length, size, array), 1 << 16);
        long following = input.lengthUpTo(header.length + size + SURPLUS_COUNTED) - header.length;
        if (following > size) {
            String atLeast = following == size + SURPLUS_COUNTED ? "at least " : "";
            throw input.fault(array + " takes " + size + " bytes, but " + atLeast + following
                    + " follow the header; expected one array and nothing after it");
        }
        VolumeBuilder volume = new VolumeBuilder(name, grid, header.type, options);
        readLines(header, grid.bounds(), samples, volume);
        Problem problem = header.holdsBooleans ? volume.finish().asBooleanArray() : volume.finish();
        return axes == 2 ? problem.asPlane() : problem;
    }

    /** In C order x changes fastest, and in Fortran order z does. */
    private static void readLines(NpyHeader header, Box box, InputStream samples, VolumeBuilder volume)
            throws IOException {
        int lineLength = header.fortranOrder ? box.sizeZ() : box.sizeX();
        int slices = header.fortranOrder ? box.sizeX() : box.sizeZ();
        ByteBuffer line = ByteBuffer.allocate(lineLength * header.type.bytes()).order(header.byteOrder);
        for (int slice = 0; slice < slices; slice++) {
            for (int y = 0; y < box.sizeY(); y++) {
                ByteStreams.readFully(samples, line.array());
                if (header.fortranOrder) {
                    volume.putPillar(slice, y, line);
                } else {
                    volume.putRow(0, y, slice, line, 0, lineLength);
                }
            }
        }
    }
}
