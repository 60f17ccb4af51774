package dev.voxwend.cli.options;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/**
 * A command, or a group of options that several commands share. Each option is declared once, as a field:
 *
 * <pre>{@code
 * private final Option<Integer> drop = whole("--drop", "N", "The most a move falls.");
 * private final OutputOption output = include(new OutputOption());
 * }</pre>
 *
 * <p>The parser, the configuration, the help and the completion script all work from these. Names are given as {@code
 * "--drop"}, or with a short one as {@code "-o --output"}.
 */
public abstract class Options {
    private final List<Option<?>> declared = new ArrayList<>();
    private final String topic;

    /** Begins options that the help lists first, and in full. */
    protected Options() {
        this("");
    }

    /** Begins options that the help lists under a heading. */
    protected Options(String topic) {
        this.topic = topic;
    }

    /** Returns these options and those of the included groups, in the order of their fields. */
    public final List<Option<?>> declared() {
        return Collections.unmodifiableList(declared);
    }

    /** Takes in a group's options. */
    protected final <G extends Options> G include(G group) {
        declared.addAll(group.declared());
        return group;
    }

    /** Declares an option. The parser throws {@link IllegalArgumentException} with words such as "expected ...". */
    protected final <T> Option<T> option(String names, String label, Function<String, T> parser, String help) {
        return add(new Option<>(names, label, String.class, parser, help));
    }

    /** Declares a switch, which {@code =false} turns off. */
    protected final Option<Boolean> flag(String names, String help) {
        return option(names, "", Values::yesOrNo, help);
    }

    /** Declares an option that takes any text. */
    protected final Option<String> text(String names, String label, String help) {
        return option(names, label, String::valueOf, help);
    }

    /** Declares an option that takes a whole number. */
    protected final Option<Integer> whole(String names, String label, String help) {
        return option(names, label, Values::whole, help);
    }

    /** Declares an option that takes a number from 0 up, such as a distance or a cost. */
    protected final Option<Double> amount(String names, String label, String help) {
        return option(names, label, Values::amount, help);
    }

    /** Declares an option that takes a cell or a point, and may be repeated. */
    protected final Option<Position> positions(String names, String help) {
        return option(names, "X,Y[,Z]", Position::parse, help).repeated();
    }

    /** Declares an option that names a file. In a configuration file, it is relative to that file. */
    protected final Option<Path> path(String names, String label, String help) {
        return add(new Option<>(names, label, Path.class, Path::of, help));
    }

    /** Declares an option that takes the name of a constant, in any case and with hyphens for underscores. */
    protected final <E extends Enum<E>> Option<E> choice(String names, String label, Class<E> choices, String help) {
        return add(new Option<>(names, label, choices, word -> Values.constant(word, choices), help));
    }

    /** Declares the arguments that belong to no option. */
    protected final Option<String> operands(String label, String help) {
        return text("", label, help);
    }

    private <T> Option<T> add(Option<T> option) {
        declared.add(option.under(topic));
        return option;
    }
}
