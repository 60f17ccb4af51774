package dev.voxwend.cli.command;

import dev.voxwend.cli.options.EndpointOptions;
import dev.voxwend.cli.options.InputFile;
import dev.voxwend.cli.options.Option;
import dev.voxwend.cli.options.OutputOption;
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
import java.io.IOException;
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
    private final InputFile file = include(new InputFile());
    private final EndpointOptions endpoints = include(new EndpointOptions());

    private boolean begun;

    @Override
    public int run(Context context) throws IOException {
        FormatProvider format = writableFormat(context);
        ProblemWriter writer = format.problemWriter().orElseThrow();
        endpoints.prepare(context);
        context.files().allowInPlace();
        try (Input input = file.open(context);
                Output out = output.open(context)) {
            writer.write(
                    () -> next(input)
                            .map(read -> FormatLimits.checkWriting(format, pose(read, context), read.number())),
                    out);
            out.commit();
        }
        return ExitStatus.OK;
    }

    private FormatProvider writableFormat(Context context) {
        Optional<FormatProvider> format =
                target.isGiven() ? Optional.of(context.format(target.get())) : output.formatByName(context);
        return format.filter(named -> named.problemWriter().isPresent()).orElseThrow(() -> {
            String fault = format.isEmpty()
                    ? "cannot tell which format to write"
                    : "the format '" + format.get().name() + "' can only be read";
            return new UsageException(
                    fault + "; give --to-format one of " + context.formatsWith(FormatProvider::problemWriter));
        });
    }

    private Optional<InputCase> next(Input input) throws IOException {
        InputCase next = !onlyCase.isGiven() ? input.next() : begun ? null : input.skipTo(onlyCase.get());
        begun = true;
        return Optional.ofNullable(next);
    }

    private Problem pose(InputCase read, Context context) {
        if (read.original().valueSummary().isPresent()) {
            read.warnIfSolid(context);
        }
        return read.asking(endpoints.queries(read));
    }
}
