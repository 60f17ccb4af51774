package dev.voxwend.volumes.tiff;

import com.google.common.primitives.Doubles;
import dev.voxwend.format.Geometry;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.io.CellRule;
import dev.voxwend.internal.io.SeekableInput;
import dev.voxwend.internal.io.VolumeBuilder;
import dev.voxwend.internal.text.Wording;
import dev.voxwend.move.Movement;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;

/** Reads a stack. Every page's layout is checked before the first pixel is read. */
final class TiffReader {
    private final String name;
    private final SeekableInput input;
    private final ReadOptions options;
    private final StackDescription stack;
    private final List<PageLayout> pages = new ArrayList<>();
    private final PageLayout first;

    private TiffReader(String name, SeekableInput input, ReadOptions options) throws IOException {
        this.name = name;
        this.input = input;
        this.options = options;
        Series series = Series.choose(name, input, options);
        stack = series.description();
        for (ImageDirectory page : series.pages()) {
            if (!page.describe().equals(series.pages().get(0).describe())) {
                throw page.fault(page.unlike(series.pages().get(0)) + "; expected pages of one size and type");
            }
            pages.add(new PageLayout(page, input));
        }
        first = pages.get(0);
    }

    static Problem read(Source source, ReadOptions options) throws IOException {
        try (SeekableInput input = SeekableInput.open(source)) {
            TiffReader reader = new TiffReader(source.name(), input, options);
            Problem stack = reader.readStack();
            input.finish();
            return reader.calibrate(stack);
        }
    }

    private Problem readStack() throws IOException {
        long depth = depth();
        boolean oneColumn = depth == 1 && stack.isOneColumn();
        GridBuilder grid = oneColumn
                ? VolumeBuilder.openGrid(name, 1, first.width, first.height)
                : VolumeBuilder.openGrid(name, first.width, first.height, depth);
        long imageBytes = (long) first.rowBytes * first.height;
        boolean backToBack = depth > pages.size();
        if (backToBack) {
            input.require(first.offsets[0], depth * imageBytes, "a stack of " + depth + " images");
        }
        warnOfChannels();
        OptionalDouble noData = noData();
        CellRule rule = CellRule.of(options);
        VolumeBuilder volume = new VolumeBuilder(
                name, grid, first.type, noData.isPresent() ? rule.withNoData(noData.getAsDouble()) : rule);
        BlockUnpacker unpacker = new BlockUnpacker(input);
        for (int z = 0; z < depth; z++) {
            new PageReader(
                            backToBack ? first : pages.get(z),
                            unpacker,
                            oneColumn ? columnOf(volume) : levelOf(volume, z))
                    .read(backToBack ? z * imageBytes : 0, noData.orElse(0));
        }
        return depth == 1 && !oneColumn ? volume.finish().asPlane() : volume.finish();
    }

    static PageReader.RowSink levelOf(VolumeBuilder volume, int z) {
        return (x, y, samples, count) -> volume.putRow(x, y, z, samples, 0, count);
    }

    private PageReader.RowSink columnOf(VolumeBuilder volume) {
        return (column, row, samples, count) -> {
            for (int i = 0; i < count; i++) {
                volume.putRow(0, column + i, row, samples, i * first.type.bytes(), 1);
            }
        };
    }

    private long depth() throws IOException {
        if (stack.isHyperstack()) {
            throw input.fault("the pages are a colour image or hyperstack of " + stack.axes()
                    + "; save one channel at one time as a stack of its own");
        }
        boolean plain =
                first.compression == BlockCompression.NONE && first.blockWidth == first.width && first.planes == 1;
        if (stack.images() > pages.size() && !(pages.size() == 1 && plain && stack.mayHaveOneDirectory())) {
            throw input.fault(
                    "the description claims " + stack.images() + " images, but the file holds " + pages.size());
        }
        if (stack.isNotDepth()) {
            options.warn(name + ": the " + stack.axes() + " are taken as levels along z");
        }
        return Math.max(pages.size(), stack.images());
    }

    private void warnOfChannels() {
        if (first.hasPalette) {
            options.warn(name + ": the colour table is passed over; a cell's value is its index in the table");
        }
        if (first.colours < first.planes * first.interleaved) {
            options.warn(name + ": the alpha channel is passed over");
        }
        if (stack.channelsMayBeAnAxis()) {
            options.warn(name + ": one side of the array was saved as the channels of a single image; if it is a"
                    + " volume, save it with photometric='minisblack'");
        }
    }

    /** Returns the value by which GDAL marks a cell that was not measured. */
    private OptionalDouble noData() throws IOException {
        String text = first.directory.text(TiffTag.GDAL_NODATA).strip();
        if (text.isEmpty()) {
            return OptionalDouble.empty();
        }
        Double value = Doubles.tryParse(
                text.toLowerCase(Locale.ROOT).replace("nan", "NaN").replaceFirst("inf(inity)?", "Infinity"));
        if (value == null) {
            throw first.directory.fault("has " + Wording.quote(text) + " as its no-data value; expected a number");
        }
        return OptionalDouble.of(value);
    }

    /** Release 1.0 counted a TIFF's cells as 1 x 1 x 1, so its calibration changes costs only on request. */
    private Problem calibrate(Problem problem) {
        Geometry geometry = stack.calibration().orElse(null);
        if (geometry == null) {
            return problem;
        }
        Geometry.Point size =
                new Geometry.Point(geometry.spacing(Axis.X), geometry.spacing(Axis.Y), geometry.spacing(Axis.Z));
        Movement spaced = problem.movement().withSpacing(size.x(), size.y(), size.z());
        if (spaced.hasSpacing() && !options.usesFileSpacing()) {
            options.warn(name + ": the file's calibration, " + (size + " " + geometry.unit()).strip()
                    + ", is not used; --spacing file uses it");
        }
        return (options.usesFileSpacing() ? problem.withMovement(spaced) : problem).withGeometry(geometry);
    }
}
