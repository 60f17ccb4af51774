package dev.voxwend.volumes.zstd;

import com.google.common.io.ByteStreams;
import dev.voxwend.volumes.common.UnpackingStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Unpacks one frame after another. Damage is an {@link IOException} with the cause, and an early end an EOF. */
public final class ZstandardStream extends UnpackingStream {
    private static final long MAGIC = 0xFD2FB528L;
    /** With any last digit, this begins a frame that holds no data. */
    private static final long SKIPPABLE = 0x184D2A50L;

    private final InputStream packed;
    private @Nullable Frame frame;

    /** Takes the packed bytes, which it does not close. */
    public ZstandardStream(InputStream packed) {
        this.packed = packed;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        while (length > 0) {
            int count = frame == null ? -1 : frame.read(bytes, offset, length);
            if (count > 0) {
                return count;
            }
            int first = packed.read();
            if (first < 0) {
                return -1;
            }
            long magic = first | Frame.number(packed, 3) << Byte.SIZE;
            if ((magic & ~0xF) == SKIPPABLE) {
                ByteStreams.skipFully(packed, Frame.number(packed, Integer.BYTES));
            } else {
                Bytes.check(magic == MAGIC, "it is not Zstandard");
                frame = new Frame(packed);
            }
        }
        return 0;
    }
}
