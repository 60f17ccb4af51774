package dev.voxwend.cli.command;

import com.google.common.base.Strings;
import dev.voxwend.cli.options.Folders;
import dev.voxwend.cli.options.Option;
import dev.voxwend.cli.options.OutputOption;
import dev.voxwend.cli.options.ProblemOptions;
import dev.voxwend.cli.options.SolverOption;
import dev.voxwend.cli.options.Values;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.ExitStatus;
import dev.voxwend.cli.support.Output;
import dev.voxwend.cli.support.UsageException;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.grid.Cell;
import dev.voxwend.stress.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

/** Writes seeded test cases, and their answers on request. */
@Command(
        name = "generate",
        description = {"Write test cases.", "The same options give the same file on every platform."},
        footer = {
            "  voxwend generate --format poj -o test.in --answers test.out",
            "  voxwend generate --format poj --files 10 -o tests",
            "  voxwend generate --layout fire.properties --reference ./slow --files 10 -o tests",
            "  voxwend generate --format hdu --kind snake --cases 5",
            "  voxwend generate --kind caves --size 64,64,64 --seed 7 -o caves.vox"
        })
public final class GenerateCommand extends BaseCommand {
    private final ProblemOptions problem =
            include(new ProblemOptions("The format to write. Default: the one that the name after -o stands for."));

    private final Option<TestFiles.Kind> kind = choice(
            "--kind",
            "KIND",
            TestFiles.Kind.class,
            "random, maze, rooms, caves, snake, longest, widest, open, trapped, or mixed (default), which leads with"
                    + " the edge cases.");

    private final Option<Cell> sides = option(
            "--size",
            "X,Y,Z",
            Values::size,
            "Columns, rows and levels of every case. Default: the problem's largest (for mixed, all sizes"
                    + " up to it), or 32,32,32 without a judge.");

    private final Option<Double> density = option(
            "--density",
            "SHARE",
            Values::number,
            "The chance of a wall, from 0 to 1; implies --kind random. Default: 0.3, or for a judge as many as leave a route.");

    private final Option<Long> seed =
            option("--seed", "S", Values::longWhole, "The same seed gives the same file. Default: 1.");

    private final Option<Integer> cases =
            whole("--cases", "N", "How many cases. Default: 30 for a problem's mixed cases, else 1.");

    private final OutputOption output = include(new OutputOption());

    private final Option<Path> answers = path("--answers", "FILE", "Also write the expected answers to FILE.");

    private final Option<Integer> files = option(
            "--files",
            "N",
            Values::count,
            "Write N pairs of a problem's files, 01.in, 01.out and so on, into the folder after -o.");

    private final Option<List<String>> reference =
            option("--reference", "'COMMAND'", ProblemOptions::words, "A program that gives the answers.");

    private final SolverOption solver = include(new SolverOption());

    @Override
    public int run(Context context) throws IOException {
        try {
            TestFiles series = configured(context);
            if (files.isGiven()) {
                writeNumberedSet(context, series, files.get());
            } else if (answers.isGiven()
                    && answers.get().toString().equals("-")
                    && output.file().isEmpty()) {
                throw new UsageException("--answers and --output must name different places");
            } else {
                write(context, series, output.open(context), answers.value().orElse(null));
            }
        } catch (IllegalArgumentException refusal) {
            throw new UsageException(String.valueOf(refusal.getMessage()));
        }
        return ExitStatus.OK;
    }

    private TestFiles unconfigured(Context context) throws IOException {
        Optional<Path> layout = problem.layout(context);
        if (layout.isPresent()) {
            files.needs(reference.isGiven(), "--reference, to give a layout's answers");
            return TestFiles.ofLayout(layout.get());
        }
        FormatProvider format = OutputOption.format(
                        problem.format, files.isGiven() ? Optional.empty() : output.file(), context)
                .orElseThrow(
                        () -> new UsageException("cannot tell which format to write; name one, as in --format poj"));
        return TestFiles.of(files.isGiven() ? context.judged(format) : format);
    }

    private TestFiles configured(Context context) throws IOException {
        files.excludes(answers, "--files writes the answers beside each input");
        TestFiles series = unconfigured(context);
        if (reference.needs(files.isGiven() || answers.isGiven(), "--answers or --files")) {
            series.reference(reference.get());
        }
        kind.value().ifPresent(series::kind);
        sides.value().ifPresent(size -> series.size(size.x(), size.y(), size.z()));
        if (density.needs(kind.or(TestFiles.Kind.RANDOM) == TestFiles.Kind.RANDOM, "--kind random")) {
            series.density(density.get());
        }
        cases.value().ifPresent(series::cases);
        return series.seed(seed.or(1L)).solver(solver.provider(context));
    }

    private void writeNumberedSet(Context context, TestFiles series, int pairs) throws IOException {
        Path folder = output.file().orElseThrow(() -> new UsageException("--files needs a folder, as in -o tests"));
        Folders.check(folder, "--files");
        Files.createDirectories(folder);
        int digits = Math.max(2, Integer.toString(pairs).length());
        for (int number = 1; number <= pairs; number++) {
            String name = Strings.padStart(Integer.toString(number), digits, '0');
            write(context, series, Output.to(context, folder.resolve(name + ".in")), folder.resolve(name + ".out"));
        }
    }

    private static void write(Context context, TestFiles series, Output input, @Nullable Path answersFile)
            throws IOException {
        try (input;
                Output answersOut = answersFile == null ? null : Output.to(context, answersFile)) {
            series.write(input, answersOut == null ? null : answersOut.stream());
            input.commit();
            if (answersOut != null) {
                answersOut.commit();
            }
        }
    }
}
