package dev.voxwend.volumes.vox;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.common.primitives.Bytes;
import com.google.common.primitives.Ints;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Builds a vox file chunk by chunk, without the code under test. */
final class VoxFile {
    private byte[] chunks = new byte[0];

    /** Each voxel is four numbers: x, y, z and the palette index. */
    VoxFile model(int sizeX, int sizeY, int sizeZ, int... voxels) {
        return chunk("SIZE", ints(sizeX, sizeY, sizeZ))
                .chunk("XYZI", ints(voxels.length / 4), Bytes.toArray(Ints.asList(voxels)));
    }

    VoxFile transform(int id, int child, String... frame) {
        return chunk("nTRN", ints(id), dictionary(), ints(child, -1, -1, 1), dictionary(frame));
    }

    VoxFile group(int id, int... children) {
        return chunk("nGRP", ints(id), dictionary(), ints(children.length), ints(children));
    }

    VoxFile shape(int id, int model) {
        return chunk("nSHP", ints(id), dictionary(), ints(1, model), dictionary());
    }

    VoxFile chunk(String id, byte[]... parts) {
        byte[] content = Bytes.concat(parts);
        chunks = Bytes.concat(chunks, id.getBytes(US_ASCII), ints(content.length, 0), content);
        return this;
    }

    byte[] bytes() {
        return Bytes.concat(
                "VOX ".getBytes(US_ASCII), ints(200), "MAIN".getBytes(US_ASCII), ints(0, chunks.length), chunks);
    }

    static byte[] ints(int... numbers) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * numbers.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(numbers);
        return bytes.array();
    }

    static byte[] dictionary(String... keysAndValues) {
        byte[] bytes = ints(keysAndValues.length / 2);
        for (String text : keysAndValues) {
            bytes = Bytes.concat(bytes, ints(text.length()), text.getBytes(US_ASCII));
        }
        return bytes;
    }
}
