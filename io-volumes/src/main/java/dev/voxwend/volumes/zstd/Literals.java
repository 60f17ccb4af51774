package dev.voxwend.volumes.zstd;

import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The bytes of a block that are no copy of earlier ones. A block may use the prefix code of the one before. */
final class Literals {
    private static final int RAW = 0;
    private static final int REPEATED = 1;
    private static final int WITH_NEW_CODE = 2;
    private static final int STREAMS = 4;

    private @Nullable HuffmanTable code;

    /** Reads the first section of a block. */
    Bytes read(Bytes in) throws IOException {
        int first = in.nextByte();
        int kind = first & 3;
        int layout = first >> 2 & 3;
        if (kind == RAW || kind == REPEATED) {
            int size = checked(layout % 2 == 0 ? first >> 3 : first >> 4 | in.number(layout / 2 + 1) << 4);
            if (kind == RAW) {
                return in.take(size);
            }
            byte[] repeated = new byte[size];
            Arrays.fill(repeated, (byte) in.nextByte());
            return new Bytes(repeated, 0, size);
        }
        // Two sizes of 10, 14 or 18 bits each follow.
        int moreBytes = Math.max(2, layout + 1);
        int sizeBits = 4 * moreBytes + 2;
        long sizes = first >> 4 | in.number(moreBytes) << 4;
        byte[] out = new byte[checked(sizes & ((1 << sizeBits) - 1))];
        Bytes packed = in.take((int) (sizes >> sizeBits));
        code = kind == WITH_NEW_CODE ? new HuffmanTable(packed) : code;
        if (code == null) {
            throw new IOException("a block uses the prefix code of an earlier one, and there is none");
        }
        if (layout == 0) {
            code.decode(packed, out, 0, out.length);
        } else {
            decodeQuarters(code, packed, out);
        }
        return new Bytes(out, 0, out.length);
    }

    private static void decodeQuarters(HuffmanTable code, Bytes packed, byte[] out) throws IOException {
        Bytes sizes = packed.take(Short.BYTES * (STREAMS - 1));
        int quarter = (out.length + STREAMS - 1) / STREAMS;
        Bytes.check((STREAMS - 1) * quarter <= out.length, "too few literals for four streams");
        for (int i = 0; i < STREAMS - 1; i++) {
            code.decode(packed.take((int) sizes.number(Short.BYTES)), out, i * quarter, (i + 1) * quarter);
        }
        code.decode(packed, out, (STREAMS - 1) * quarter, out.length);
    }

    private static int checked(long size) throws IOException {
        Bytes.check(size <= History.LARGEST_BLOCK, "a block has too many literals");
        return (int) size;
    }
}
