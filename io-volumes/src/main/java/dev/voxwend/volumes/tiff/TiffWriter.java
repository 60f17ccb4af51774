package dev.voxwend.volumes.tiff;

import dev.voxwend.format.Geometry;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.internal.io.HeldFeatures;
import dev.voxwend.internal.io.SampleType;
import dev.voxwend.search.Feature;
import dev.voxwend.volumes.common.ArrayWriter;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes an uncompressed stack a row at a time, as BigTIFF if its offsets need more than 32 bits. All the directories
 * come first, because ImageJ expects the images of a stack to lie back to back.
 */
final class TiffWriter extends ArrayWriter {
    static final long CLASSIC_LIMIT = (1L << 32) - 1;

    private final long classicLimit;
    private final @Nullable Geometry geometry;

    TiffWriter(long classicLimit) {
        this(classicLimit, null);
    }

    private TiffWriter(long classicLimit, @Nullable Geometry geometry) {
        super(new HeldFeatures("tiff", Feature.WEIGHTS, Feature.SPACING));
        this.classicLimit = classicLimit;
        this.geometry = geometry;
    }

    @Override
    public ArrayWriter withGeometry(Geometry place) {
        // A resolution is a fraction of two 32-bit numbers.
        boolean fits =
                Math.abs(Math.log10(place.spacing(Axis.X))) <= 9 && Math.abs(Math.log10(place.spacing(Axis.Y))) <= 9;
        return new TiffWriter(classicLimit, fits ? place : null);
    }

    @Override
    protected void writeArray(Box bounds, SampleType type, Values values, OutputStream out) throws IOException {
        if (!writeDirectories(false, bounds, type, out)) {
            writeDirectories(true, bounds, type, out);
        }
        for (int z = bounds.min().z(); z <= bounds.max().z(); z++) {
            writeLevel(bounds, z, type, values, out);
        }
    }

    /** Writes nothing, and returns false, if the file is too long for classic TIFF. */
    private boolean writeDirectories(boolean big, Box bounds, SampleType type, OutputStream out) throws IOException {
        int depth = bounds.sizeZ();
        long imageBytes = (long) bounds.sizeX() * bounds.sizeY() * type.bytes();
        DirectoryWriter first = directory(big, bounds, type).withText(TiffTag.IMAGE_DESCRIPTION, description(bounds));
        DirectoryWriter later = directory(big, bounds, type);
        long position = first.header().length;
        long images = position + first.length() + (depth - 1L) * later.length();
        if (!big && images + depth * imageBytes > classicLimit) {
            return false;
        }
        out.write(first.header());
        for (int z = 0; z < depth; z++) {
            byte[] directory =
                    (z == 0 ? first : later).at(position, images + z * imageBytes, imageBytes, z == depth - 1);
            out.write(directory);
            position += directory.length;
        }
        return true;
    }

    private DirectoryWriter directory(boolean big, Box bounds, SampleType type) {
        return new DirectoryWriter(big, bounds.sizeX(), bounds.sizeY(), 8 * type.bytes())
                .with(TiffTag.SAMPLE_FORMAT, "uif".indexOf(type.kind()) + 1)
                .withInverse(TiffTag.X_RESOLUTION, geometry == null ? 1 : geometry.spacing(Axis.X))
                .withInverse(TiffTag.Y_RESOLUTION, geometry == null ? 1 : geometry.spacing(Axis.Y))
                .with(
                        TiffTag.RESOLUTION_UNIT,
                        ImageJCalibration.resolutionUnit(geometry == null ? "" : geometry.unit()));
    }

    private String description(Box bounds) {
        return "ImageJ=1.54p\nimages=" + bounds.sizeZ() + "\nslices=" + bounds.sizeZ() + "\n"
                + (geometry == null ? "" : ImageJCalibration.describe(geometry, bounds.min()));
    }
}
