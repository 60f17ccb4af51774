package dev.voxwend.volumes.image;

import dev.voxwend.format.FormatException;
import dev.voxwend.internal.io.SampleType;
import dev.voxwend.internal.io.VolumeBuilder;
import dev.voxwend.volumes.common.Slice;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A slice of a scan, with an exact number for each pixel. Grey that is stored as colour, or in a colour table, is grey. */
final class GreySlice implements Slice {
    private final String name;
    private final BufferedImage image;
    private final Consumer<String> warnings;

    GreySlice(String name, BufferedImage image, Consumer<String> warnings) {
        this.name = name;
        this.image = image;
        this.warnings = warnings;
    }

    /** Returns whether the pixels are indices in a table that is not all grey, as those of labels often are. */
    static boolean hasColourTable(BufferedImage image) {
        return image.getColorModel() instanceof IndexColorModel table
                && IntStream.range(0, table.getMapSize())
                        .anyMatch(i -> table.getRed(i) != table.getGreen(i) || table.getRed(i) != table.getBlue(i));
    }

    @Override
    public int width() {
        return image.getWidth();
    }

    @Override
    public int height() {
        return image.getHeight();
    }

    @Override
    public SampleType type() {
        return image.getSampleModel().getSampleSize(0) > Byte.SIZE ? SampleType.UINT16 : SampleType.UINT8;
    }

    @Override
    public void putInto(VolumeBuilder volume, int z) throws FormatException {
        Raster raster = image.getRaster();
        int bands = raster.getNumBands();
        int[] greys = image.getColorModel() instanceof IndexColorModel table ? greysOf(table) : new int[0];
        boolean alpha = bands == 2 || bands == 4;
        int opaque = (1 << raster.getSampleModel().getSampleSize(bands - 1)) - 1;
        SampleType type = type();
        int[] pixels = new int[width() * bands];
        ByteBuffer row = ByteBuffer.allocate(width() * type.bytes());
        for (int y = 0; y < height(); y++) {
            raster.getPixels(0, y, width(), 1, pixels);
            for (int x = 0, i = 0; i < pixels.length; x++, i += bands) {
                if (bands >= 3 && (pixels[i] != pixels[i + 1] || pixels[i] != pixels[i + 2])) {
                    throw new FormatException(
                            name,
                            "the pixel " + x + "," + y + " has the colour " + pixels[i] + "," + pixels[i + 1] + ","
                                    + pixels[i + 2] + "; save the image as grey levels, or with a colour table");
                }
                if (alpha && pixels[i + bands - 1] != opaque) {
                    throw new FormatException(
                            name,
                            "the pixel " + x + "," + y
                                    + " is transparent, and may or may not be open; save the slices without transparency");
                }
                type.putBits(row, x * type.bytes(), pixels[i] < greys.length ? greys[pixels[i]] : pixels[i]);
            }
            volume.putRow(0, y, z, row, 0, width());
        }
    }

    /**
     * Returns the grey level of each index, or nothing if the table has colours. ImageIO also gives grey of under eight
     * bits a table, so white is 255 in every slice, however few bits an optimiser has left it.
     */
    private int[] greysOf(IndexColorModel table) {
        if (hasColourTable(image)) {
            warnings.accept("the colour table is passed over; a cell's value is its index in the table");
            return new int[0];
        }
        return IntStream.range(0, table.getMapSize()).map(table::getRed).toArray();
    }
}
