package dev.voxwend.volumes.tiff;

import static dev.voxwend.volumes.common.Volumes.WEIGHTS;
import static dev.voxwend.volumes.common.Volumes.assertRefused;
import static dev.voxwend.volumes.common.Volumes.read;
import static dev.voxwend.volumes.common.Volumes.weighted;
import static dev.voxwend.volumes.tiff.TiffFiles.byImageIo;
import static dev.voxwend.volumes.tiff.TiffFiles.imageJ;
import static dev.voxwend.volumes.tiff.TiffFiles.onePage;
import static java.awt.image.BufferedImage.TYPE_3BYTE_BGR;
import static java.awt.image.BufferedImage.TYPE_BYTE_GRAY;
import static java.awt.image.BufferedImage.TYPE_USHORT_GRAY;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Streams;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Grid;
import dev.voxwend.volumes.common.Volumes;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TiffTest {
    @ParameterizedTest
    @CsvSource({
        "none, 1",
        "none, 8",
        "none, 16",
        "none, 32",
        "Deflate, 8",
        "ZLib, 16",
        "ZLib, 32",
        "LZW, 8",
        "LZW, 16",
        "LZW, 32",
        "PackBits, 1",
        "PackBits, 8",
        "CCITT RLE, 1",
        "CCITT T.4, 1",
        "CCITT T.6, 1"
    })
    void readsStripsAndTiles(String compression, int bits) throws IOException {
        // ImageIO stores a fax with 0 for white, and it is the stored value that counts.
        int flip = compression.startsWith("CCITT") ? 1 : 0;
        for (boolean tiled : new boolean[] {false, true}) {
            assertThat(read(byImageIo(compression, bits, tiled), WEIGHTS).grid())
                    .as("tiled: %s", tiled)
                    .isEqualTo(weighted(
                            TiffFiles.WIDTH,
                            TiffFiles.HEIGHT,
                            TiffFiles.DEPTH,
                            (x, y, z) -> TiffFiles.sample(bits, x, y, z) ^ flip));
        }
    }

    @ParameterizedTest
    @CsvSource({"LZW, 2304, 2048", "CCITT T.6, 8192, 4352"})
    void readsABlockThatIsTooLargeToTakeOnTrust(String compression, int width, int height) throws IOException {
        boolean fax = compression.startsWith("CCITT");
        BufferedImage page = new BufferedImage(width, height, fax ? BufferedImage.TYPE_BYTE_BINARY : TYPE_BYTE_GRAY);
        page.getRaster().setSample(width - 2, height - 1, 0, 1);
        Grid grid = read(byImageIo(compression, width, height, List.of(page))).grid();
        assertThat(grid.countOpen()).isEqualTo(fax ? 1 : width * height - 1);
        assertThat(grid.isOpen(width - 2, height - 1, 0)).isEqualTo(fax);
    }

    @ParameterizedTest
    @CsvSource({"2, 16, 1, 0001000100030001", "3, 32, 3, 3f014080000000004000004080000000"})
    void undoesAPredictor(int predictor, int bits, int format, String rowsInHex) throws IOException {
        Map<TiffTag, Integer> fields = Map.of(
                TiffTag.COMPRESSION,
                8,
                TiffTag.PREDICTOR,
                predictor,
                TiffTag.BITS_PER_SAMPLE,
                bits,
                TiffTag.SAMPLE_FORMAT,
                format);
        byte[] file = onePage("", fields, deflate(HexFormat.of().parseHex(rowsInHex)));
        assertThat(read(file, WEIGHTS).grid()).isEqualTo(weighted(2, 2, 1, (x, y, z) -> 1 + x + 2 * y));
    }

    @Test
    void takesStoredValuesWhateverTheyLookLike() throws IOException {
        byte[] whiteIsZero = onePage(
                "", Map.of(TiffTag.PHOTOMETRIC_INTERPRETATION, 0, TiffTag.BITS_PER_SAMPLE, 4), new byte[] {0x12, 0x34});
        byte[] palette = onePage("", Map.of(TiffTag.PHOTOMETRIC_INTERPRETATION, 3), new byte[] {1, 2, 3, 4});
        assertThat(read(whiteIsZero, WEIGHTS).grid())
                .isEqualTo(read(palette, WEIGHTS).grid())
                .isEqualTo(weighted(2, 2, 1, (x, y, z) -> 1 + x + 2 * y));
        assertThat(Volumes.warnings(palette)).singleElement().asString().contains("colour table");
        assertThat(read(palette).isPlane()).isTrue();
    }

    @Test
    void readsAnImageJStackWithOneDirectory() throws IOException {
        assertThat(read(imageJ("images=3\nslices=3", 3), WEIGHTS).grid())
                .isEqualTo(weighted(2, 2, 3, (x, y, z) -> 1 + x + 2 * y + 4 * z));
        assertRefused(imageJ("images=3\nframes=3", 3), "the pages are 3 frames, not slices");
        assertRefused(imageJ("images=3\nchannels=3", 3), "the pages are 3 channels, not slices");
        assertThat(read(imageJ("images=3\nframes=3", 3), WEIGHTS.withArray("all"))
                        .grid())
                .isEqualTo(weighted(2, 2, 3, (x, y, z) -> 1 + x + 2 * y + 4 * z));
    }

    @Test
    void neverTakesAShortStackForASinglePage() throws IOException {
        assertRefused(imageJ("images=3\nslices=3", 1), "a stack of 3 images needs 12 bytes");
        assertRefused(
                onePage("ImageJ=1.54f\nimages=3\n", Map.of(TiffTag.COMPRESSION, 8), deflate(new byte[12])),
                "claims 3 images");
        assertRefused(
                onePage("{\"shape\": [5, 2, 2]}", Map.of(), new byte[4]), "claims 5 images, but the file holds 1");
    }

    @Test
    void refusesColour() throws IOException {
        BufferedImage colour = new BufferedImage(4, 4, TYPE_3BYTE_BGR);
        colour.setRGB(3, 3, 0x010000);
        assertRefused(byImageIo("none", false, List.of(colour)), "page 1 is a colour image");
        assertRefused(imageJ("images=6\nchannels=2\nslices=3", 6), "2 channels x 3 slices");
    }

    @Test
    void refusesPagesThatDiffer() throws IOException {
        BufferedImage first = new BufferedImage(4, 4, TYPE_BYTE_GRAY);
        assertRefused(
                byImageIo("none", false, List.of(first, new BufferedImage(4, 5, TYPE_BYTE_GRAY))),
                "page 2 is 4 x 5, 8-bit unsigned, but page 1 is 4 x 4");
        assertRefused(
                byImageIo("none", false, List.of(first, new BufferedImage(4, 4, TYPE_USHORT_GRAY))),
                "page 2 is 4 x 4, 16-bit");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5, 8, 32773})
    void refusesAHugePageInASmallFile(int compression) {
        Map<TiffTag, Integer> fields =
                Map.of(TiffTag.IMAGE_WIDTH, 100_000, TiffTag.IMAGE_LENGTH, 100_000, TiffTag.COMPRESSION, compression);
        assertRefused(onePage("", fields, new byte[100]), "claims more than the file holds");
    }

    @ParameterizedTest
    @CsvSource({
        "COMPRESSION, 7, JPEG",
        "COMPRESSION, 8, damaged compressed data",
        "COMPRESSION, 32773, its data ends before its last row",
        "BITS_PER_SAMPLE, 12, 12-bit samples",
        "IMAGE_WIDTH, 0, image width",
        "ROWS_PER_STRIP, 1, needs 2 strips",
        "STRIP_OFFSETS, 5000, truncated",
        "NEW_SUBFILE_TYPE, 1, no pages besides previews"
    })
    void refusesAnInconsistentPage(TiffTag tag, int value, String cause) {
        assertRefused(onePage("", Map.of(tag, value), new byte[4]), cause);
    }

    @Test
    void refusesDirectoriesInALoop() {
        ByteBuffer file = ByteBuffer.wrap(onePage("", Map.of(), new byte[4]));
        assertRefused(file.putInt(10 + 12 * file.getShort(8), 8).array(), "loop");
    }

    @ParameterizedTest
    @ValueSource(strings = {"none", "Deflate", "LZW"})
    void refusesATruncatedStack(String compression) throws IOException {
        byte[] whole = byImageIo(compression, 8, false);
        for (int length = whole.length - 1; length > 4; length -= 97) {
            assertRefused(Arrays.copyOf(whole, length), "truncated");
        }
    }

    @Test
    void writesFloatsThatImageIoReads() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new TiffWriter(TiffWriter.CLASSIC_LIMIT)
                .writeFloats(Box.sized(3, 2, 4), (x, y, z) -> (1.0 + y + 2 * z) / x, out);
        ImageReader reader = Streams.stream(ImageIO.getImageReadersByFormatName("tiff"))
                .filter(each -> each.getClass().getModule().equals(ImageIO.class.getModule()))
                .findFirst()
                .orElseThrow();
        reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(out.toByteArray())));
        assertThat(reader.getNumImages(true)).isEqualTo(4);
        assertThat(reader.read(3).getRaster().getPixels(0, 0, 3, 2, new float[6]))
                .containsExactly(Float.POSITIVE_INFINITY, 7, 3.5f, Float.POSITIVE_INFINITY, 8, 4);
    }

    @Test
    void writesBigTiffPastTheClassicLimit() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new TiffWriter(100).writeIntegers(Box.sized(5, 3, 2), Volumes::pattern, out);
        assertThat(out.toByteArray()).startsWith('I', 'I', '+', 0);
        assertThat(read(out.toByteArray(), WEIGHTS).grid()).isEqualTo(weighted(5, 3, 2, Volumes::pattern));
    }

    private static byte[] deflate(byte[] plain) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(plain);
        }
        return packed.toByteArray();
    }
}
