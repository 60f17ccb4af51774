package dev.voxwend.cli.command;

import dev.voxwend.cli.options.GridInput;
import dev.voxwend.cli.options.Option;
import dev.voxwend.cli.options.OutputOption;
import dev.voxwend.cli.options.Purpose;
import dev.voxwend.cli.options.SolverOption;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.ExitStatus;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.cli.support.Output;
import dev.voxwend.cli.support.ProgressBar;
import dev.voxwend.search.Index;
import dev.voxwend.search.SolverProvider;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;

/** Writes the index of one grid under one movement. */
@Command(
        name = "prepare",
        description = {
            "Index a fixed map, to answer many queries on it sooner.",
            "Give solve or bench the index with --index, and the same grid and movement options as here."
        },
        footer = {
            "  voxwend prepare arena.map -o arena.vxi",
            "  voxwend solve arena.map.scen --index arena.vxi",
            "  voxwend prepare level.vox --walk --agent 1,1,2 -o level.vxi"
        })
public final class PrepareCommand extends BaseCommand {
    private final Option<Path> file = path(
                    "-o --output", "INDEX", "The file to write, which appears whole or not at all.")
            .required();

    private final SolverOption solver = include(new SolverOption());
    private final GridInput input = include(new GridInput(Purpose.ROUTES));

    @Override
    public int run(Context context) throws IOException {
        SolverProvider provider = solver.provider(context);
        OutputOption.requireEnding(file.value(), ".vxi", context);
        try (Output out = Output.to(context, file.get())) {
            InputCase read = input.read(context);
            read.warnIfSolid(context);
            Index index;
            try (ProgressBar progress = new ProgressBar(context.terminal())) {
                index = read.measure(
                        () -> Index.prepare(provider, read.grid(), read.movement(), progress::showShare, () -> false));
            }
            index.write(out.stream());
            out.commit();
            if (!index.speedsUpRoutes()) {
                context.warn("an index will not help to find routes here, since the space is too open or too large;"
                        + " this one only shows at once when there is no route");
            }
            if (out.fileName().isPresent()) {
                try (Output summary = Output.standard(context)) {
                    summary.println(file.get() + ": " + index.description());
                }
            }
        }
        return ExitStatus.OK;
    }
}
