package dev.voxwend.formats.text;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Source;
import dev.voxwend.internal.text.Wording;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines of a judge's file. Taking a line also reports stray white space, a byte-order mark or a wrong line end. */
public class StrictLines {
    private static final int LONGEST_LINE = 1 << 22;
    private static final String SPACES = "\\h\\f\\x0B\\x1A";
    private static final Pattern CONTENT = Pattern.compile("[^" + SPACES + "](.*[^" + SPACES + "])?", Pattern.DOTALL);

    private final String name;
    private final InputStream stream;
    private final Consumer<FormatException> violations;
    private final List<Line> ahead = new ArrayList<>();
    private long taken;
    private int indent;
    private boolean sawCarriageReturn;

    StrictLines(Source source, Consumer<FormatException> violations) {
        this.name = source.name();
        this.stream = source.stream();
        this.violations = violations;
    }

    /** Returns whether there is a line at this distance ahead, where 0 is the next line. */
    public final boolean has(int index) throws IOException {
        while (ahead.size() <= index) {
            if (!readLine()) {
                return false;
            }
        }
        return true;
    }

    /** Returns the line at this distance ahead, without the space around it, or an empty string past the end. */
    public final String peek(int index) throws IOException {
        return has(index) ? ahead.get(index).content() : "";
    }

    /** Takes the next line, which must exist, and returns it without the space around it. */
    public final String take() throws IOException {
        String content = peek(0);
        Line line = ahead.remove(0);
        taken++;
        indent = 0;
        if (line.marked()) {
            report(1, "a byte-order mark is not allowed");
        }
        if (line.indent() > 0) {
            report(1, "the line begins with white space");
        }
        int end = line.indent() + content.length();
        if (end < line.text().length()) {
            boolean ctrlZ = line.text().indexOf('\u001A', end) >= 0;
            report(end + 1, ctrlZ ? "Ctrl-Z is not allowed" : "the line ends with white space");
        }
        if (line.end() == TextCursor.END) {
            report(line.text().length() + 1, "the last line has no line end");
        } else if (line.end() == '\r' && !sawCarriageReturn) {
            sawCarriageReturn = true;
            report(line.text().length() + 1, "a carriage return; expected a line feed alone, here and on every line");
        }
        indent = line.indent();
        return content;
    }

    /** Returns the number of the line last taken. */
    public final long line() {
        return taken;
    }

    /** Reports a violation in the line last taken, at a column of what {@link #take} returned. */
    public final void report(int column, String violation) {
        reportAt(taken, indent + column, violation);
    }

    /** Reports that the next line, or the end of the input, is not what belongs there. */
    public final void reportNext(String expected) throws IOException {
        String found = !has(0) ? "the end of the input" : peek(0).isEmpty() ? "a blank line" : Wording.quote(peek(0));
        reportAt(taken + 1, 1, "expected " + expected + ", found " + found);
    }

    /** Reports a violation anywhere. */
    public final void reportAt(long line, int column, String violation) {
        violations.accept(new FormatException(name, line, column, violation));
    }

    private boolean readLine() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        int c = stream.read();
        for (; !TextCursor.isLineEnd(c); c = stream.read()) {
            if (bytes.size() == LONGEST_LINE) {
                throw new FormatException(
                        name, taken + ahead.size() + 1, 0, "the line is past the limit of " + LONGEST_LINE + " bytes");
            }
            bytes.write(c);
        }
        if (c == TextCursor.END && bytes.size() == 0) {
            return false;
        }
        if (c == '\r') {
            stream.mark(1);
            if (stream.read() != '\n') {
                stream.reset();
            }
        }
        String text = bytes.toString(StandardCharsets.UTF_8);
        boolean marked = text.startsWith("\uFEFF");
        text = marked ? text.substring(1) : text;
        Matcher content = CONTENT.matcher(text);
        boolean blank = !content.find();
        ahead.add(new Line(text, blank ? "" : content.group(), blank ? 0 : content.start(), marked, c));
        return true;
    }

    private record Line(String text, String content, int indent, boolean marked, int end) {}
}
