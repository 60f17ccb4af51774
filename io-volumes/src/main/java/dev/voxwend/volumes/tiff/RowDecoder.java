package dev.voxwend.volumes.tiff;

import com.google.common.io.ByteStreams;
import dev.voxwend.internal.io.SampleType;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/** Makes plain samples of rows that may be stored as differences, or with several samples in a byte. */
final class RowDecoder {
    private static final int NO_PREDICTOR = 1;
    private static final int SAMPLE_DIFFERENCES = 2;
    private static final int BYTE_PLANE_DIFFERENCES = 3;

    private final PageLayout page;
    private final long predictor;
    private final ByteBuffer stored;
    private final ByteBuffer samples;

    RowDecoder(PageLayout page) throws IOException {
        this.page = page;
        // An editor that unpacks a file may leave the predictor's field behind.
        boolean predicts = page.compression != BlockCompression.NONE && page.compression != BlockCompression.FAX;
        predictor = predicts ? page.directory.number(TiffTag.PREDICTOR, NO_PREDICTOR) : NO_PREDICTOR;
        if (predictor < NO_PREDICTOR || predictor > (page.bitsPerSample < 8 ? NO_PREDICTOR : BYTE_PLANE_DIFFERENCES)) {
            throw page.directory.fault("uses predictor " + predictor + " on " + page.bitsPerSample
                    + "-bit samples; save it without a predictor");
        }
        stored = ByteBuffer.allocate(page.rowBytes).order(page.directory.byteOrder());
        samples = predictor == BYTE_PLANE_DIFFERENCES || page.bitsPerSample < 8
                ? ByteBuffer.allocate(page.blockWidth * page.interleaved * page.type.bytes())
                : stored;
    }

    /** Returns the samples of the next row, in a buffer that the next call reuses. */
    ByteBuffer next(InputStream block) throws IOException {
        ByteStreams.readFully(block, stored.array());
        if (predictor == SAMPLE_DIFFERENCES) {
            addUp(page.type);
        } else if (predictor == BYTE_PLANE_DIFFERENCES) {
            addUp(SampleType.UINT8);
            joinBytePlanes();
        } else if (page.bitsPerSample < 8) {
            widen();
        }
        return samples;
    }

    /** Each sample is stored as its difference from the same channel of the pixel before. */
    private void addUp(SampleType type) {
        int pixel = page.interleaved * type.bytes();
        for (int i = pixel; i < page.rowBytes; i += type.bytes()) {
            type.putBits(stored, i, type.bitsAt(stored, i) + type.bitsAt(stored, i - pixel));
        }
    }

    /** The row holds the highest byte of every sample, then the next highest, in files of either byte order. */
    private void joinBytePlanes() {
        int bytes = page.type.bytes();
        int count = page.rowBytes / bytes;
        for (int plane = 0; plane < bytes; plane++) {
            for (int i = 0; i < count; i++) {
                samples.put(i * bytes + plane, stored.get(plane * count + i));
            }
        }
    }

    private void widen() {
        int bits = page.bitsPerSample;
        for (int x = 0; x < page.blockWidth; x++) {
            int shift = 8 - bits - ((x * bits) & 7);
            samples.put(x, (byte) (stored.get((x * bits) >> 3) >> shift & ((1 << bits) - 1)));
        }
    }
}
