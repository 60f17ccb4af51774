package dev.voxwend.volumes.tiff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnpackingStreamTest {
    @ParameterizedTest
    @ValueSource(strings = {"LZW", "PackBits"})
    void undoesImageIoInPiecesOfAnySize(String method) throws IOException {
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            byte[] row = new byte[1 + random.nextInt(1 << (1 + seed % 17))];
            for (int from = 0; from < row.length; ) {
                int to = Math.min(row.length, from + 1 + random.nextInt(1 << (3 * (seed % 5))));
                Arrays.fill(row, from, to, (byte) random.nextInt(seed % 2 == 0 ? 256 : 3));
                from = to;
            }
            byte[] packed = packed(row, method);
            InputStream in = method.equals("LZW") ? new LzwStream(packed) : new PackBitsStream(packed);
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            while (out.size() < row.length) {
                byte[] piece = in.readNBytes(Math.min(row.length - out.size(), 1 + random.nextInt(300)));
                assertThat(piece).isNotEmpty();
                out.write(piece);
            }
            assertThat(out.toByteArray()).as("seed %d", seed).isEqualTo(row);
        }
    }

    /** Returns a file of one row from its strip on. */
    private static byte[] packed(byte[] row, String method) throws IOException {
        BufferedImage image = new BufferedImage(row.length, 1, BufferedImage.TYPE_BYTE_GRAY);
        byte[] pixels = row.clone();
        // Before LZW, ImageIO takes the differences of neighbours.
        for (int x = 1; method.equals("LZW") && x < row.length; x++) {
            pixels[x] += pixels[x - 1];
        }
        image.getRaster().setDataElements(0, 0, row.length, 1, pixels);
        ImageWriter writer = ImageIO.getImageWritersByFormatName("tiff").next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        settings.setCompressionType(method);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), settings);
        }
        ByteBuffer file = ByteBuffer.wrap(bytes.toByteArray());
        int field = file.getInt(4) + 2;
        while (file.getShort(field) != 273) {
            field += 12;
        }
        return Arrays.copyOfRange(file.array(), file.getInt(field + 8), file.capacity());
    }

    @Test
    void refusesACodeThatIsNotInTheTableYet() {
        // The codes 256, 7 and 259.
        assertThatThrownBy(() -> new LzwStream(HexFormat.of().parseHex("8001e060")).readAllBytes())
                .hasMessageContaining("cannot occur");
    }

    @Test
    void passesOverPackBitsNoOperation() throws IOException {
        assertThat(new PackBitsStream(HexFormat.of().parseHex("80fe05800106")).readAllBytes())
                .containsExactly(5, 5, 5, 6);
    }
}
