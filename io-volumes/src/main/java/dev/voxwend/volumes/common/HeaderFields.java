package dev.voxwend.volumes.common;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Doubles;
import dev.voxwend.format.FormatException;
import dev.voxwend.internal.io.NumberText;
import dev.voxwend.internal.io.VolumeInput;
import dev.voxwend.internal.text.Wording;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The named fields of a text header. Names match in any case and with or without spaces, and a fault gives its line. */
public final class HeaderFields {
    private static final int LONGEST_HEADER = 1 << 22;
    private static final Splitter WORDS =
            Splitter.on(CharMatcher.whitespace().or(CharMatcher.anyOf("(),"))).omitEmptyStrings();

    private final VolumeInput input;
    private final Map<String, Field> fields = new HashMap<>();

    /** Begins a header at the start of an input. */
    public HeaderFields(VolumeInput input) {
        this.input = input;
    }

    /** Reads a line without the spaces around it, or returns null at the end of the input. */
    public @Nullable String nextLine() throws IOException {
        if (input.position() > LONGEST_HEADER) {
            throw input.fault("the header is past the limit of " + LONGEST_HEADER + " bytes");
        }
        String line = input.line();
        return line == null ? null : CharMatcher.whitespace().trimFrom(line);
    }

    /** Reads the next line that is not blank, which must be there. */
    public String nextFilledLine() throws IOException {
        for (String line = nextLine(); line != null; line = nextLine()) {
            if (!line.isEmpty()) {
                return line;
            }
        }
        throw input.truncated("the header");
    }

    /** Reads lines of a name and its values, with comments after {@code #}, up to the line {@code data}. */
    public void readUpToData() throws IOException {
        for (String line = nextFilledLine(); !line.equals("data"); line = nextFilledLine()) {
            if (!line.startsWith("#")) {
                add(line.replace('\t', ' '), ' ');
            }
        }
    }

    /** Takes the line last read as a name, a separator and a value. */
    public void add(String line, char separator) throws FormatException {
        int split = line.indexOf(separator);
        if (split < 0) {
            throw input.faultInLine(
                    "expected 'name" + separator + "value' in the header, found " + Wording.quote(line));
        }
        String name = line.substring(0, split);
        String value = CharMatcher.whitespace().trimFrom(line.substring(split + 1));
        fields.put(key(name), new Field(value, input.lineNumber()));
    }

    /** Returns whether the header has a field. */
    public boolean has(String name) {
        return fields.containsKey(key(name));
    }

    /** Returns the first of a field's names that the header uses, or else the last. */
    public String firstOf(String... names) {
        return Arrays.stream(names).filter(this::has).findFirst().orElse(names[names.length - 1]);
    }

    /** Returns a field that must be there. */
    public String text(String name) throws FormatException {
        Field field = fields.get(key(name));
        if (field == null) {
            throw input.fault("the header has no '" + name + "'");
        }
        return field.value();
    }

    /** Returns a field in lower case, or a default. */
    public String keyword(String name, String otherwise) throws FormatException {
        return has(name) ? text(name).toLowerCase(Locale.ROOT) : otherwise;
    }

    /** Returns the words of a field, between spaces, commas and brackets. */
    public List<String> words(String name) throws FormatException {
        return WORDS.splitToList(text(name));
    }

    /** Returns a field of exactly so many numbers. */
    public double[] numbers(String name, int count) throws FormatException {
        List<String> words = words(name);
        List<Double> numbers =
                words.stream().map(NumberText::parse).filter(Objects::nonNull).toList();
        if (words.size() != count || numbers.size() != count) {
            throw expected(name, Wording.count(count, "number"));
        }
        return Doubles.toArray(numbers);
    }

    /** Returns a field of exactly so many whole numbers. */
    public long[] integers(String name, int count) throws FormatException {
        double[] numbers = numbers(name, count);
        if (!Arrays.stream(numbers).allMatch(number -> number == Math.rint(number) && Math.abs(number) < 1e15)) {
            throw expected(name, Wording.count(count, "whole number") + " of up to 15 digits");
        }
        return Arrays.stream(numbers).mapToLong(number -> (long) number).toArray();
    }

    /** Returns a field of one whole number within a range. */
    public long integer(String name, long least, long most) throws FormatException {
        long value = integers(name, 1)[0];
        if (value < least || value > most) {
            throw expected(name, most == Long.MAX_VALUE ? least + " or more" : least + " to " + most);
        }
        return value;
    }

    /** Returns the fault of a field that holds something else. */
    public FormatException expected(String name, String what) throws FormatException {
        String cause = "'" + name + "' is " + Wording.quote(text(name)) + "; expected " + what;
        return new FormatException(
                input.name(), Objects.requireNonNull(fields.get(key(name))).line(), 0, cause);
    }

    private static String key(String name) {
        return CharMatcher.whitespace().removeFrom(name).toLowerCase(Locale.ROOT);
    }

    private record Field(String value, long line) {}
}
