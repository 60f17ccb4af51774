package dev.voxwend.cli;

import dev.voxwend.cli.command.BaseCommand;
import dev.voxwend.cli.command.BenchCommand;
import dev.voxwend.cli.command.ClearanceCommand;
import dev.voxwend.cli.command.ComponentsCommand;
import dev.voxwend.cli.command.ConvertCommand;
import dev.voxwend.cli.command.DistancesCommand;
import dev.voxwend.cli.command.GenerateCommand;
import dev.voxwend.cli.command.InfoCommand;
import dev.voxwend.cli.command.ListCommand;
import dev.voxwend.cli.command.PrepareCommand;
import dev.voxwend.cli.command.SkeletonCommand;
import dev.voxwend.cli.command.SolveCommand;
import dev.voxwend.cli.command.StressCommand;
import dev.voxwend.cli.command.TortuosityCommand;
import dev.voxwend.cli.command.ValidateCommand;
import dev.voxwend.cli.command.ViewCommand;
import java.util.List;

/** The commands by name. */
final class Commands {
    static final List<String> NAMES = List.of(
            "solve info convert list bench prepare generate validate stress view distances clearance components tortuosity skeleton"
                    .split(" "));

    private Commands() {}

    /** Returns a fresh instance of a command, whose options have no values yet. */
    static BaseCommand create(String name) {
        return switch (name) {
            case "solve" -> new SolveCommand();
            case "info" -> new InfoCommand();
            case "prepare" -> new PrepareCommand();
            case "convert" -> new ConvertCommand();
            case "list" -> new ListCommand();
            case "bench" -> new BenchCommand();
            case "generate" -> new GenerateCommand();
            case "validate" -> new ValidateCommand();
            case "stress" -> new StressCommand();
            case "view" -> new ViewCommand();
            case "distances" -> new DistancesCommand();
            case "clearance" -> new ClearanceCommand();
            case "components" -> new ComponentsCommand();
            case "skeleton" -> new SkeletonCommand();
            case "tortuosity" -> new TortuosityCommand();
            default -> throw new IllegalArgumentException(name);
        };
    }
}
