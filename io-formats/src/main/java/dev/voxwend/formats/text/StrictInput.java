package dev.voxwend.formats.text;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Source;
import dev.voxwend.internal.text.Wording;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Holds lines to a judge's exact layout. Each check reports what is wrong and carries on with what was meant. */
public final class StrictInput extends StrictLines {
    /** Stands for a number that could not be read. */
    public static final int UNKNOWN = Integer.MIN_VALUE;

    private static final Pattern WORD = Pattern.compile("[^\\h,;]+");
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d{1,9}");

    /** A number on a line, and the judge's limits for it. */
    public record Field(String name, int least, int most) {}

    private StrictInput(Source source, Consumer<FormatException> violations) {
        super(source, violations);
    }

    /** Begins to check a source, and reports the lines of its title. */
    public static StrictInput open(Source source, int titleLines, Consumer<FormatException> violations)
            throws IOException {
        source.requireText();
        StrictInput input = new StrictInput(source, violations);
        for (int i = 0; i < titleLines && input.hasText(); i++) {
            input.report(1, "a title is not allowed: " + Wording.quote(input.take()));
        }
        return input;
    }

    /** Takes the next line if it is blank, and returns whether it was. */
    public boolean takeBlankLine() throws IOException {
        boolean blank = has(0) && peek(0).isEmpty();
        if (blank) {
            take();
        }
        return blank;
    }

    /** Takes any blank lines and reports each as a violation. Returns whether a line of text follows. */
    public boolean hasText() throws IOException {
        while (takeBlankLine()) {
            report(1, "a blank line is not allowed here");
        }
        return has(0);
    }

    /** Takes a line of numbers with single spaces between them, after a keyword unless that is empty. */
    public int[] numbers(String keyword, Field... fields) throws IOException {
        String text = take();
        List<MatchResult> words = WORD.matcher(text).results().toList();
        int first = keyword.isEmpty() ? 0 : 1;
        int[] values = new int[fields.length];
        Arrays.fill(values, UNKNOWN);
        int end = 0;
        for (int i = 0; i < words.size() && i < first + fields.length; i++) {
            MatchResult word = words.get(i);
            String gap = text.substring(end, word.start());
            if (!gap.equals(i == 0 ? "" : " ")) {
                report(end + 1, "expected " + (i == 0 ? "nothing" : "one space") + ", found " + Wording.quote(gap));
            }
            if (i >= first) {
                values[i - first] = number(word, fields[i - first]);
            } else if (!word.group().equals(keyword)) {
                report(word.start() + 1, "expected " + keyword + ", found " + Wording.quote(word.group()));
            }
            end = word.end();
        }
        if (words.size() < first + fields.length) {
            String missing = words.size() < first ? keyword : fields[words.size() - first].name();
            report(end + 1, "expected " + missing + ", found the end of the line");
        } else if (end < text.length()) {
            report(end + 1, "expected the end of the line, found " + Wording.quote(text.substring(end)));
        }
        return values;
    }

    /**
     * Takes a row of characters.
     *
     * @param width the number of cells, or less than 1 if it is not known
     */
    public String row(int width, String alphabet) throws IOException {
        String text = take();
        int cells = 0;
        int excess = 0;
        int column = 0;
        for (int c : text.codePoints().toArray()) {
            column++;
            if (alphabet.indexOf(c) < 0) {
                report(column, Wording.stray(c, alphabet));
            }
            if (!Character.isSpaceChar(c) && c != '\t' && cells++ == width) {
                excess = column;
            }
        }
        if (width > 0 && cells != width) {
            report(cells < width ? column + 1 : excess, Wording.rowLength(cells, width));
        }
        return text;
    }

    /** Reports anything that is left. */
    public void end(String after) throws IOException {
        if (hasText()) {
            reportNext("the end of the input after " + after);
        }
    }

    private int number(MatchResult word, Field field) {
        int column = word.start() + 1;
        String range = field.name() + " must be from " + field.least() + " to " + field.most() + ", not ";
        if (!NUMBER.matcher(word.group()).matches()) {
            report(column, range + Wording.quote(word.group()));
            return UNKNOWN;
        }
        int value = Integer.parseInt(word.group());
        if (!word.group().equals(Integer.toString(value))) {
            report(column, "expected " + value + ", found " + Wording.quote(word.group()));
        }
        if (value < field.least() || value > field.most()) {
            report(column, range + value);
        }
        return value;
    }
}
