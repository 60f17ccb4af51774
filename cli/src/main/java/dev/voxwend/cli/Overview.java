package dev.voxwend.cli;

import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParseResult;

/** What the tool says about itself when no command is run: its help, its version and its completion script. */
@Command(
        name = "voxwend",
        mixinStandardHelpOptions = true,
        customSynopsis = "voxwend COMMAND [OPTIONS] [FILE]",
        description = "Exact shortest routes through 3D grids.",
        commandListHeading = "%nCommands:%n",
        footerHeading = "%nExamples:%n",
        footer = {
            "  voxwend solve dungeon.txt",
            "  voxwend solve scan.npy --from 0,0,0 --to 99,99,99 --moves 26 --report json",
            "  voxwend bench Simple.3dmap.3dscen --sample 500",
            "  voxwend solve --help",
            "",
            "Exit status: 0 answered, 1 a check found a difference, 2 bad usage or input,",
            "3 any other failure."
        })
final class Overview {
    /** Returns the text that these arguments ask for. */
    String answer(List<String> arguments) throws IOException {
        CommandLine root = new CommandLine(this);
        Commands.NAMES.forEach(name -> root.addSubcommand(name, HelpText.model(name)));
        root.addSubcommand(new CommandLine(new Completion())).setExpandAtFiles(false);
        ParseResult parsed = root.parseArgs(arguments.toArray(new String[0]));
        if (parsed.isVersionHelpRequested()) {
            return "voxwend "
                    + Resources.toString(Resources.getResource(Overview.class, "version.txt"), StandardCharsets.UTF_8)
                            .strip()
                    + "\n";
        }
        if (!parsed.hasSubcommand()) {
            return root.getUsageMessage(CommandLine.Help.Ansi.OFF);
        }
        return parsed.subcommand().isUsageHelpRequested()
                ? parsed.subcommand().commandSpec().commandLine().getUsageMessage(CommandLine.Help.Ansi.OFF)
                : AutoComplete.bash("voxwend", root);
    }

    @Command(
            name = "completion",
            mixinStandardHelpOptions = true,
            description = "Print a completion script for bash and zsh.",
            footerHeading = "%nExample:%n",
            footer = "  source <(voxwend completion)")
    static final class Completion {}
}
