package dev.voxwend.cli;

import dev.voxwend.cli.command.BaseCommand;
import dev.voxwend.cli.engine.report.Sentences;
import dev.voxwend.cli.options.Option;
import dev.voxwend.cli.options.Values;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** A command's help: its main options in full, and the others by task, as bare names unless all are asked for. */
final class HelpText {
    static final String ALL = "--help-all";
    private static final List<String> FIRST_TOPICS = List.of("", "Reading", "Endpoints", "Moving");

    private HelpText() {}

    static String of(String name, boolean all) {
        CommandLine model = model(name).setCommandName("voxwend " + name);
        model.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_OPTION_LIST, help -> options(name, help, all));
        return model.getUsageMessage(CommandLine.Help.Ansi.OFF);
    }

    /** Describes a command to picocli, which lays out the help, suggests names and writes the completion script. */
    static CommandLine model(String name) {
        BaseCommand command = Commands.create(name);
        CommandSpec spec = CommandSpec.forAnnotatedObject(command);
        for (Option<?> option : command.declared()) {
            if (option.name().isEmpty()) {
                spec.addPositional(PositionalParamSpec.builder()
                        .paramLabel(option.label())
                        .type(Path.class)
                        .required(option.isRequired())
                        .arity((option.isRequired() ? "1.." : "0..") + (option.isRepeated() ? "*" : "1"))
                        .description(option.description())
                        .build());
            } else {
                spec.addOption(specOf(option));
            }
        }
        return new CommandLine(spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build()));
    }

    private static OptionSpec specOf(Option<?> option) {
        OptionSpec.Builder spec = OptionSpec.builder(
                        (option.shortName() + " " + option.name()).strip().split(" ", -1))
                .description(option.description())
                .required(option.isRequired());
        if (option.kind().getEnumConstants() instanceof Enum<?>[] choices) {
            spec.completionCandidates(Stream.of(choices).map(Values::word).toList());
        }
        return option.label().isEmpty()
                ? spec.build()
                : spec.paramLabel(option.label()).type(option.kind()).arity("1").build();
    }

    private static String options(String name, CommandLine.Help help, boolean all) {
        Map<String, List<OptionSpec>> topics = new LinkedHashMap<>();
        FIRST_TOPICS.forEach(topic -> topics.put(topic, new ArrayList<>()));
        List<Option<?>> options = new ArrayList<>(Commands.create(name).declared());
        options.removeIf(option -> option.name().isEmpty());
        options.sort(Comparator.comparing(option -> option.topic().equals(BaseCommand.SET_UP)));
        for (Option<?> option : options) {
            topics.computeIfAbsent(option.topic(), topic -> new ArrayList<>())
                    .add(help.commandSpec().findOption(option.name()));
        }
        List<OptionSpec> main = Objects.requireNonNull(topics.remove(""));
        main.add(help.commandSpec().findOption("--help"));
        StringBuilder text = new StringBuilder(help.optionListExcludingGroups(main));
        text.append(all ? "" : "\nMore options, which " + ALL + " explains:\n");
        topics.values().removeIf(List::isEmpty);
        topics.forEach((topic, members) -> {
            String names = members.stream().map(OptionSpec::longestName).collect(Collectors.joining(" "));
            text.append(
                    all
                            ? "\n" + topic + ":\n" + help.optionListExcludingGroups(members)
                            : Sentences.wrap("  " + topic, names));
        });
        return text.toString();
    }
}
