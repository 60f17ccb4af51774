package dev.voxwend.volumes.npy;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.voxwend.volumes.common.Volumes;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Builds npy files without the code under test. */
final class NpyFiles {
    // Rows and pillars both cross a word of 64 cells.
    static final int SIZE_X = 67;
    static final int SIZE_Y = 2;
    static final int SIZE_Z = 66;

    private NpyFiles() {}

    static byte[] file(String descr, String shape, byte[] samples) {
        return file(1, "{'descr': " + descr + ", 'fortran_order': False, 'shape': " + shape + ", }\n", samples);
    }

    static byte[] file(int version, String dictionary, byte[] samples) {
        ByteBuffer out = ByteBuffer.allocate((version == 1 ? 10 : 12) + dictionary.length() + samples.length)
                .order(ByteOrder.LITTLE_ENDIAN);
        out.put("\223NUMPY".getBytes(ISO_8859_1)).putShort((short) version);
        if (version == 1) {
            out.putShort((short) dictionary.length());
        } else {
            out.putInt(dictionary.length());
        }
        return out.put(dictionary.getBytes(ISO_8859_1)).put(samples).array();
    }

    /** Returns an array of {@link Volumes#pattern}. */
    static byte[] patterned(String descr, boolean fortran, int version) {
        int cells = SIZE_X * SIZE_Y * SIZE_Z;
        ByteBuffer samples = ByteBuffer.allocate(cells * (descr.charAt(2) - '0'))
                .order(descr.startsWith(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < cells; i++) {
            int value = fortran
                    ? Volumes.pattern(i / SIZE_Z / SIZE_Y, i / SIZE_Z % SIZE_Y, i % SIZE_Z)
                    : Volumes.pattern(i % SIZE_X, i / SIZE_X % SIZE_Y, i / SIZE_X / SIZE_Y);
            switch (descr.substring(1)) {
                case "b1" -> samples.put((byte) Math.min(value, 1));
                case "u1", "i1" -> samples.put((byte) value);
                case "u2", "i2" -> samples.putShort((short) value);
                case "u4", "i4" -> samples.putInt(value);
                case "u8", "i8" -> samples.putLong(value);
                case "f2" -> samples.putShort(half(value));
                case "f4" -> samples.putFloat((float) value);
                default -> samples.putDouble(value);
            }
        }
        String dictionary = "{'descr': '%s', 'fortran_order': %s, 'shape': (%s, %s, %s), }\n"
                .formatted(descr, fortran ? "True" : "False", SIZE_Z, SIZE_Y, SIZE_X);
        return file(version, dictionary, samples.array());
    }

    /** A small whole number keeps its top bits as a float, with the exponent's bias of 127 lowered to 15. */
    private static short half(int value) {
        return (short) (value == 0 ? 0 : (Float.floatToIntBits((float) value) >> 13) - (112 << 10));
    }
}
