package dev.voxwend.volumes.tiff;

import dev.voxwend.internal.io.SeekableInput;
import dev.voxwend.volumes.common.UnpackingStream;
import dev.voxwend.volumes.zstd.ZstandardStream;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/** Gives the unpacked bytes of strips and tiles. */
final class BlockUnpacker {
    private static final int BUFFER_BYTES = 1 << 16;
    private static final int LOW_BIT_FIRST = 2;

    private final SeekableInput input;
    private final byte[] buffer = new byte[BUFFER_BYTES];
    private @Nullable ImageIoCodec codec;

    BlockUnpacker(SeekableInput input) {
        this.input = input;
    }

    /** Opens a block, or one laid out like it some bytes further on. The caller closes it. */
    InputStream open(PageLayout page, int block, long shift) throws IOException {
        long offset = page.offsets[block] + shift;
        long size = page.compression == BlockCompression.NONE
                ? (long) page.rows(block) * page.rowBytes
                : page.byteCounts[block];
        return switch (page.compression) {
            case NONE -> stream(page, offset, size);
            case DEFLATE -> inflated(stream(page, offset, size), (long) page.rows(block) * page.rowBytes);
            case PACK_BITS -> new PackBitsStream(bytes(page, offset, size));
            case ZSTANDARD -> new ZstandardStream(stream(page, offset, size));
            case LZW, FAX -> {
                byte[] packed = bytes(page, offset, size);
                yield page.compression == BlockCompression.FAX || LzwStream.isOldStyle(packed)
                        ? new ByteArrayInputStream(codec().unpack(page, packed, page.rows(block)))
                        : new LzwStream(packed);
            }
        };
    }

    private InputStream stream(PageLayout page, long offset, long size) throws IOException {
        // The file has one position, so planes that are read side by side cannot stream from it.
        if (isReversed(page) || page.planes > 1) {
            return new ByteArrayInputStream(bytes(page, offset, size));
        }
        return new FileBlock(input.stream(offset, size, page.directory.name));
    }

    private byte[] bytes(PageLayout page, long offset, long size) throws IOException {
        byte[] bytes = input.read(offset, size, page.directory.name);
        if (isReversed(page)) {
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] = (byte) (Integer.reverse(bytes[i]) >>> 24);
            }
        }
        return bytes;
    }

    private static boolean isReversed(PageLayout page) throws IOException {
        return page.directory.number(TiffTag.FILL_ORDER, 1) == LOW_BIT_FIRST;
    }

    /** A call to zlib for each short row, or for each 512 packed bytes, would be slow. */
    private static InputStream inflated(InputStream packed, long size) {
        int buffer = (int) Math.min(size, BUFFER_BYTES / 2);
        Inflater inflater = new Inflater();
        return new BufferedInputStream(new InflaterInputStream(packed, inflater, 1 + buffer / 4), buffer) {
            @Override
            public void close() {
                inflater.end();
            }
        };
    }

    private ImageIoCodec codec() {
        if (codec == null) {
            codec = new ImageIoCodec();
        }
        return codec;
    }

    /** One block streams at a time, so all share a buffer. A new one for each, and a lock for each row, would show. */
    private final class FileBlock extends UnpackingStream {
        private final InputStream file;
        private int position;
        private int limit;

        FileBlock(InputStream file) {
            this.file = file;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            if (position == limit) {
                limit = file.readNBytes(buffer, 0, buffer.length);
                position = 0;
            }
            int count = Math.min(length, limit - position);
            System.arraycopy(buffer, position, bytes, offset, count);
            position += count;
            return count == 0 && length > 0 ? -1 : count;
        }
    }
}
