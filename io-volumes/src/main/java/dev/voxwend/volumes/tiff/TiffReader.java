package dev.voxwend.volumes.tiff;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Geometry;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.io.SeekableInput;
import dev.voxwend.internal.io.VolumeBuilder;
import dev.voxwend.volumes.common.EveryPage;
import dev.voxwend.volumes.common.Placement;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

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
        checkChannels();
        SampleMeaning meaning = SampleMeaning.of(first);
        VolumeBuilder volume = new VolumeBuilder(name, grid, first.type, meaning.rule(options));
        BlockUnpacker unpacker = new BlockUnpacker(input);
        for (int z = 0; z < depth; z++) {
            new PageReader(
                            backToBack ? first : pages.get(z),
                            unpacker,
                            oneColumn ? columnOf(volume) : levelOf(volume, z))
                    .read(backToBack ? z * imageBytes : 0, meaning.background());
        }
        // tifffile saves an array of true and false with one bit for each sample.
        Problem problem = first.bitsPerSample == 1 ? volume.finish().asBooleanArray() : volume.finish();
        return depth == 1 && !oneColumn ? problem.asPlane() : problem;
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
        if (stack.isNotDepth() && !EveryPage.isAskedFor(options)) {
            throw input.fault("the pages are " + stack.axes() + ", not slices; " + EveryPage.ADVICE);
        }
        return Math.max(pages.size(), stack.images());
    }

    private void checkChannels() throws FormatException {
        if (first.hasPalette) {
            options.warn(name + ": the colour table is passed over; a cell's value is its index in the table");
        }
        if (stack.channelsMayBeAnAxis()) {
            throw input.fault("one side of the array was saved as the channels of a single image; save a volume"
                    + " with photometric='minisblack', and a grey image with two dimensions");
        }
    }

    private Problem calibrate(Problem problem) throws FormatException {
        Geometry geometry = stack.calibration().orElse(null);
        if (geometry == null) {
            return problem;
        }
        if (stack.lacksSliceDistance() && problem.grid().bounds().sizeZ() > 1) {
            options.warn(name + ": the file gives no distance between its slices, so lengths are in cells;"
                    + " give the size of a cell with --spacing");
            return problem;
        }
        return Placement.of(name, () -> geometry).applyTo(problem);
    }
}
