package dev.voxwend.volumes.tiff;

import com.google.common.io.ByteStreams;
import com.google.common.io.Closer;
import dev.voxwend.format.FormatException;
import dev.voxwend.internal.io.SampleType;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/** Reads one page as rows of grey samples. */
final class PageReader {
    private static final int HALF_PRECISION_NAN = 0x7E00;

    private final PageLayout page;
    private final BlockUnpacker unpacker;
    private final RowSink sink;
    private final RowDecoder[] decoders;

    PageReader(PageLayout page, BlockUnpacker unpacker, RowSink sink) throws IOException {
        this.page = page;
        this.unpacker = unpacker;
        this.sink = sink;
        decoders = new RowDecoder[page.planes];
        for (int plane = 0; plane < decoders.length; plane++) {
            decoders[plane] = new RowDecoder(page);
        }
    }

    /**
     * Reads the page's blocks, or blocks laid out like them some bytes further on.
     *
     * @param background the value of the cells in a block that the file leaves out
     */
    void read(long shift, double background) throws IOException {
        try {
            for (int block = 0; block < page.blocksInPlane; block++) {
                if (page.isLeftOut(block)) {
                    fill(block, background);
                } else {
                    readBlock(block, shift);
                }
            }
        } catch (FormatException fault) {
            throw fault;
        } catch (EOFException early) {
            throw page.directory.fault("claims more than the file holds: its data ends before its last row");
        } catch (IOException damage) {
            throw page.directory.fault("has damaged compressed data: " + damage.getMessage());
        }
    }

    private void readBlock(int block, long shift) throws IOException {
        try (Closer closer = Closer.create()) {
            InputStream[] planes = new InputStream[decoders.length];
            for (int plane = 0; plane < planes.length; plane++) {
                planes[plane] = closer.register(unpacker.open(page, plane * page.blocksInPlane + block, shift));
            }
            int columns = page.columns(block);
            for (int y = page.top(block); y < page.top(block) + page.rows(block); y++) {
                sink.put(page.left(block), y, greyRow(planes, columns), columns);
            }
            // A checksum comes after any rows of padding. Nothing is unpacked past the size of a whole block.
            long padding = (long) (page.blockHeight - page.rows(block)) * page.rowBytes;
            for (InputStream plane : planes) {
                if (page.compression.hasChecksum()) {
                    ByteStreams.exhaust(ByteStreams.limit(plane, padding + 1));
                }
            }
        }
    }

    /** Returns the first channel of a row, after making sure that the other colours repeat it and that it is opaque. */
    private ByteBuffer greyRow(InputStream[] planes, int columns) throws IOException {
        ByteBuffer row = decoders[0].next(planes[0]);
        SampleType type = page.type;
        int length = columns * type.bytes();
        for (int plane = 1; plane < planes.length; plane++) {
            ByteBuffer other = decoders[plane].next(planes[plane]);
            for (int at = 0; plane == page.colours && at < length; at += type.bytes()) {
                requireOpaque(other, at);
            }
            if (plane < page.colours && !row.slice(0, length).equals(other.slice(0, length))) {
                throw PageLayout.notGrey(page.directory);
            }
        }
        for (int x = 0; page.interleaved > 1 && x < columns; x++) {
            int pixel = x * page.interleaved * type.bytes();
            long grey = type.bitsAt(row, pixel);
            for (int colour = 1; colour < page.colours; colour++) {
                if (type.bitsAt(row, pixel + colour * type.bytes()) != grey) {
                    throw PageLayout.notGrey(page.directory);
                }
            }
            if (page.colours < page.interleaved) {
                requireOpaque(row, pixel + page.colours * type.bytes());
            }
            type.putBits(row, x * type.bytes(), grey);
        }
        return row;
    }

    private void requireOpaque(ByteBuffer row, int at) throws FormatException {
        SampleType type = page.type;
        double opaque =
                type.kind() == 'f' ? 1 : Math.scalb(1.0, Byte.SIZE * type.bytes() - (type.kind() == 'i' ? 1 : 0)) - 1;
        if (type.decode(type.bitsAt(row, at)) < opaque) {
            throw page.directory.fault("has transparent pixels, which may or may not be open; save it without the alpha"
                    + " channel (with tifffile, with photometric='minisblack')");
        }
    }

    private void fill(int block, double value) throws FormatException {
        long bits = switch (page.type) {
            case FLOAT16 -> value == 0 ? 0 : HALF_PRECISION_NAN;
            case FLOAT32 -> Float.floatToRawIntBits((float) value);
            case FLOAT64 -> Double.doubleToRawLongBits(value);
            default -> (long) value;
        };
        int columns = page.columns(block);
        ByteBuffer row = ByteBuffer.allocate(columns * page.type.bytes());
        for (int x = 0; x < columns; x++) {
            page.type.putBits(row, x * page.type.bytes(), bits);
        }
        for (int y = page.top(block); y < page.top(block) + page.rows(block); y++) {
            sink.put(page.left(block), y, row, columns);
        }
    }

    /** Takes the pieces of each row, from left to right. */
    @FunctionalInterface
    interface RowSink {
        void put(int x, int y, ByteBuffer samples, int count) throws FormatException;
    }
}
