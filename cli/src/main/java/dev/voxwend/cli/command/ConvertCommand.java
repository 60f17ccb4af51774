package dev.voxwend.cli.command;

import dev.voxwend.cli.options.EndpointOptions;
import dev.voxwend.cli.options.InputFile;
import dev.voxwend.cli.options.Option;
import dev.voxwend.cli.options.OutputOption;
import dev.voxwend.cli.options.Purpose;
import dev.voxwend.cli.options.Values;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.ExitStatus;
import dev.voxwend.cli.support.FormatLimits;
import dev.voxwend.cli.support.Input;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.cli.support.Output;
import dev.voxwend.cli.support.UsageException;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemWriter;
import dev.voxwend.internal.io.RoundTrip;
import dev.voxwend.search.Feature;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;

/** Rewrites the problems of a file in another format. */
@Command(
        name = "convert",
        description = {
            "Rewrite problems in another format.",
            "A conversion that cannot be exact is refused with the reason."
        },
        footer = {
            "  voxwend convert asteroids.txt --to-format poj",
            "  voxwend convert scan.tiff --open 0..89 -o mask.npy",
            "  voxwend convert mask.npy --from 0,0,0 --to 9,9,9 --to-format poj -o case.txt"
        })
public final class ConvertCommand extends BaseCommand {
    private final Option<String> target =
            text("--to-format", "NAME", "The format to write. Default: the one that the name after -o stands for.");

    private final Option<Integer> onlyCase =
            option("--case", "N", Values::count, "Convert only this case, counted from 1.");

    private final OutputOption output = include(new OutputOption());
    private final InputFile file = include(new InputFile(Purpose.CONVERSION));
    private final EndpointOptions endpoints = include(new EndpointOptions());

    private boolean changed;

    @Override
    public int run(Context context) throws IOException {
        FormatProvider format = writableFormat(context);
        ProblemWriter writer = format.problemWriter().orElseThrow();
        endpoints.prepare(context);
        Optional<Path> replaced = file.replacedBy(output.file());
        replaced.ifPresent(context.files()::allowReplacing);
        if (!format.features().contains(Feature.MOVES_26) || format.judge().isPresent()) {
            // Diagonal moves are only a scan's default, and no reason to refuse it.
            file.options()
                    .moveByDefault(read -> read.isVolume() ? 6 : read.movement().neighbourCount());
        }
        try (Input input = file.open(context);
                Output out = output.open(context)) {
            writer.write(
                    () -> Optional.ofNullable(input.next(onlyCase.value()))
                            .map(read -> FormatLimits.checkWriting(format, pose(read, context), read.number())),
                    out);
            if (changed && out.hasWarned()) {
                throw new UsageException(
                        format.name() + " cannot hold the endpoints or the legend that the options give;"
                                + " leave them out, or choose another format");
            }
            if (replaced.isPresent()) {
                requireNoLoss(replaced.get(), input.format(), out, format);
            }
            out.commit();
        }
        return ExitStatus.OK;
    }

    private void requireNoLoss(Path old, FormatProvider from, Output out, FormatProvider to) throws IOException {
        Optional<Path> draft = out.finish();
        Optional<String> loss = draft.isEmpty() || out.hasWarned()
                ? Optional.of("what " + to.name() + " has no place for")
                : RoundTrip.loss(old, from, draft.get(), to, endpoints.areGiven());
        if (loss.isPresent()) {
            throw new UsageException(old + ": this is also an input, and converting it in place would lose "
                    + loss.get() + "; name another file");
        }
    }

    private FormatProvider writableFormat(Context context) {
        Optional<FormatProvider> format = OutputOption.format(target, output.file(), context);
        return format.filter(named -> named.problemWriter().isPresent()).orElseThrow(() -> {
            String fault = format.isEmpty()
                    ? "cannot tell which format to write"
                    : "the format '" + format.get().name() + "' can only be read";
            return new UsageException(
                    fault + "; give --to-format one of " + context.formatsWith(FormatProvider::problemWriter));
        });
    }

    private Problem pose(InputCase read, Context context) {
        if (read.original().valueSummary().isPresent()) {
            read.warnIfSolid(context);
        }
        // How to move is moot for a bare grid, but endpoints and a legend ask for something that the file must hold.
        changed |= endpoints.areGiven()
                || !read.movement().legend().equals(read.original().movement().legend());
        return read.asking(endpoints.queries(read));
    }
}
