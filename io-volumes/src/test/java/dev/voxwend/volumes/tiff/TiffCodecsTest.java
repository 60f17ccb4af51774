package dev.voxwend.volumes.tiff;

import static dev.voxwend.volumes.common.Volumes.WEIGHTS;
import static dev.voxwend.volumes.common.Volumes.assertRefused;
import static dev.voxwend.volumes.common.Volumes.read;
import static dev.voxwend.volumes.common.Volumes.weighted;
import static dev.voxwend.volumes.tiff.TiffFiles.onePage;
import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.format.FormatException;
import dev.voxwend.grid.Grid;
import dev.voxwend.volumes.common.Mutations;
import dev.voxwend.volumes.common.Volumes;
import io.airlift.compress.zstd.ZstdOutputStream;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.plugins.tiff.TIFFDirectory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TiffCodecsTest {
    private static final Grid ONE_TO_FOUR = weighted(2, 2, 1, (x, y, z) -> 1 + x + 2 * y);

    private static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits);
    }

    private static byte[] zstandard() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new ZstdOutputStream(packed)) {
            out.write(hex("01010301"));
        }
        return onePage("", Map.of(TiffTag.COMPRESSION, 50_000, TiffTag.PREDICTOR, 2), packed.toByteArray());
    }

    private static byte[] rgb(String pixels) {
        return onePage("", Map.of(TiffTag.PHOTOMETRIC_INTERPRETATION, 2, TiffTag.SAMPLES_PER_PIXEL, 3), hex(pixels));
    }

    @Test
    void undoesAPredictorAfterZstandardOrPackBits() throws IOException {
        byte[] packBits = onePage("", Map.of(TiffTag.COMPRESSION, 32_773, TiffTag.PREDICTOR, 2), hex("0301010301"));
        assertThat(read(packBits, WEIGHTS).grid()).isEqualTo(ONE_TO_FOUR);
        assertThat(read(zstandard(), WEIGHTS).grid()).isEqualTo(ONE_TO_FOUR);
    }

    @Test
    void aRunOfPackBitsMayReachIntoThePadding() throws IOException {
        byte[] file = onePage("", Map.of(TiffTag.COMPRESSION, 32_773), hex("02010203f004"));
        assertThat(read(file, WEIGHTS).grid()).isEqualTo(ONE_TO_FOUR);
    }

    @Test
    void readsGroup3WithFillBits() throws IOException {
        // Each end of line is padded to end a byte. Then: white 2, black 6; and white 8.
        Map<TiffTag, Integer> fields = Map.of(
                TiffTag.COMPRESSION, 3, TiffTag.T4_OPTIONS, 4, TiffTag.BITS_PER_SAMPLE, 1, TiffTag.IMAGE_WIDTH, 8);
        assertThat(read(onePage("", fields, hex("000172000198")), WEIGHTS).grid())
                .isEqualTo(weighted(8, 2, 1, (x, y, z) -> y == 0 && x >= 2 ? 1 : 0));
    }

    @Test
    void greyMayBeStoredAsColourOrWithAlpha() throws IOException {
        Map<TiffTag, Integer> alpha = Map.of(TiffTag.SAMPLES_PER_PIXEL, 2, TiffTag.EXTRA_SAMPLES, 2);
        assertThat(read(onePage("", alpha, hex("01ff02ff03ff04ff")), WEIGHTS).grid())
                .isEqualTo(ONE_TO_FOUR);
        assertRefused(onePage("", alpha, hex("01ff02ff03ff04fe")), "transparent pixels");
        assertRefused(onePage("{\"shape\": [2, 2, 2]}", alpha, hex("01ff02ff03ff04ff")), "saved as the channels");
        assertThat(read(rgb("010101020202030303040404"), WEIGHTS).grid()).isEqualTo(ONE_TO_FOUR);
        assertRefused(rgb("010101020202030303040405"), "page 1 is a colour image");
        assertRefused(onePage("", Map.of(TiffTag.SAMPLES_PER_PIXEL, 2), hex("01ff02ff03000409")), "colour image");
    }

    @Test
    void aBlockThatIsLeftOutHoldsZeroOrNoData() throws IOException {
        Map<TiffTag, Integer> fields = new HashMap<>(Map.of(TiffTag.STRIP_OFFSETS, 0));
        assertThat(read(onePage("", fields, new byte[0])).grid().countOpen()).isEqualTo(4);
        fields.put(TiffTag.GDAL_NODATA, 7);
        assertThat(read(onePage("", fields, new byte[0]), WEIGHTS).valueSummary())
                .contains("7 (100%)");
        fields.putAll(Map.of(TiffTag.IMAGE_WIDTH, 100_000, TiffTag.IMAGE_LENGTH, 100_000));
        assertRefused(onePage("", fields, new byte[0]), "claims more than the file holds");
    }

    @Test
    void blocksCellsWithoutData() throws IOException {
        byte[] file = onePage("", Map.of(TiffTag.GDAL_NODATA, 255), hex("01ff0304"));
        assertThat(read(file, WEIGHTS).grid()).isEqualTo(weighted(2, 2, 1, (x, y, z) -> x > y ? 0 : 1 + x + 2 * y));
        assertThat(Volumes.warnings(file)).singleElement().asString().contains("1 cell has the no-data value");
    }

    @ParameterizedTest
    @CsvSource({"CCITT RLE, 2", "CCITT T.4, 3", "CCITT T.6, 4", "LZW, 5", "PackBits, 32773"})
    void neverMakesUpTheRowsOfAShortStrip(String name, int code) throws IOException {
        Random random = new Random(code);
        BufferedImage page = new BufferedImage(40, 8, BufferedImage.TYPE_BYTE_BINARY);
        for (int i = 0; i < 30; i++) {
            page.getRaster().setSample(random.nextInt(40), random.nextInt(8), 0, 1);
        }
        byte[] file = TiffFiles.byImageIo(name, false, List.of(page));
        ImageReader reader = TiffFiles.jdkReader();
        reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(file)));
        TIFFDirectory directory = TIFFDirectory.createFromMetadata(reader.getImageMetadata(0));
        int start = directory.getTIFFField(273).getAsInt(0);
        int length = directory.getTIFFField(279).getAsInt(0);
        Map<TiffTag, Integer> fields = Map.of(
                TiffTag.COMPRESSION, code,
                TiffTag.T4_OPTIONS, code == 3 ? directory.getTIFFField(292).getAsInt(0) : 0,
                TiffTag.BITS_PER_SAMPLE, 1,
                TiffTag.IMAGE_WIDTH, 40,
                TiffTag.IMAGE_LENGTH, 8);
        List<Grid> read = new ArrayList<>();
        for (int cut = 1; cut <= length; cut++) {
            try {
                read.add(read(onePage("", fields, Arrays.copyOfRange(file, start, start + cut)))
                        .grid());
            } catch (FormatException refusal) {
                assertThat(cut).isLessThan(length);
            }
        }
        assertThat(read).containsOnly(read(file).grid());
    }

    @Test
    void survivesDamage() throws IOException {
        List<byte[]> files = new ArrayList<>(new TiffConformanceTest().samples());
        files.addAll(List.of(
                zstandard(),
                rgb("010101020202030303040404"),
                TiffFiles.byImageIo("CCITT T.4", 1, true),
                TiffStacksTest.calibrated(),
                TiffStacksTest.twoSeries()));
        Mutations.assertReadOrRefused(new TiffFormat(), files);
    }
}
