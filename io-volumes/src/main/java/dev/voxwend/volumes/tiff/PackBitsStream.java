package dev.voxwend.volumes.tiff;

import dev.voxwend.volumes.common.UnpackingStream;
import java.util.Arrays;

/** Unpacks PackBits a run at a time. The library's decoder goes a byte at a time, and takes several times as long. */
final class PackBitsStream extends UnpackingStream {
    private static final int NO_OPERATION = -128;

    private final byte[] packed;
    private int position;
    private int leftInRun;
    private boolean repeats;

    PackBitsStream(byte[] packed) {
        this.packed = packed;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) {
        int done = 0;
        while (done < length && position < packed.length) {
            if (leftInRun == 0) {
                int header = packed[position++];
                repeats = header < 0;
                leftInRun = header == NO_OPERATION ? 0 : Math.abs(header) + 1;
                continue;
            }
            int count = Math.min(leftInRun, length - done);
            if (repeats) {
                Arrays.fill(bytes, offset + done, offset + done + count, packed[position]);
                position += count == leftInRun ? 1 : 0;
            } else {
                count = Math.min(count, packed.length - position);
                System.arraycopy(packed, position, bytes, offset + done, count);
                position += count;
            }
            leftInRun -= count;
            done += count;
        }
        return done == 0 && length > 0 ? -1 : done;
    }
}
