package dev.voxwend.volumes.tiff;

import com.google.common.primitives.Bytes;
import com.twelvemonkeys.imageio.plugins.tiff.TIFFImageReaderSpi;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.awt.image.DataBufferByte;
import java.io.EOFException;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.IIOException;
import javax.imageio.ImageReader;

/**
 * Unpacks fax data and old-style LZW with TwelveMonkeys. Its decoders are not public, so each block goes to it as a small TIFF
 * file of plain bytes or bits.
 */
final class ImageIoCodec {
    private static final int TRUSTED_BYTES = 1 << 22;

    /** Ends of lines and codes of black runs, after each of two ways to finish a code that was cut in half. */
    private static final List<byte[]> ENDINGS = Stream.of("", "ff")
            .map(start -> HexFormat.of().parseHex(start + "00019aeb26bad3000135d626bad3".repeat(8)))
            .toList();

    private final ImageReader reader = new TIFFImageReaderSpi().createReaderInstance(null);

    /** Returns the first rows of a block. */
    byte[] unpack(PageLayout page, byte[] packed, int rows) throws IOException {
        long size = (long) page.rowBytes * rows;
        if (size > Integer.MAX_VALUE - 8) {
            throw page.directory.fault("has a compressed strip past the limit of 2 GB; save it with Deflate");
        }
        // A few bytes can claim a huge block, which must show that it holds an eighth of itself first.
        if (size > TRUSTED_BYTES && rows >= 8) {
            unpack(page, packed, rows / 8);
        }
        byte[] pixels = decode(page, packed, rows);
        // The fax decoder makes up white rows when its data runs out. Real rows do not depend on what follows them.
        if (page.compression == BlockCompression.FAX && isZero(pixels, pixels.length - page.rowBytes)) {
            for (byte[] ending : ENDINGS) {
                if (!Arrays.equals(pixels, decode(page, Bytes.concat(packed, ending), rows))) {
                    throw new EOFException();
                }
            }
        }
        return pixels;
    }

    private byte[] decode(PageLayout page, byte[] packed, int rows) throws IOException {
        boolean fax = page.compression == BlockCompression.FAX;
        DirectoryWriter directory = new DirectoryWriter(false, fax ? page.blockWidth : page.rowBytes, rows, fax ? 1 : 8)
                .with(TiffTag.COMPRESSION, page.directory.number(TiffTag.COMPRESSION))
                .with(TiffTag.T4_OPTIONS, page.directory.number(TiffTag.T4_OPTIONS, 0));
        byte[] header = directory.header();
        byte[] fields = directory.at(header.length, header.length + directory.length(), packed.length, true);
        try (ByteArrayImageInputStream file = new ByteArrayImageInputStream(Bytes.concat(header, fields, packed))) {
            reader.setInput(file, true, true);
            return ((DataBufferByte) reader.readRaster(0, null).getDataBuffer()).getData();
        } catch (RuntimeException onBadCodes) {
            throw new IIOException("it holds a code that cannot occur", onBadCodes);
        }
    }

    private static boolean isZero(byte[] bytes, int from) {
        for (int i = from; i < bytes.length; i++) {
            if (bytes[i] != 0) {
                return false;
            }
        }
        return true;
    }
}
