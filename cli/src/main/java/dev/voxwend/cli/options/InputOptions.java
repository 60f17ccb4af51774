package dev.voxwend.cli.options;

import com.google.common.base.Splitter;
import dev.voxwend.cli.engine.report.Sentences;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.cli.support.UsageException;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.ReadOptions.Kind;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.internal.io.ValueRanges;
import dev.voxwend.move.Movement;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How to read a file. */
final class InputOptions extends OptionGroup {
    private final Option<String> format = text(
            "-f --format", "NAME", "The input's format; see 'voxwend list'. Default: recognised from the content.");

    private final Option<OpenCells> open = option(
            "--open",
            "VALUES",
            OpenCells::parse,
            "Which values of a volume are open: 0 (default), 85,170, 0..89 or 1..; or which blocks.");

    private final Option<Boolean> weights =
            flag("--weights", "A volume's values are costs; only finite positive ones are open.");

    private final Option<Boolean> speeds =
            flag("--invert-weights", "A volume's values are speeds, so a cell's weight is 1 / value.");

    private final Option<String> array = text(
            "--array",
            "NAME",
            "Which array of an .npz, or which series of a TIFF, from 1; all takes every page or slice as a level.");

    private final Option<String> rawType =
            text("--raw", "TYPE", "The file is bare samples of a NumPy type, such as uint8 or '>f4'.");

    private final Option<Cell> rawSize =
            option("--size", "X,Y,Z", Values::size, "With --raw, the numbers of columns, rows and levels.");

    private final Option<Path> map = path("--map", "FILE", "The map of a Moving AI scenario.");

    InputOptions() {
        super("Reading");
    }

    Optional<FormatProvider> format(Context context) {
        if (rawType.isGiven() && format.or("raw").equalsIgnoreCase("raw")) {
            return Optional.of(context.format("raw"));
        }
        rawType.needs(false, "a file without a header, so leave out --format " + format.or(""));
        return format.isGiven() ? Optional.of(context.format(format.get())) : Optional.empty();
    }

    @Override
    public ReadOptions reading(ReadOptions defaults, FormatProvider read) {
        ReadOptions options = defaults;
        if (isRead(open, Kind.OPEN_CELLS, read, "a volume's values or a world's blocks to choose from")) {
            ValueRanges values = open.get().values();
            options = values == null ? options.withOpenNames(open.get().names()) : options.withOpenValues(values);
        }

        if (isRead(weights, Kind.WEIGHTS, read, "a volume of numbers")) {
            options = options.withWeights();
        }
        if (isRead(speeds, Kind.WEIGHTS, read, "a volume of numbers")) {
            options = options.withInvertedWeights();
        }
        if (isRead(array, Kind.ARRAY, read, "a file of several arrays, such as an .npz or a TIFF")) {
            options = options.withArray(array.get());
        }
        rawSize.needs(rawType.isGiven(), "--raw TYPE, since every other file states its own size");
        if (rawType.needs(rawSize.isGiven(), "the volume's size, as --size X,Y,Z")) {
            Cell size = rawSize.get();
            options = options.withRawSamples(
                    rawType.get(), UsageException.ifRefused("--size: ", () -> Box.sized(size.x(), size.y(), size.z())));
        }
        return isRead(map, Kind.MAP, read, "a Moving AI scenario") ? options.withMap(map.get()) : options;
    }

    @Override
    public Movement movement(Movement own, InputCase read) {
        if (open.isTyped() && open.get().values() == null && !read.isMinecraft()) {
            throw new UsageException(
                    "--open: " + ValueRanges.malformed(open.get().text()).getMessage());
        }
        return own;
    }

    /** Refuses a volume whose open values nobody has chosen, where 0 would only be a guess. */
    void requireOpenValues(InputCase read, Purpose purpose) {
        if (purpose == Purpose.DESCRIPTION || open.isGiven() || weights.isOn() || speeds.isOn()) {
            return;
        }
        Problem volume = read.original();
        String holds =
                read.file() + ": the volume holds " + volume.valueSummary().orElse("") + "; ";
        if (volume.suggestedThreshold().isPresent()) {
            String threshold = Sentences.cost(volume.suggestedThreshold().getAsDouble());
            throw new UsageException(holds + "choose the open values, such as --open " + threshold
                    + ".. for the bright part or --open .." + threshold
                    + " for the dark, or read them as costs with --weights");
        }
        if (volume.isBooleanArray() && (purpose == Purpose.MEASUREMENT || purpose == Purpose.COUNTS)) {
            throw new UsageException(
                    holds + "either may be meant as open, so give --open 1 for true or --open 0 for false");
        }
    }

    /** Returns which cells of a volume are open, in words. */
    String openValues(InputCase read) {
        String chosen = open.isGiven() ? open.get().text().strip() : "";
        if (weights.isOn() || speeds.isOn()) {
            return "open values " + (chosen.isEmpty() ? "above 0" : chosen)
                    + (speeds.isOn() ? " as speeds" : " as weights");
        }
        return "open values " + (chosen.isEmpty() ? read.original().openValues().orElse("0") : chosen);
    }

    /** A volume's values, or else the names of blocks. */
    record OpenCells(String text, @Nullable ValueRanges values) {
        static OpenCells parse(String text) {
            return new OpenCells(text, text.matches("\\s*\\p{Alpha}.*") ? null : new ValueRanges(text));
        }

        Set<String> names() {
            return Set.copyOf(Splitter.on(',').trimResults().splitToList(text));
        }
    }
}
