package dev.voxwend.cli.command;

import dev.voxwend.cli.options.Folders;
import dev.voxwend.cli.options.Option;
import dev.voxwend.cli.options.SolverOption;
import dev.voxwend.cli.options.Values;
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
import picocli.CommandLine.Command;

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
    private final Option<String> formatName = text(
                    "-f --format", "NAME", "The judge: poj, hdu, hdu1253, hdu2102 or a plugin's.")
            .required();

    private final Option<Integer> runs = option(
            "--runs",
            "N",
            Values::whole,
            "How many files to try. Default: 40, and up to 200 while four seconds have not passed.");

    private final Option<Long> seed =
            option("--seed", "S", Values::longWhole, "The same seed gives the same files. Default: 1.");

    private final Option<Duration> timeLimit =
            option("--timeout", "TIME", Values::duration, "The time allowed for one file. Default: 2s.");

    private final Option<Duration> shrinkTime =
            option("--shrink-time", "TIME", Values::duration, "The time spent on shrinking. Default: 4s.");

    private final Option<Cell> maxSize =
            option("--max-size", "X,Y,Z", Values::size, "The largest grid. Default: the judge's.");

    private final Option<Path> saveFolder = path("--save", "DIR", "Write failing.in and failing.out into DIR.");

    private final SolverOption solver = include(new SolverOption());

    private final Option<String> command = operands("PROGRAM", "The program and its arguments, after --.")
            .repeated()
            .required();

    @Override
    public int run(Context context) throws IOException {
        Stress stress = UsageException.ifRefused(() -> configured(context));
        if (saveFolder.isGiven()) {
            Folders.check(saveFolder.get(), "--save");
        }
        Stress.Outcome outcome = stress.test(command.all());
        try (Output out = Output.standard(context)) {
            out.println(outcome.report());
            if (saveFolder.isGiven() && !outcome.passed()) {
                save(context, outcome, saveFolder.get());
                out.println("Saved failing.in and failing.out in " + saveFolder.get());
            }
        }
        return outcome.passed() ? ExitStatus.OK : ExitStatus.DIFFERENCE;
    }

    private Stress configured(Context context) {
        Stress stress = Stress.of(context.judged(context.format(formatName.get())));
        runs.value().ifPresent(stress::runs);
        maxSize.value().ifPresent(size -> stress.maxSize(size.x(), size.y(), size.z()));
        return stress.seed(seed.or(1L))
                .timeout(timeLimit.or(Duration.ofSeconds(2)))
                .shrinkTime(shrinkTime.or(Duration.ofSeconds(4)))
                .solver(solver.provider(context));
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
