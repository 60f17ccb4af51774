package dev.voxwend.internal.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import java.io.IOException;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** A format whose file is one grid. These are general formats, so a more exact one goes before them. */
public abstract class SingleGridFormat implements FormatProvider {
    private final String name;
    private final String description;

    /** Takes what {@link #name} and {@link #description} return. */
    protected SingleGridFormat(String name, String description) {
        this.name = name;
        this.description = description;
    }

    /** Reads the whole source. */
    protected abstract Problem readGrid(Source source, ReadOptions options) throws IOException;

    /** Returns bytes as text, a character for each. */
    protected static String text(byte[] head) {
        return new String(head, ISO_8859_1);
    }

    /** Returns the text of a header, less any byte-order mark or blank lines before it. */
    protected static String headerText(byte[] head) {
        return new String(head, UTF_8).replace('\uFEFF', ' ').stripLeading();
    }

    /** Compiles the pattern only now, since every format is loaded for each run and few are asked about the file. */
    protected static boolean occurs(String pattern, String text) {
        return Pattern.compile(pattern).matcher(text).find();
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final String description() {
        return description;
    }

    @Override
    public int priority() {
        return -1;
    }

    @Override
    public final ProblemReader read(Source source, ReadOptions options) throws IOException {
        return ProblemReader.of(List.of(readGrid(source, options)));
    }

    @Override
    public Set<ReadOptions.Kind> readOptions() {
        return optionsOfValuesAnd();
    }

    /** Returns the kinds of option that turn values into cells, and some more. */
    public static Set<ReadOptions.Kind> optionsOfValuesAnd(ReadOptions.Kind... more) {
        Set<ReadOptions.Kind> kinds =
                EnumSet.of(ReadOptions.Kind.OPEN_CELLS, ReadOptions.Kind.WEIGHTS, ReadOptions.Kind.CELL_TYPES);
        Collections.addAll(kinds, more);
        return kinds;
    }
}
