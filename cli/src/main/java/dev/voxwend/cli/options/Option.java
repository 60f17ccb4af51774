package dev.voxwend.cli.options;

import dev.voxwend.cli.support.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * One option of a command: its name, its help, how its text is parsed, and the values that this run gave it. An {@link
 * Options} class declares it, and nothing else needs to know of it.
 *
 * @param <T> the type of a value
 */
public final class Option<T> {
    private final String name;
    private final String shortName;
    private final String label;
    private final Class<?> kind;
    private final Function<String, T> parser;
    private final String description;
    private final List<T> values = new ArrayList<>();
    private String topic = "";
    private String separator = "";
    private boolean repeated;
    private boolean required;
    private boolean typed;

    Option(String names, String label, Class<?> kind, Function<String, T> parser, String description) {
        int space = names.indexOf(' ');
        this.name = names.substring(space + 1);
        this.shortName = space < 0 ? "" : names.substring(0, space);
        this.label = label;
        this.kind = kind;
        this.parser = parser;
        this.description = description;
    }

    /** Keeps every value, where another option keeps only the last. */
    public Option<T> repeated() {
        repeated = true;
        return this;
    }

    /** Takes a list of values with this character between them, and may be repeated too. */
    public Option<T> split(String between) {
        separator = between;
        return repeated();
    }

    /** Refuses a run without a value. */
    public Option<T> required() {
        required = true;
        return this;
    }

    /** Lists the option under this heading in the help, in place of its group's. */
    public Option<T> under(String heading) {
        topic = heading;
        return this;
    }

    /** Returns whether there is a value, from the command line or from the configuration. */
    public boolean isGiven() {
        return !values.isEmpty();
    }

    /** Returns whether the command line gave a value, other than one that turns a switch off. */
    public boolean isTyped() {
        return typed && !Boolean.FALSE.equals(get());
    }

    /** Returns whether the command line turned a switch off. */
    public boolean isTypedOff() {
        return typed && Boolean.FALSE.equals(get());
    }

    /** Returns whether a switch is on. */
    public boolean isOn() {
        return isGiven() && Boolean.TRUE.equals(get());
    }

    /** Returns the last value, of which there must be one. */
    public T get() {
        return values.get(values.size() - 1);
    }

    /** Returns the last value, or else the default. */
    public T or(T fallback) {
        return isGiven() ? get() : fallback;
    }

    /** Returns the last value, if there is one. */
    public Optional<T> value() {
        return isGiven() ? Optional.of(get()) : Optional.empty();
    }

    /** Returns every value of a repeated option. */
    public List<T> all() {
        return Collections.unmodifiableList(values);
    }

    /**
     * Refuses the option if it was typed and cannot be honoured. A value from the configuration passes, because that is
     * meant for many runs and cannot suit them all.
     *
     * @param what ends the sentence "--drop needs ..."
     * @return whether there is a value to act on
     */
    public boolean needs(boolean met, String what) {
        if (!met && isTyped()) {
            throw new UsageException(name + " needs " + what);
        }
        return met && isGiven();
    }

    /** Refuses this option beside a rival. If only one of the two was typed, the other's configured value is dropped. */
    public void excludes(Option<?> rival, String reason) {
        if (isGiven() && rival.isGiven() && !Boolean.FALSE.equals(get()) && !Boolean.FALSE.equals(rival.get())) {
            if (typed == rival.typed) {
                throw new UsageException(reason + "; give " + name + " or " + rival.name + ", not both");
            }
            (typed ? rival : this).values.clear();
        }
    }

    /**
     * Parses a value and keeps it.
     *
     * @throws IllegalArgumentException if the text is no such value
     */
    public void give(String text, boolean onCommandLine) {
        if (!repeated) {
            values.clear();
        }
        for (String each : separator.isEmpty() ? new String[] {text} : text.split(separator, -1)) {
            values.add(parser.apply(each));
        }
        typed = onCommandLine;
    }

    /** Returns the long name with its dashes, or an empty string for a command's operands. */
    public String name() {
        return name;
    }

    /** Returns a name such as {@code -o}, or an empty string. */
    public String shortName() {
        return shortName;
    }

    /** Returns what the help calls a value, or an empty string for a switch. */
    public String label() {
        return label;
    }

    /** Returns {@link Path} or an enum if a shell can complete the value, and otherwise {@link String}. */
    public Class<?> kind() {
        return kind;
    }

    public String description() {
        return description;
    }

    public String topic() {
        return topic;
    }

    public boolean isRepeated() {
        return repeated;
    }

    public boolean isRequired() {
        return required;
    }
}
