package dev.voxwend.cli.command;

import dev.voxwend.cli.options.OutputOption;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.ExitStatus;
import dev.voxwend.cli.support.Input;
import dev.voxwend.cli.support.Output;
import dev.voxwend.format.FormatException;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Source;
import dev.voxwend.stress.TestFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Holds files to a judge's strict layout and limits. */
@Command(
        name = "validate",
        description = {
            "Hold files to the judge's own strict rules.",
            "Every violation is listed with its line and column, and makes the exit status 1."
        },
        footer = {"  voxwend validate test.in", "  voxwend validate --format hdu tests/*.in"})
public final class ValidateCommand extends BaseCommand {
    @Parameters(paramLabel = "FILE", description = "The inputs; none or - is standard input.")
    private List<String> files = new ArrayList<>();

    @Option(
            names = {"-f", "--format"},
            paramLabel = "NAME",
            description = "The judge's format. Default: recognised from the content.")
    private @Nullable String formatName;

    @Mixin
    private OutputOption output = new OutputOption();

    private long violations;

    @Override
    public int run(Context context) throws IOException {
        try (Output out = output.open(context)) {
            for (String file : files.isEmpty() ? List.of(Input.STANDARD) : files) {
                validate(context, file, out);
            }
            out.commit();
        }
        return violations == 0 ? ExitStatus.OK : ExitStatus.DIFFERENCE;
    }

    private void validate(Context context, String file, Output out) throws IOException {
        try (Source source = Input.source(context, file)) {
            FormatProvider format =
                    formatName == null ? context.formats().recognise(source) : context.format(formatName);
            long before = violations;
            TestFiles.of(context.judged(format)).validate(source, violation -> report(violation, out));
            if (violations == before) {
                out.println(source.name() + ": valid " + format.name());
            }
        }
    }

    private void report(FormatException violation, Output out) {
        violations++;
        try {
            out.println(String.valueOf(violation.getMessage()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
