package dev.voxwend.cli;

import dev.voxwend.cli.command.BaseCommand;
import dev.voxwend.cli.options.Option;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.ExitStatus;
import dev.voxwend.cli.support.Output;
import dev.voxwend.cli.support.Terminal;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.helpers.NOPLogger;

/** The {@code voxwend} command. */
public final class Main {

    private final Terminal terminal;
    private boolean verbose;

    private Main(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Runs the tool and exits with its status. */
    public static void main(String[] arguments) {
        // System.out would hide a failed write, and whatever a plugin prints there is not a result.
        OutputStream results = new FileOutputStream(FileDescriptor.out);
        System.setOut(System.err);
        // Java cannot ask about one stream alone, so the Unix launcher lists the descriptors that are terminals.
        String screens = System.getProperty("voxwend.terminals", "");
        boolean outIsScreen = screens.contains("1");
        boolean errIsScreen = screens.contains("2");
        System.exit(run(
                new Terminal(System.in, results, System.err, System.getenv(), outIsScreen, errIsScreen), arguments));
    }

    /** Runs the tool on the given streams and environment, and returns its exit status. */
    public static int run(Terminal terminal, String... arguments) {
        Main main = new Main(terminal);
        try {
            return main.dispatch(new ArrayList<>(List.of(arguments)));
        } catch (IOException | RuntimeException | Error failure) {
            return Failures.report(failure, terminal, main.verbose);
        }
    }

    private int dispatch(List<String> arguments) throws IOException {
        if (arguments.isEmpty()) {
            terminal.err().print(new Overview().answer(arguments));
            return ExitStatus.BAD_INPUT;
        }
        if (arguments.get(0).equals("help")) {
            arguments.remove(0);
            arguments.add("--help");
        }
        int position = commandPosition(arguments);
        if (position >= arguments.size() || !Commands.NAMES.contains(arguments.get(position))) {
            return print(new Overview().answer(arguments));
        }
        String name = arguments.remove(position);
        List<String> options = arguments.contains("--") ? arguments.subList(0, arguments.indexOf("--")) : arguments;
        if (options.contains("-h") || options.contains("--help") || options.contains(HelpText.ALL)) {
            return print(HelpText.of(name, options.contains(HelpText.ALL)));
        }
        BaseCommand command = Commands.create(name);
        Settings settings = new Arguments(name, command, arguments).parse(terminal.environment());
        return execute(command, settings.file());
    }

    /** The options that all commands have may also come before the command's name. */
    private static int commandPosition(List<String> arguments) {
        int position = 0;
        while (position < arguments.size() && arguments.get(position).startsWith("-")) {
            position += List.of("--config", "--plugins").contains(arguments.get(position)) ? 2 : 1;
        }
        return position;
    }

    private int execute(BaseCommand command, Optional<Path> config) throws IOException {
        verbose = command.isVerbose();
        Logger log = Logging.start(verbose, terminal.err());
        Thread thread = Thread.currentThread();
        ClassLoader original = thread.getContextClassLoader();
        try (URLClassLoader plugins = Plugins.load(command.plugins(), terminal)) {
            thread.setContextClassLoader(plugins);
            Context context = new Context(terminal, plugins, log);
            for (URL jar : plugins.getURLs()) {
                context.files().reads(Path.of(URI.create(jar.toString())));
            }
            if (config.isPresent()) {
                context.files().reads(config.get());
            }
            // The files that were named are known before they are opened, so a slip is refused before any work.
            for (Option<?> option : command.declared()) {
                for (Object file : option.name().isEmpty() ? option.all() : List.of()) {
                    context.files().reads(Path.of(file.toString()));
                }
            }
            return command.run(context);
        } finally {
            thread.setContextClassLoader(original);
        }
    }

    private int print(String text) throws IOException {
        try (Output out = Output.standard(new Context(terminal, Main.class.getClassLoader(), NOPLogger.NOP_LOGGER))) {
            out.print(text);
        }
        return ExitStatus.OK;
    }
}
