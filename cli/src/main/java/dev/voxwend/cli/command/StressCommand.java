package dev.voxwend.cli.command;

import dev.voxwend.cli.options.Folders;
import dev.voxwend.cli.options.Option;
import dev.voxwend.cli.options.ProblemOptions;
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
import java.util.List;
import java.util.Optional;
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
            "  voxwend stress --layout fire.properties --reference 'python3 slow.py' -- ./a.out",
            "  voxwend stress --format hdu --timeout 5s --save failure -- python3 solution.py"
        })
public final class StressCommand extends BaseCommand {
    private final ProblemOptions problem =
            include(new ProblemOptions("The judge: poj, hdu, hdu1253, hdu2102 or a plugin's."));

    private final Option<List<String>> reference = option(
            "--reference",
            "'COMMAND'",
            ProblemOptions::words,
            "A program that gives the right answers, however slowly.");

    private final Option<Integer> runs =
            whole("--runs", "N", "How many files to try. Default: enough for every edge case.");

    private final Option<Long> seed =
            option("--seed", "S", Values::longWhole, "The same seed gives the same files. Default: 1.");

    private final Option<Duration> timeLimit =
            option("--timeout", "TIME", Values::duration, "The time allowed for one file. Default: 2s.");

    private final Option<Duration> shrinkTime = option(
            "--shrink-time",
            "TIME",
            Values::duration,
            "The time spent on shrinking. Default: 4s, or 10s to 30s with --reference.");

    private final Option<Cell> maxSize =
            option("--max-size", "X,Y,Z", Values::size, "The largest grid. Default: the problem's.");

    private final Option<Path> saveFolder = path("--save", "DIR", "Write failing.in and failing.out into DIR.");

    private final SolverOption solver = include(new SolverOption());

    private final Option<String> command = operands("PROGRAM", "The program and its arguments, after --.")
            .repeated()
            .required();

    @Override
    public int run(Context context) throws IOException {
        Optional<Path> layout = problem.layout(context);
        if (layout.isPresent() ? !reference.isGiven() : !problem.format.isGiven()) {
            throw new UsageException(
                    "name the problem with --format NAME, or with --layout FILE and --reference 'COMMAND'");
        }
        Stress stress = layout.isPresent()
                ? Stress.ofLayout(layout.get())
                : Stress.of(context.judged(context.format(problem.format.get())));
        UsageException.ifRefused(() -> configure(stress, context));
        if (saveFolder.isGiven()) {
            Folders.check(saveFolder.get(), "--save");
        }
        Stress.Outcome outcome = stress.test(command.all());
        try (Output out = Output.standard(context)) {
            out.println(outcome.report());
            if (saveFolder.isGiven() && !outcome.passed()) {
                save(context, outcome, saveFolder.get());
                out.println("Saved failing.in and " + (outcome.expectedOutput().isPresent() ? "" : "an empty ")
                        + "failing.out in " + saveFolder.get());
            }
        }
        return outcome.passed() ? ExitStatus.OK : ExitStatus.DIFFERENCE;
    }

    private Stress configure(Stress stress, Context context) {
        reference.value().ifPresent(stress::reference);
        seed.value().ifPresent(stress::seed);
        timeLimit.value().ifPresent(stress::timeout);
        shrinkTime.value().ifPresent(stress::shrinkTime);
        runs.value().ifPresent(stress::runs);
        maxSize.value().ifPresent(size -> stress.maxSize(size.x(), size.y(), size.z()));
        return stress.solver(solver.provider(context));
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
