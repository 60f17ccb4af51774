package dev.voxwend.cli.command;

import dev.voxwend.cli.options.Folders;
import dev.voxwend.cli.options.SolverOption;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.ExitStatus;
import dev.voxwend.cli.support.Output;
import dev.voxwend.cli.support.UsageException;
import dev.voxwend.grid.Cell;
import dev.voxwend.stress.Stress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Looks for an input that a program gets wrong, and shrinks it. */
@Command(
        name = "stress",
        description = {
            "Find a small input that a program gets wrong.",
            "The program reads generated files on standard input. It is run without a shell."
        },
        footer = {
            "  voxwend stress --format poj -- ./a.out",
            "  voxwend stress --format hdu --timeout 5s --save failure -- python3 solution.py"
        })
public final class StressCommand extends BaseCommand {
    @Option(
            names = {"-f", "--format"},
            paramLabel = "NAME",
            required = true,
            description = "The judge: poj, hdu, hdu1253, hdu2102 or a plugin's.")
    private String formatName = "";

    @Option(
            names = "--runs",
            paramLabel = "N",
            description = "How many files to try. Default: 40, and up to 200 while four seconds have not passed.")
    private @Nullable Integer runs;

    @Option(names = "--seed", paramLabel = "S", description = "The same seed gives the same files. Default: 1.")
    private long seed = 1;

    @Option(names = "--timeout", paramLabel = "TIME", description = "The time allowed for one file. Default: 2s.")
    private Duration timeLimit = Duration.ofSeconds(2);

    @Option(names = "--shrink-time", paramLabel = "TIME", description = "The time spent on shrinking. Default: 4s.")
    private Duration shrinkTime = Duration.ofSeconds(4);

    @Option(names = "--max-size", paramLabel = "X,Y,Z", description = "The largest grid. Default: the judge's.")
    private @Nullable Cell maxSize;

    @Option(names = "--save", paramLabel = "DIR", description = "Write failing.in and failing.out into DIR.")
    private @Nullable Path saveFolder;

    @Mixin
    private SolverOption solver = new SolverOption();

    @Parameters(paramLabel = "PROGRAM", arity = "1..*", description = "The program and its arguments, after --.")
    private List<String> command = new ArrayList<>();

    @Override
    public int run(Context context) throws IOException {
        Stress stress = UsageException.ifRefused(() -> configured(context));
        if (saveFolder != null) {
            Folders.check(saveFolder, "--save");
        }
        Stress.Outcome outcome = stress.test(command);
        try (Output out = Output.standard(context)) {
            out.println(outcome.report());
            if (saveFolder != null && !outcome.passed()) {
                save(context, outcome, saveFolder);
                out.println("Saved failing.in and failing.out in " + saveFolder);
            }
        }
        return outcome.passed() ? ExitStatus.OK : ExitStatus.DIFFERENCE;
    }

    private Stress configured(Context context) {
        Stress stress = Stress.of(context.judged(context.format(formatName)));
        Optional.ofNullable(runs).ifPresent(stress::runs);
        Optional.ofNullable(maxSize).ifPresent(size -> stress.maxSize(size.x(), size.y(), size.z()));
        return stress.seed(seed).timeout(timeLimit).shrinkTime(shrinkTime).solver(solver.provider(context));
    }

    private static void save(Context context, Stress.Outcome outcome, Path folder) throws IOException {
        Files.createDirectories(folder);
        try (Output input = Output.to(context, folder.resolve("failing.in"));
                Output answers = Output.to(context, folder.resolve("failing.out"))) {
            input.stream().write(outcome.failingInput().orElseThrow());
            answers.print(outcome.expectedOutput().orElse(""));
            input.commit();
            answers.commit();
        }
    }
}
