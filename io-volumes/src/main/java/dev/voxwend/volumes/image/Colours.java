package dev.voxwend.volumes.image;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.util.Arrays;

/** The colours of pixels, as eight bits each of alpha, red, green and blue in an {@code int}. */
public final class Colours {
    /** The highest level of a colour, and the alpha of an opaque pixel. */
    public static final int FULL = 255;

    private Colours() {}

    /** Returns the colours of a row as they are stored. {@code getRGB} would brighten grey, which it takes as linear. */
    public static int[] ofRow(BufferedImage image, int y) {
        Raster raster = image.getRaster();
        int bands = raster.getNumBands();
        int[] samples = raster.getPixels(0, y, image.getWidth(), 1, (int[]) null);
        if (image.getColorModel() instanceof IndexColorModel table) {
            return Arrays.stream(samples).map(table::getRGB).toArray();
        }
        if (bands == 4 && !image.getColorModel().hasAlpha()) {
            return image.getRGB(0, y, image.getWidth(), 1, null, 0, image.getWidth());
        }
        for (int band = 0; band < bands; band++) {
            int white = (1 << raster.getSampleModel().getSampleSize(band)) - 1;
            for (int i = band; white != FULL && i < samples.length; i += bands) {
                samples[i] = (samples[i] * FULL + white / 2) / white;
            }
        }
        int[] colours = new int[image.getWidth()];
        int step = bands >= 3 ? 1 : 0;
        for (int x = 0, i = 0; x < colours.length; x++, i += bands) {
            int alpha = bands % 2 == 0 ? samples[i + bands - 1] : FULL;
            colours[x] = alpha << 24 | samples[i] << 16 | samples[i + step] << 8 | samples[i + 2 * step];
        }
        return colours;
    }

    /** Returns how light a colour looks, from 0 to 255, by the weights of ITU-R BT.601. */
    public static int luma(int colour) {
        return luma(red(colour), green(colour), blue(colour));
    }

    static int luma(int red, int green, int blue) {
        return (299 * red + 587 * green + 114 * blue + 500) / 1000;
    }

    /** Returns how opaque a colour is. */
    public static int alpha(int colour) {
        return colour >>> 24;
    }

    static int red(int colour) {
        return colour >> 16 & FULL;
    }

    static int green(int colour) {
        return colour >> 8 & FULL;
    }

    static int blue(int colour) {
        return colour & FULL;
    }
}
