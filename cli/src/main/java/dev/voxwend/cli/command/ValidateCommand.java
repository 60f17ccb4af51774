package dev.voxwend.cli.command;

import dev.voxwend.cli.options.Option;
import dev.voxwend.cli.options.OutputOption;
import dev.voxwend.cli.options.ProblemOptions;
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
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

/** Holds files to a judge's strict layout and limits. */
@Command(
        name = "validate",
        description = {
            "Hold files to the strict rules of a judge or a layout.",
            "Every violation is listed with its line and column, and makes the exit status 1."
        },
        footer = {
            "  voxwend validate test.in",
            "  voxwend validate --format hdu tests/*.in",
            "  voxwend validate --layout fire.properties test.in"
        })
public final class ValidateCommand extends BaseCommand {
    private final Option<String> files =
            operands("FILE", "The inputs; none or - is standard input.").repeated();

    private final ProblemOptions problem =
            include(new ProblemOptions("The judge's format. Default: recognised from the content."));

    private final OutputOption output = include(new OutputOption());

    private long violations;

    @Override
    public int run(Context context) throws IOException {
        Optional<Path> layout = problem.layout(context);
        TestFiles described = layout.isPresent() ? TestFiles.ofLayout(layout.get()) : null;
        OutputOption.requireEnding(output.file(), "", context);
        try (Output out = output.open(context)) {
            for (String file : files.isGiven() ? files.all() : List.of(Input.STANDARD)) {
                validate(context, described, file, out);
            }
            out.commit();
        }
        return violations == 0 ? ExitStatus.OK : ExitStatus.DIFFERENCE;
    }

    private void validate(Context context, @Nullable TestFiles described, String file, Output out) throws IOException {
        try (Source source = Input.source(context, file)) {
            TestFiles rules = described;
            String valid = ": valid";
            if (rules == null) {
                FormatProvider format = problem.format.isGiven()
                        ? context.format(problem.format.get())
                        : context.formats().recognise(source);
                rules = TestFiles.of(context.judged(format));
                valid += " " + format.name();
            }
            long before = violations;
            rules.validate(source, violation -> report(violation, out));
            if (violations == before) {
                out.println(source.name() + valid);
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
