package dev.voxwend.cli.command;

import dev.voxwend.cli.engine.report.CaseSummary;
import dev.voxwend.cli.options.InputFile;
import dev.voxwend.cli.options.Option;
import dev.voxwend.cli.options.OutputOption;
import dev.voxwend.cli.options.Purpose;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.ExitStatus;
import dev.voxwend.cli.support.Input;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.cli.support.Output;
import java.io.IOException;
import picocli.CommandLine.Command;

/** Shows what was read of a file. */
@Command(
        name = "info",
        description = "Show a file's format, size, spacing and values.",
        footer = {"  voxwend info scan.nii.gz", "  voxwend info scan.tiff --open 0..89 --report json"})
public final class InfoCommand extends BaseCommand {
    private final Option<Style> style = choice("--report", "NAME", Style.class, "native (default) or json.");

    private final OutputOption output = include(new OutputOption());
    private final InputFile file = include(new InputFile(Purpose.DESCRIPTION));

    @Override
    public int run(Context context) throws IOException {
        Style chosen = output.report(style, Style.NATIVE, context);
        try (Output out = output.open(context);
                Input input = file.open(context)) {
            for (InputCase read = input.next(); read != null; read = input.next()) {
                CaseSummary summary = new CaseSummary(input.format().name(), read);
                out.println(chosen == Style.JSON ? summary.json() : String.join("\n", summary.lines()));
            }
            out.commit();
        }
        return ExitStatus.OK;
    }

    enum Style {
        NATIVE,
        JSON
    }
}
