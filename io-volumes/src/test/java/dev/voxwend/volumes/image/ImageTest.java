package dev.voxwend.volumes.image;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.conformance.FormatConformance;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.volumes.common.Samples;
import dev.voxwend.volumes.common.Volumes;
import java.awt.image.BufferedImage;
import java.awt.image.WritableRaster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImageTest extends FormatConformance {
    private static byte[] level(String codec, int type, int z) throws IOException {
        BufferedImage image = new BufferedImage(67, 3, type);
        WritableRaster raster = image.getRaster();
        for (int i = 0; i < 67 * 3; i++) {
            int value = Volumes.pattern(i % 67, i / 67, z);
            raster.setPixel(i % 67, i / 67, new int[] {value, value, value, 255});
        }
        return encoded(image, codec);
    }

    private static byte[] encoded(BufferedImage image, String codec) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThat(ImageIO.write(image, codec, out)).isTrue();
        return out.toByteArray();
    }

    @Override
    protected FormatProvider provider() {
        return new ImageFormat();
    }

    @Override
    protected List<byte[]> samples() throws IOException {
        return List.of(
                level("png", BufferedImage.TYPE_BYTE_GRAY, 0),
                level("png", BufferedImage.TYPE_USHORT_GRAY, 0),
                level("png", BufferedImage.TYPE_INT_ARGB, 0),
                level("bmp", BufferedImage.TYPE_BYTE_GRAY, 0),
                level("bmp", BufferedImage.TYPE_3BYTE_BGR, 0),
                Samples.file("P5\n# note\n67 3\n255\n", Arrays.copyOf(Samples.patterned("<u1"), 67 * 3)));
    }

    @Test
    void readsGreyHoweverItIsStored() throws IOException {
        for (byte[] file : samples()) {
            Problem problem = Volumes.read(file, Volumes.WEIGHTS);
            assertThat(problem.grid()).isEqualTo(Volumes.weighted(67, 3, 1, Volumes::pattern));
            assertThat(problem.isPlane()).isTrue();
        }
        BufferedImage bits = new BufferedImage(3, 1, BufferedImage.TYPE_BYTE_BINARY);
        bits.setRGB(1, 0, -1);
        for (byte[] file : List.of(
                encoded(bits, "png"),
                encoded(bits, "bmp"),
                Samples.file("P1 3 1\n1 0 1\n"),
                Samples.file("P2 3 1 15\n0 15 0\n"))) {
            assertThat(Volumes.read(file).commonestValues()).isEqualTo(Map.of(0.0, 2L, 255.0, 1L));
        }
    }

    @Test
    void aStackRefusesColourAndTransparencyButReadsTheIndicesOfATable(@TempDir Path folder) throws IOException {
        BufferedImage colour = new BufferedImage(3, 2, BufferedImage.TYPE_INT_RGB);
        colour.setRGB(2, 1, 0xFF0000);
        Files.write(folder.resolve("1.png"), encoded(colour, "png"));
        Samples.assertRefused(folder, "the pixel 2,1 has the colour 255,0,0");
        Files.write(folder.resolve("1.png"), encoded(new BufferedImage(3, 2, BufferedImage.TYPE_INT_ARGB), "png"));
        Samples.assertRefused(folder, "the pixel 0,0 is transparent");
        Files.write(folder.resolve("1.png"), level("png", BufferedImage.TYPE_BYTE_INDEXED, 0));
        List<String> warnings = new ArrayList<>();
        Samples.read(folder, ReadOptions.defaults().withWarnings(warnings::add));
        assertThat(warnings).singleElement().asString().contains("index");
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "tif"})
    void stacksSlicesInNaturalOrder(String codec, @TempDir Path folder) throws IOException {
        Map<String, byte[]> files = new HashMap<>(Map.of("notes.txt", new byte[1], "._s1." + codec, new byte[1]));
        for (int z = 0; z < 3; z++) {
            files.put("s" + (9 + z) + "." + codec, level(codec, BufferedImage.TYPE_BYTE_GRAY, z));
        }
        Path slices = Files.createDirectory(folder.resolve("slices"));
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Files.write(slices.resolve(file.getKey()), file.getValue());
        }
        List<String> warnings = new ArrayList<>();
        ReadOptions options = ReadOptions.defaults().withWarnings(warnings::add);
        for (Path stack : List.of(slices, Files.write(folder.resolve("a.zip"), Samples.zip(files)))) {
            assertThat(Samples.read(stack, Volumes.WEIGHTS).grid())
                    .isEqualTo(Volumes.weighted(67, 3, 3, Volumes::pattern));
            Samples.read(stack, options);
        }
        Files.delete(slices.resolve("s10." + codec));
        assertThat(warnings).isEmpty();
        Samples.assertRefused(slices, "1 gap: 's9." + codec + "' is followed by 's11.");
        assertThat(Samples.read(slices, Volumes.WEIGHTS.withArray("all")).grid())
                .isEqualTo(Volumes.weighted(67, 3, 2, (x, y, z) -> Volumes.pattern(x, y, 2 * z)));
        Files.write(slices.resolve("s10." + codec), Samples.file("P5 1 1 255\n\0"));
        Samples.assertRefused(slices, "s10." + codec + ": the slice is 1 x 1 of uint8");
    }

    @Test
    void aStackRefusesJpegUnlessItIsOnlyAPreview(@TempDir Path folder) throws IOException {
        byte[] jpeg = level("jpg", BufferedImage.TYPE_BYTE_GRAY, 0);
        Files.write(folder.resolve("0.jpg"), jpeg);
        Samples.assertRefused(folder, "JPEG is not read");
        Files.write(folder.resolve("0.png"), samples().get(0));
        assertThat(Samples.read(folder, Volumes.WEIGHTS).grid())
                .isEqualTo(Volumes.weighted(67, 3, 1, Volumes::pattern));
        Files.write(folder.resolve("1.JPEG"), jpeg);
        Samples.assertRefused(folder, "JPEG is not read");
    }

    @Test
    void saysWhatAFolderOfNoKnownKindHolds(@TempDir Path folder) throws IOException {
        Path slices = Files.createDirectory(folder.resolve("slices"));
        Samples.assertRefused(folder, "this is a folder with no files directly in it");
        Files.write(slices.resolve("1.dcm"), new byte[1]);
        Samples.assertRefused(slices, "this is a folder, and no format reads a folder of files such as 1.dcm");
    }

    @Test
    void refusesAClaimBeforeSpendingMemoryOnIt() throws IOException {
        Samples.assertRefused(Samples.file("P5 40000 40000 255\n", new byte[99]), "truncated");
        Samples.assertRefused(Samples.file("P2 40000 40000 255\n1 2 3\n"), "truncated");
        Samples.assertRefused(Samples.file("P2 2 2 255\n1 2 3\n"), "truncated");
        Samples.assertRefused(
                ByteBuffer.wrap(samples().get(0))
                        .putInt(16, 40000)
                        .putInt(20, 40000)
                        .array(),
                "the image");
        Samples.assertRefused(
                ByteBuffer.wrap(samples().get(3))
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putInt(18, 40000)
                        .putInt(22, 40000)
                        .array(),
                "the image");
    }

    @Test
    void survivesMutations() throws IOException {
        Samples.assertSurvivesMutations(provider(), samples(), Volumes.WEIGHTS);
        List<byte[]> pictures = List.of(
                level("jpg", BufferedImage.TYPE_3BYTE_BGR, 0),
                level("gif", BufferedImage.TYPE_BYTE_GRAY, 0),
                samples().get(2));
        Samples.assertSurvivesMutations(provider(), pictures, ReadOptions.defaults());
    }
}
