package dev.voxwend.volumes.tiff;

import dev.voxwend.format.FormatException;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.io.SampleType;
import dev.voxwend.internal.io.SeekableInput;
import java.io.IOException;

/**
 * The layout of one grey page, checked against itself and the length of the file. Its pixels lie in blocks, by rows of
 * blocks: tiles, or strips, which are blocks as wide as the page.
 */
final class PageLayout {
    private static final int PALETTE = 3;
    private static final int UNSPECIFIED_SAMPLE = 0;
    private static final int MOST_CHANNELS = 4;
    private static final int MOST_PIXELS_LEFT_OUT = 1 << 22;

    final ImageDirectory directory;
    final int width;
    final int height;
    final int bitsPerSample;

    /** The type of the samples once any of under eight bits are widened. */
    final SampleType type;

    /** The channels that have blocks of their own, and those that alternate in a row. One of the two is 1. */
    final int planes;

    final int interleaved;

    /** The channels before any alpha, which must all be equal. */
    final int colours;

    final boolean hasPalette;
    final BlockCompression compression;
    final int blockWidth;
    final int blockHeight;
    final int blocksAcross;
    final int blocksInPlane;
    final int rowBytes;
    final long[] offsets;
    final long[] byteCounts;

    PageLayout(ImageDirectory directory, SeekableInput input) throws IOException {
        this.directory = directory;
        long photometric = directory.number(TiffTag.PHOTOMETRIC_INTERPRETATION, 1);
        long channels = directory.number(TiffTag.SAMPLES_PER_PIXEL, 1);
        bitsPerSample = (int) directory.number(TiffTag.BITS_PER_SAMPLE, 1);
        if (photometric > 4 || channels < 1 || channels > MOST_CHANNELS || (channels > 1 && bitsPerSample < 8)) {
            throw notGrey(directory);
        }
        planes = hasSeparatePlanes(directory) ? (int) channels : 1;
        interleaved = (int) channels / planes;
        colours = (int) channels - (channels > 1 && endsInAlpha(directory) ? 1 : 0);
        if (directory.number(TiffTag.IMAGE_DEPTH, 1) != 1) {
            throw directory.fault("is several slices deep; save the stack with a page for each slice");
        }
        hasPalette = photometric == PALETTE;
        width = side(TiffTag.IMAGE_WIDTH);
        height = side(TiffTag.IMAGE_LENGTH);
        type = sampleType();
        compression = BlockCompression.of(directory);
        if (compression == BlockCompression.FAX && bitsPerSample != 1) {
            throw directory.fault("has fax compression, which is for 1-bit samples, not " + bitsPerSample + "-bit");
        }
        boolean tiled = directory.has(TiffTag.TILE_WIDTH);
        long stripRows = directory.number(TiffTag.ROWS_PER_STRIP, height);
        blockWidth = tiled ? side(TiffTag.TILE_WIDTH) : width;
        blockHeight =
                tiled ? side(TiffTag.TILE_LENGTH) : stripRows < 1 || stripRows > height ? height : (int) stripRows;
        blocksAcross = (width + blockWidth - 1) / blockWidth;
        rowBytes = (blockWidth * interleaved * bitsPerSample + 7) / 8;
        offsets = directory.numbers(tiled ? TiffTag.TILE_OFFSETS : TiffTag.STRIP_OFFSETS);
        byteCounts = directory.numbers(tiled ? TiffTag.TILE_BYTE_COUNTS : TiffTag.STRIP_BYTE_COUNTS);
        blocksInPlane = offsets.length / planes;
        checkBlocks(input, tiled ? "tiles" : "strips");
    }

    static boolean hasSeparatePlanes(ImageDirectory directory) throws IOException {
        return directory.number(TiffTag.PLANAR_CONFIGURATION, 1) == 2;
    }

    /** Returns the column of the page at which a block begins. */
    int left(int block) {
        return block % blocksAcross * blockWidth;
    }

    /** Returns the row of the page at which a block begins. */
    int top(int block) {
        return block % blocksInPlane / blocksAcross * blockHeight;
    }

    /** Returns how many of a block's columns are inside the page. */
    int columns(int block) {
        return Math.min(blockWidth, width - left(block));
    }

    /** Returns how many of a block's rows are inside the page. */
    int rows(int block) {
        return Math.min(blockHeight, height - top(block));
    }

    /** Returns whether a block takes no room in the file, as GDAL saves one that is all background. */
    boolean isLeftOut(int block) {
        return offsets[block] == 0 && byteCounts[block] == 0 && (long) blockWidth * blockHeight <= MOST_PIXELS_LEFT_OUT;
    }

    static FormatException notGrey(ImageDirectory directory) throws IOException {
        return directory.fault("is a colour image, with " + directory.number(TiffTag.SAMPLES_PER_PIXEL, 1)
                + " samples a pixel; expected one grey level or label (with tifffile, save it with"
                + " photometric='minisblack')");
    }

    private static boolean endsInAlpha(ImageDirectory directory) throws IOException {
        long[] extras = directory.has(TiffTag.EXTRA_SAMPLES) ? directory.numbers(TiffTag.EXTRA_SAMPLES) : new long[1];
        return extras[extras.length - 1] != UNSPECIFIED_SAMPLE;
    }

    private void checkBlocks(SeekableInput input, String blocks) throws IOException {
        long expected = (long) blocksAcross * ((height + blockHeight - 1) / blockHeight) * planes;
        if (offsets.length != expected || byteCounts.length != expected) {
            throw directory.fault("is " + width + " x " + height + " and so needs " + expected + " " + blocks
                    + ", but lists " + offsets.length + " offsets and " + byteCounts.length + " sizes");
        }
        String what = "the image of " + directory.name;
        for (int block = 0; block < offsets.length; block++) {
            input.require(offsets[block], byteCounts[block], what);
            if (!isLeftOut(block) && !compression.canHold(byteCounts[block], rows(block), rowBytes)) {
                throw directory.fault("claims more than the file holds: " + byteCounts[block] + " bytes cannot make "
                        + rows(block) + " rows of " + blockWidth + " pixels");
            }
        }
    }

    private int side(TiffTag tag) throws IOException {
        long side = directory.number(tag);
        if (side < 1 || side > Grid.MAX_SIDE) {
            throw directory.fault("has " + side + " as its " + tag + "; the size limit is 1 to " + Grid.MAX_SIDE);
        }
        return (int) side;
    }

    private SampleType sampleType() throws IOException {
        long format = directory.number(TiffTag.SAMPLE_FORMAT, 1);
        char kind = format == 1 || format == 4 ? 'u' : format == 2 ? 'i' : format == 3 ? 'f' : '?';
        if (kind == 'u' && (bitsPerSample == 1 || bitsPerSample == 2 || bitsPerSample == 4)) {
            return SampleType.UINT8;
        }
        SampleType found = SampleType.of(kind, bitsPerSample / 8).orElse(null);
        if (found == null || bitsPerSample % 8 != 0) {
            throw directory.fault("has " + bitsPerSample + "-bit samples of format " + format
                    + "; expected integers of 1, 2, 4, 8, 16, 32 or 64 bits, or floats of 16, 32 or 64");
        }
        return found;
    }
}
