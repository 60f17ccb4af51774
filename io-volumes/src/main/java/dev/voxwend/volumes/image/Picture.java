package dev.voxwend.volumes.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Throwables;
import dev.voxwend.format.FormatException;
import dev.voxwend.format.Source;
import dev.voxwend.internal.io.VolumeBuilder;
import dev.voxwend.internal.io.VolumeInput;
import dev.voxwend.internal.text.Wording;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes PNG, JPEG, GIF, BMP and the portable maps with ImageIO. */
public final class Picture {
    static final String JPEG = "jpeg";

    /** Before more memory than this is spent on a picture, the file must show that it holds it all. */
    private static final long TRUSTED_BYTES = 1 << 24;

    private static final Pattern PORTABLE_MAP = Pattern.compile("P[1-6]\\s+[#\\d]");
    private static final Pattern BITMAP = Pattern.compile("(?s)BM.{12}[\\x0C-\\x7C]\\x00{3}");
    private static final Pattern LOSS = Pattern.compile("(?i)truncated|premature|bad huffman");

    private static final int BITMAP_SIZE = 2;
    private static final int BITMAP_OFFSET = 10;
    private static final int BITMAP_INFO = 14;
    private static final int BITMAP_WIDTH = 18;
    private static final int BITMAP_HEIGHT = 22;
    private static final int BITMAP_DEPTH = 28;
    private static final int BITMAP_COMPRESSION = 30;
    private static final int BITMAP_RUN_RATIO = 128;

    private Picture() {}

    /** Returns ImageIO's name for the kind of file that begins with these bytes. */
    static Optional<String> codecOf(byte[] head) {
        String text = new String(head, ISO_8859_1);
        if (text.startsWith("\211PNG")) {
            return Optional.of("png");
        }
        if (text.startsWith("\377\330\377")) {
            return Optional.of(JPEG);
        }
        if (text.startsWith("GIF87a") || text.startsWith("GIF89a")) {
            return Optional.of("gif");
        }
        if (PORTABLE_MAP.matcher(text).lookingAt()) {
            return Optional.of("pnm");
        }
        return BITMAP.matcher(text).lookingAt() ? Optional.of("bmp") : Optional.empty();
    }

    /** Reads a whole picture. */
    public static BufferedImage decode(Source source) throws IOException {
        String codec = codecOf(source.head())
                .orElseThrow(
                        () -> new FormatException(source.name(), "this is not a PNG, JPEG, GIF, PGM or BMP image"));
        VolumeInput input = VolumeInput.of(source);
        ImageReader reader = ImageIO.getImageReadersByFormatName(codec).next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(codec.equals("bmp") ? withOffset(input) : input)) {
            reader.setInput(in, false, true);
            // The reader of JPEG only warns of lost data, and fills its place with grey.
            List<String> losses = new ArrayList<>();
            reader.addIIOReadWarningListener((from, warning) -> {
                if (LOSS.matcher(warning).find()) {
                    losses.add(warning);
                }
            });
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            long pixels = VolumeBuilder.openGrid(source.name(), width, height, 1)
                    .bounds()
                    .cellCount();
            long bytes = pixels * reader.getImageTypes(0).next().getColorModel().getPixelSize() / Byte.SIZE;
            if (bytes > TRUSTED_BYTES) {
                input.require(
                        bytes / VolumeInput.DEFLATE_RATIO - input.position(), "an image of " + width + " x " + height);
                if (codec.equals("bmp")) {
                    requireBitmapBytes(in, bytes);
                } else {
                    ImageReadParam lastColumn = reader.getDefaultReadParam();
                    lastColumn.setSourceRegion(new Rectangle(width - 1, 0, 1, height));
                    reader.read(0, lastColumn);
                }
            }
            BufferedImage image = reader.read(0);
            if (!losses.isEmpty()) {
                throw input.fault("the image is damaged: " + Wording.quote(losses.get(0)));
            }
            if (codec.equals("gif") && reader.getNumImages(true) > 1) {
                throw input.fault("this is an animation; save one frame as a picture of its own");
            }
            return image;
        } catch (IIOException | EOFException | RuntimeException damage) {
            // ImageIO's readers also report damage with unchecked exceptions.
            Throwable cause = Throwables.getRootCause(damage);
            if (cause instanceof FormatException fault) {
                throw fault;
            }
            throw cause instanceof EOFException
                    ? input.truncated("the image")
                    : input.fault("the image is damaged: " + Wording.quote(String.valueOf(cause.getMessage())));
        } finally {
            reader.dispose();
        }
    }

    /** Programs that write a BMP by hand may leave its length and the place of its pixels 0. Full colour needs neither. */
    private static InputStream withOffset(InputStream bitmap) throws IOException {
        byte[] header = bitmap.readNBytes(BITMAP_COMPRESSION + 1);
        ByteBuffer fields = ByteBuffer.wrap(header).order(ByteOrder.LITTLE_ENDIAN);
        if (header.length > BITMAP_COMPRESSION
                && fields.getInt(BITMAP_OFFSET) == 0
                && fields.getShort(BITMAP_DEPTH) > Byte.SIZE
                && header[BITMAP_COMPRESSION] == 0) {
            int offset = BITMAP_INFO + fields.getInt(BITMAP_INFO);
            int rowBytes = (fields.getInt(BITMAP_WIDTH) * fields.getShort(BITMAP_DEPTH) + 31) / 32 * 4;
            fields.putInt(BITMAP_OFFSET, offset);
            fields.putInt(BITMAP_SIZE, offset + rowBytes * Math.abs(fields.getInt(BITMAP_HEIGHT)));
        }
        return new SequenceInputStream(new ByteArrayInputStream(header), bitmap);
    }

    /** ImageIO takes memory for all of a BMP even to read a part, so its length must vouch for it. */
    private static void requireBitmapBytes(ImageInputStream in, long pixelBytes) throws IOException {
        in.mark();
        in.seek(BITMAP_COMPRESSION);
        int compression = in.read();
        boolean runs = compression == 1 || compression == 2;
        in.seek(runs ? pixelBytes / BITMAP_RUN_RATIO : pixelBytes);
        in.readByte();
        in.reset();
    }
}
