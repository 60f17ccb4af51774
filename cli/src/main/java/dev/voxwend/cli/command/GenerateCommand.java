package dev.voxwend.cli.command;

import com.google.common.base.Strings;
import dev.voxwend.cli.options.Folders;
import dev.voxwend.cli.options.OutputOption;
import dev.voxwend.cli.options.SolverOption;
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
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Writes seeded test cases, and their answers on request. */
@Command(
        name = "generate",
        description = {"Write test cases.", "The same options give the same file on every platform."},
        footer = {
            "  voxwend generate --format poj -o test.in --answers test.out",
            "  voxwend generate --format poj --files 10 -o tests",
            "  voxwend generate --format hdu --kind snake --cases 5",
            "  voxwend generate --kind caves --size 64,64,64 --seed 7 -o caves.vox"
        })
public final class GenerateCommand extends BaseCommand {
    @Option(
            names = {"-f", "--format"},
            paramLabel = "NAME",
            description = "The format to write. Default: the one that the name after -o stands for.")
    private @Nullable String formatName;

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            description =
                    "random, maze, rooms, caves, snake, longest, widest, open, trapped, or mixed (default), which leads with"
                            + " the edge cases.")
    private TestFiles.@Nullable Kind kind;

    @Option(
            names = "--size",
            paramLabel = "X,Y,Z",
            description = "Columns, rows and levels of every case. Default: the judge's largest (for mixed, all sizes"
                    + " up to it), or 32,32,32 without a judge.")
    private @Nullable Cell sides;

    @Option(
            names = "--density",
            paramLabel = "SHARE",
            description =
                    "The chance of a wall, from 0 to 1; implies --kind random. Default: 0.3, or for a judge as many as leave a route.")
    private @Nullable Double density;

    @Option(names = "--seed", paramLabel = "S", description = "The same seed gives the same file. Default: 1.")
    private long seed = 1;

    @Option(
            names = "--cases",
            paramLabel = "N",
            description = "How many cases. Default: 30 for a judge's mixed cases, else 1.")
    private @Nullable Integer cases;

    @Mixin
    private OutputOption output = new OutputOption();

    @Option(names = "--answers", paramLabel = "FILE", description = "Also write the expected answers to FILE.")
    private @Nullable Path answers;

    @Option(
            names = "--files",
            paramLabel = "N",
            description = "Write N pairs of a judge's files, 01.in, 01.out and so on, into the folder after -o.")
    private @Nullable Integer files;

    @Mixin
    private SolverOption solver = new SolverOption();

    @Override
    public int run(Context context) throws IOException {
        try {
            TestFiles series = configured(context);
            if (files != null) {
                writeNumberedSet(context, series, files);
            } else if (answers != null
                    && answers.toString().equals("-")
                    && output.file().isEmpty()) {
                throw new UsageException("--answers and --output must name different places");
            } else {
                write(context, series, output.open(context), answers);
            }
        } catch (IllegalArgumentException refusal) {
            throw new UsageException(String.valueOf(refusal.getMessage()));
        }
        return ExitStatus.OK;
    }

    private TestFiles configured(Context context) {
        FormatProvider format = formatName != null
                ? context.format(formatName)
                : output.formatByName(context)
                        .orElseThrow(() ->
                                new UsageException("cannot tell which format to write; name one, as in --format poj"));
        TestFiles series = TestFiles.of(files == null ? format : context.judged(format));
        Optional.ofNullable(kind).ifPresent(series::kind);
        Optional.ofNullable(sides).ifPresent(size -> series.size(size.x(), size.y(), size.z()));
        Optional.ofNullable(density).ifPresent(series::density);
        Optional.ofNullable(cases).ifPresent(series::cases);
        return series.seed(seed).solver(solver.provider(context));
    }

    private void writeNumberedSet(Context context, TestFiles series, int pairs) throws IOException {
        Path folder = output.file().orElseThrow(() -> new UsageException("--files needs a folder, as in -o tests"));
        Folders.check(folder, "--files");
        if (pairs < 1) {
            throw new UsageException("--files must be at least 1, not " + pairs);
        }
        if (answers != null) {
            throw new UsageException("--files writes the answers beside each input, so leave out --answers");
        }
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
