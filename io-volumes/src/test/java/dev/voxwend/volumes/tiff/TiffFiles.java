package dev.voxwend.volumes.tiff;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.common.collect.Streams;
import dev.voxwend.volumes.common.Volumes;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Builds TIFF files without the code under test: ordinary ones with ImageIO, and odd ones byte by byte. */
final class TiffFiles {
    static final int WIDTH = 70;
    static final int HEIGHT = 19;
    static final int DEPTH = 3;

    private TiffFiles() {}

    static int sample(int bits, int x, int y, int z) {
        int value = Volumes.pattern(x, y, z);
        return bits == 1 ? value / 9 % 2 : bits == 16 ? 601 * value : value;
    }

    /** Returns a stack of {@link #sample}, which are floats at 32 bits. */
    static byte[] byImageIo(String compression, int bits, boolean tiled) throws IOException {
        List<BufferedImage> pages = new ArrayList<>();
        for (int z = 0; z < DEPTH; z++) {
            BufferedImage page = blank(bits);
            for (int y = 0; y < HEIGHT; y++) {
                for (int x = 0; x < WIDTH; x++) {
                    page.getRaster().setSample(x, y, 0, sample(bits, x, y, z));
                }
            }
            pages.add(page);
        }
        return byImageIo(compression, tiled, pages);
    }

    static byte[] byImageIo(String compression, boolean tiled, List<BufferedImage> pages) throws IOException {
        return byImageIo(compression, tiled ? 32 : 0, tiled ? 16 : 0, pages);
    }

    /** A tile's width of zero gives strips. */
    static byte[] byImageIo(String compression, int tileWidth, int tileHeight, List<BufferedImage> pages)
            throws IOException {
        ImageWriter writer = Streams.stream(ImageIO.getImageWritersByFormatName("tiff"))
                .filter(each -> each.getClass().getModule().equals(ImageIO.class.getModule()))
                .findFirst()
                .orElseThrow();
        ImageWriteParam param = writer.getDefaultWriteParam();
        if (!compression.equals("none")) {
            param.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            param.setCompressionType(compression);
        }
        if (tileWidth > 0) {
            param.setTilingMode(ImageWriteParam.MODE_EXPLICIT);
            param.setTiling(tileWidth, tileHeight, 0, 0);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            for (BufferedImage page : pages) {
                writer.writeToSequence(new IIOImage(page, null, null), param);
            }
            writer.endWriteSequence();
        }
        return bytes.toByteArray();
    }

    /** Returns images of 2 x 2 that count up from 1, back to back behind one directory, as ImageJ saves large stacks. */
    static byte[] imageJ(String claims, int images) {
        byte[] samples = new byte[4 * images];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (byte) (i + 1);
        }
        return onePage("ImageJ=1.54f\n" + claims + "\n", Map.of(TiffTag.STRIP_BYTE_COUNTS, 4), samples);
    }

    /** Returns a big-endian file of one strip, which is 2 x 2 bytes unless the changes say otherwise. */
    static byte[] onePage(String description, Map<TiffTag, Integer> changes, byte[] strip) {
        int textAt = 256;
        int textLength = Math.max(5, description.length() + 1);
        Map<TiffTag, Integer> fields = new TreeMap<>(Map.of(
                TiffTag.IMAGE_WIDTH,
                2,
                TiffTag.IMAGE_LENGTH,
                2,
                TiffTag.BITS_PER_SAMPLE,
                8,
                TiffTag.IMAGE_DESCRIPTION,
                textAt,
                TiffTag.STRIP_OFFSETS,
                textAt + textLength,
                TiffTag.STRIP_BYTE_COUNTS,
                strip.length));
        fields.putAll(changes);
        ByteBuffer out = ByteBuffer.allocate(textAt + textLength + strip.length);
        out.put("MM\0*".getBytes(US_ASCII)).putInt(8).putShort((short) fields.size());
        fields.forEach((tag, value) -> {
            boolean text = tag == TiffTag.IMAGE_DESCRIPTION;
            if (tag == TiffTag.GDAL_NODATA) {
                byte[] digits = Arrays.copyOf(value.toString().getBytes(US_ASCII), 4);
                out.putShort((short) tag.code).putShort((short) 2).putInt(4).put(digits);
                return;
            }
            out.putShort((short) tag.code)
                    .putShort((short) (text ? 2 : 4))
                    .putInt(text ? textLength : 1)
                    .putInt(value);
        });
        return out.put(textAt, description.getBytes(US_ASCII))
                .put(textAt + textLength, strip)
                .array();
    }

    /** Returns a page of 2 x 2 for each description, filled with its own number from 1. */
    static byte[] pages(String... descriptions) {
        ByteBuffer out =
                ByteBuffer.allocate(1 << 12).put("MM\0*".getBytes(US_ASCII)).putInt(8);
        for (int page = 1; page <= descriptions.length; page++) {
            byte[] text = (descriptions[page - 1] + "\0".repeat(5)).getBytes(US_ASCII);
            int strip = out.position() + 2 + 6 * 12 + 4;
            out.putShort((short) 6);
            for (int[] field : new int[][] {{256, 2}, {257, 2}, {258, 8}, {270, strip + 4}, {273, strip}, {279, 4}}) {
                boolean isText = field[0] == 270;
                out.putShort((short) field[0]).putShort((short) (isText ? 2 : 4));
                out.putInt(isText ? text.length : 1).putInt(field[1]);
            }
            out.putInt(page == descriptions.length ? 0 : strip + 4 + text.length);
            out.putInt(page * 0x01010101).put(text);
        }
        return Arrays.copyOf(out.array(), out.position());
    }

    /** Returns the JDK's reader, which the code under test does not use. */
    static ImageReader jdkReader() {
        return Streams.stream(ImageIO.getImageReadersByFormatName("tiff"))
                .filter(each -> each.getClass().getModule().equals(ImageIO.class.getModule()))
                .findFirst()
                .orElseThrow();
    }

    private static BufferedImage blank(int bits) {
        if (bits == 1) {
            return new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_BYTE_BINARY);
        }
        int type = bits == 8 ? DataBuffer.TYPE_BYTE : bits == 16 ? DataBuffer.TYPE_USHORT : DataBuffer.TYPE_FLOAT;
        ColorModel grey = new ComponentColorModel(
                ColorSpace.getInstance(ColorSpace.CS_GRAY), false, false, ColorModel.OPAQUE, type);
        return new BufferedImage(grey, grey.createCompatibleWritableRaster(WIDTH, HEIGHT), false, null);
    }
}
