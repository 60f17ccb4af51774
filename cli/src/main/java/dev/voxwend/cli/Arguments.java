package dev.voxwend.cli;

import dev.voxwend.cli.command.BaseCommand;
import dev.voxwend.cli.options.Option;
import dev.voxwend.cli.support.UsageException;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Gives a command's options their values: from its arguments, and then from the {@link Settings} for those left out.
 * Picocli could parse these too, but takes longer to start than a judge's case takes to answer, so it only lays out help.
 */
final class Arguments {
    private final String commandName;
    private final BaseCommand command;
    private final Deque<String> rest;

    Arguments(String commandName, BaseCommand command, List<String> typed) {
        this.commandName = commandName;
        this.command = command;
        this.rest = new ArrayDeque<>(typed);
    }

    /** Leaves the command ready to run, and returns the settings that it was given. */
    Settings parse(Map<String, String> environment) throws IOException {
        boolean onlyOperands = false;
        while (!rest.isEmpty()) {
            String argument = rest.remove();
            if (onlyOperands || argument.equals("-") || !argument.startsWith("-")) {
                takeOperand(argument);
            } else if (argument.equals("--")) {
                onlyOperands = true;
            } else {
                takeOption(argument);
            }
        }
        Settings settings = new Settings(environment, command.config());
        for (Option<?> option : command.declared()) {
            if (!option.isGiven() && !option.name().isEmpty()) {
                settings.fill(commandName, option);
            }
            if (!option.isGiven() && option.isRequired()) {
                throw misuse(commandName + " needs " + (option.name() + " " + option.label()).strip());
            }
        }
        return settings;
    }

    private void takeOperand(String argument) {
        Option<?> operands = named("");
        if (operands == null || (operands.isGiven() && !operands.isRepeated())) {
            throw misuse("'" + argument + "' belongs to no option, and " + commandName + " takes "
                    + (operands == null ? "no file" : "one file"));
        }
        operands.give(argument, true);
    }

    /** Takes any of {@code --output FILE}, {@code --output=FILE}, {@code -o FILE}, {@code -oFILE} and {@code -vo FILE}. */
    private void takeOption(String argument) {
        String name = nameIn(argument);
        Option<?> option = named(name);
        if (option == null) {
            throw unknown(argument.split("=", 2)[0]);
        }
        String attached = argument.substring(name.length());
        if (attached.startsWith("=")) {
            give(option, attached.substring(1));
        } else if (option.label().isEmpty()) {
            give(option, "true");
            if (!attached.isEmpty()) {
                rest.push("-" + attached);
            }
        } else if (!attached.isEmpty()) {
            give(option, attached);
        } else if (rest.isEmpty() || isOption(rest.element())) {
            throw misuse(name + " needs a value, as in " + name + " " + option.label());
        } else {
            give(option, rest.remove());
        }
    }

    /** A value may begin with a dash, as a negative number does, but may not be an option. */
    private boolean isOption(String argument) {
        return argument.equals("--")
                || (argument.length() > 1 && argument.startsWith("-") && named(nameIn(argument)) != null);
    }

    private static String nameIn(String argument) {
        return argument.startsWith("--") ? argument.split("=", 2)[0] : argument.substring(0, 2);
    }

    private void give(Option<?> option, String text) {
        try {
            option.give(text, true);
        } catch (InvalidPathException | UsageException e) {
            throw new UsageException(option.name() + ": " + e.getMessage());
        } catch (IllegalArgumentException e) {
            throw misuse(option.name() + ": " + e.getMessage());
        }
    }

    private @Nullable Option<?> named(String name) {
        for (Option<?> option : command.declared()) {
            if (option.name().equals(name)
                    || (!name.isEmpty() && option.shortName().equals(name))) {
                return option;
            }
        }
        return null;
    }

    private UsageException unknown(String name) {
        List<String> alike =
                new UnmatchedArgumentException(HelpText.model(commandName), List.of(name)).getSuggestions();
        return misuse(commandName + " has no option " + name
                + (alike.isEmpty() ? "" : "\nDid you mean " + String.join(" or ", alike) + "?"));
    }

    private UsageException misuse(String fault) {
        return new UsageException(
                fault + (fault.endsWith("?") ? " " : "\n") + "See 'voxwend " + commandName + " --help'.");
    }
}
