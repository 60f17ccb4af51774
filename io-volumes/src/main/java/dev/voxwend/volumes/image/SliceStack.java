package dev.voxwend.volumes.image;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.io.SeekableInput;
import dev.voxwend.internal.io.VolumeBuilder;
import dev.voxwend.volumes.common.Slice;
import dev.voxwend.volumes.tiff.TiffFormat;
import dev.voxwend.volumes.tiff.TiffSlice;
import java.io.IOException;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Piles up slices of one size and type, with one in memory at a time. */
final class SliceStack {
    private final String name;
    private final int levels;
    private final ReadOptions options;
    private final Set<String> warned = new HashSet<>();
    private @Nullable VolumeBuilder volume;
    private String firstName = "";
    private String firstShape = "";
    private Optional<?> firstCalibration = Optional.empty();
    private int z;

    SliceStack(String name, int levels, ReadOptions options) {
        this.name = name;
        this.levels = levels;
        this.options = options;
    }

    void add(Source file) throws IOException {
        if (new TiffFormat().recognises(file.head())) {
            try (SeekableInput input = SeekableInput.open(file)) {
                add(file.name(), new TiffSlice(input));
            }
        } else if (Picture.codecOf(file.head()).equals(Optional.of(Picture.JPEG))) {
            throw SliceOrder.refusalOfJpeg(file.name());
        } else {
            add(file.name(), new GreySlice(file.name(), Picture.decode(file), warning -> {
                if (warned.add(warning)) {
                    options.warn(file.name() + ": " + warning);
                }
            }));
        }
    }

    Problem finish() throws FormatException {
        return Objects.requireNonNull(volume).finish();
    }

    private void add(String file, Slice slice) throws IOException {
        String shape =
                slice.width() + " x " + slice.height() + " of " + slice.type().numpyName();
        if (volume == null) {
            firstName = file;
            firstShape = shape;
            firstCalibration = slice.calibration();
            GridBuilder grid = VolumeBuilder.openGrid(name, slice.width(), slice.height(), levels);
            volume = new VolumeBuilder(name, grid, slice.type(), slice.rule(options));
        } else if (!shape.equals(firstShape)) {
            throw new FormatException(
                    file,
                    "the slice is " + shape + ", but " + firstName + " is " + firstShape
                            + "; expected slices of one size and type");
        } else if (!slice.calibration().equals(firstCalibration)) {
            throw new FormatException(file, "the slice's values are calibrated otherwise than those of " + firstName);
        }
        slice.putInto(volume, z++);
    }
}
