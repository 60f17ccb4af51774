package dev.voxwend.volumes.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.image.BufferedImage;
import java.awt.image.WritableRaster;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Set;

/**
 * A camera stores the pixels as its sensor lay, and notes in Exif how to turn them. Viewers do so and ImageIO does not, so
 * without this a place that the user reads off the screen would be another pixel.
 */
final class Orientation {
    private static final int UPRIGHT = 1;
    private static final Set<Integer> TRANSPOSED = Set.of(5, 6, 7, 8);
    private static final Set<Integer> LAST_COLUMN_FIRST = Set.of(2, 3, 7, 8);
    private static final Set<Integer> LAST_ROW_FIRST = Set.of(3, 4, 6, 7);

    private static final String EXIF = "Exif\0\0";
    private static final int TAG = 0x112;
    private static final int PLACE_OF_DIRECTORY = 4;
    private static final int HEADER_BYTES = 8;
    private static final int ENTRY_BYTES = 12;
    private static final int PLACE_OF_VALUE = 8;

    private Orientation() {}

    /** Returns a picture as it is shown, given the first bytes of its file. */
    static BufferedImage upright(BufferedImage stored, byte[] head) {
        int orientation = Picture.codecOf(head).filter(Picture.JPEG::equals).isPresent() ? notedIn(head) : UPRIGHT;
        boolean transposed = TRANSPOSED.contains(orientation);
        boolean lastColumnFirst = LAST_COLUMN_FIRST.contains(orientation);
        boolean lastRowFirst = LAST_ROW_FIRST.contains(orientation);
        if (!transposed && !lastColumnFirst && !lastRowFirst) {
            return stored;
        }
        int width = stored.getWidth();
        int height = stored.getHeight();
        WritableRaster shown = stored.getRaster()
                .createCompatibleWritableRaster(transposed ? height : width, transposed ? width : height);
        Object pixel = null;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                pixel = stored.getRaster()
                        .getDataElements(lastColumnFirst ? width - 1 - x : x, lastRowFirst ? height - 1 - y : y, pixel);
                shown.setDataElements(transposed ? y : x, transposed ? x : y, pixel);
            }
        }
        return new BufferedImage(stored.getColorModel(), shown, stored.isAlphaPremultiplied(), null);
    }

    /** Exif begins as a TIFF does. Like a viewer, this passes over a note that is damaged. */
    private static int notedIn(byte[] head) {
        int start = new String(head, ISO_8859_1).indexOf(EXIF) + EXIF.length();
        if (start < EXIF.length() || start + HEADER_BYTES > head.length) {
            return UPRIGHT;
        }
        ByteBuffer exif = ByteBuffer.wrap(head, start, head.length - start)
                .slice()
                .order(head[start] == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        int directory = exif.getInt(PLACE_OF_DIRECTORY);
        int entries = directory >= 0 && directory < exif.limit() - Short.BYTES ? exif.getChar(directory) : 0;
        for (int at = directory + Short.BYTES; entries > 0 && at + ENTRY_BYTES <= exif.limit(); at += ENTRY_BYTES) {
            if (exif.getChar(at) == TAG) {
                return exif.getChar(at + PLACE_OF_VALUE);
            }
            entries--;
        }
        return UPRIGHT;
    }
}
