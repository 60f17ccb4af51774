package dev.voxwend.formats.maze;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.internal.io.VolumeInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells the lines of a drawing from what stands around it: a title, lines of numbers, code and notes. */
final class MazeText {
    private static final int MOST_NUMBERS = 6;
    private static final int LEAST_LISTED = 3;
    private static final Pattern NUMBERS =
            Pattern.compile("[\\h(\"]*\\d{1,9}(?:[\\h,;x()\"]+\\d{1,9}){0,5}[\\h,;)\"]*");
    private static final Pattern FENCE = Pattern.compile("^\\h*```.*|^.*=\\h*r?(\"\"\"|''')\\\\?|(\"\"\"|''')\\\\?;?");

    /** A size, and then the characters that the maze is drawn with, as in {@code 10x10* o12}. */
    private static final Pattern SIZE_AND_SIGNS = Pattern.compile("[1-9]\\d{0,5}x[1-9]\\d{0,5}[^\\dx\\h].{3,4}");

    /** A word with an arrow, which points at a gap from the margin. */
    private static final Pattern SIGNPOST = Pattern.compile("(?i)^\\h*%1$s\\h?%2$s|%2$s\\h?%1$s\\h*$"
            .formatted("(start|entrance|entry|in|end|exit|finish|out)", "(-{0,9}>|<-{0,9})"));

    /** Values with short names, as in {@code N=20, M=20}. */
    private static final Pattern SETTINGS = Pattern.compile("(?:\\h*\\p{L}{1,9}\\h?[=:]\\h?\\d{1,9}[,;\\h]*){2,6}");

    private static final Pattern WORD = Pattern.compile("\\p{L}{3}|\\p{IsIdeographic}{2}");
    private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');
    private static final CharMatcher SPACING = CharMatcher.whitespace().or(CharMatcher.anyOf(",;\""));

    /** A zero-width space, the old mark of a file's end, and the sign that asks for an emoji in colour. */
    private static final CharMatcher UNSEEN = CharMatcher.anyOf("\u200B\u001A\uFE0F");

    /** The lines of numbers before the drawing. */
    final List<Row> header = new ArrayList<>();

    /** The lines of numbers after it. */
    final List<Row> footer = new ArrayList<>();

    /** The lines of words before and after it. */
    final List<Row> notes = new ArrayList<>();

    /** With the blank lines between its levels. */
    final List<Row> drawing;

    private final ReadOptions options;
    private final List<Row> lines;
    private final boolean drawnWithDigits;

    /** A line that is surely part of the drawing, to compare others with. */
    private final String sample;

    MazeText(VolumeInput input, ReadOptions options) throws IOException {
        this(ListLiteral.unwrap(linesOf(input)), options);
    }

    private MazeText(List<Row> lines, ReadOptions options) {
        this.options = options;
        this.lines = lines;
        List<String> body = lines.stream()
                .map(Row::text)
                .filter(text -> !SPACING.matchesAllOf(text) && !isProse(text))
                .toList();
        List<String> mixed =
                body.stream().filter(text -> !NUMBERS.matcher(text).matches()).toList();
        drawnWithDigits = mixed.isEmpty() || mixed.stream().anyMatch(DIGIT::matchesAnyOf);
        List<String> surest = mixed.isEmpty() ? body : mixed;
        sample = surest.isEmpty() ? "" : surest.get(surest.size() / 2);
        int first = 0;
        int end = lines.size();
        while (first < end
                && (isInASignList(first) ? notes.add(lines.get(first)) : setAside(lines.get(first), header))) {
            first++;
        }
        while (first < end && setAside(lines.get(end - 1), footer)) {
            end--;
        }
        // Spaces across the whole width may be a first or last row of open cells.
        String blank = " ".repeat(sample.length());
        while (first > 0 && first < end && lines.get(first - 1).text().equals(blank)) {
            first--;
        }
        while (end < lines.size() && first < end && lines.get(end).text().equals(blank)) {
            end++;
        }
        drawing = UnbrokenRows.broken(lines.subList(first, end));
    }

    private static List<Row> linesOf(VolumeInput input) throws IOException {
        List<Row> lines = new ArrayList<>();
        for (String line = input.line(); line != null; line = input.line()) {
            boolean fenced = line.contains("```") || line.contains("\"\"\"") || line.contains("'''");
            String text = UNSEEN.removeFrom(fenced ? FENCE.matcher(line).replaceAll("") : line);
            if (text.indexOf('<') >= 0 || text.indexOf('>') >= 0) {
                text = SIGNPOST.matcher(text)
                        .replaceAll(sign -> " ".repeat(sign.group().length()));
            }
            if (!fenced || !text.isBlank()) {
                lines.add(new Row(
                        input.lineNumber(),
                        CharMatcher.whitespace().and(CharMatcher.isNot('\t')).replaceFrom(text, ' ')));
            }
        }
        return lines;
    }

    /** Cuts the text after each drawing but the last. A first line that only counts the drawings is left out. */
    List<MazeText> parts() {
        List<MazeText> parts = new ArrayList<>();
        int first = 0;
        int drawnUpTo = 0;
        for (int i = 0; i < lines.size(); i++) {
            String text = lines.get(i).text();
            if (!text.isBlank() && !isNumbers(text) && !isProse(text)) {
                if (drawnUpTo > 0 && drawnUpTo < i) {
                    parts.add(new MazeText(lines.subList(first, drawnUpTo), options));
                    first = drawnUpTo;
                }
                drawnUpTo = i + 1;
            }
        }
        parts.add(first == 0 ? this : new MazeText(lines.subList(first, lines.size()), options));
        List<Row> opening = parts.get(0).header;
        if (parts.size() > 1
                && opening.size() > parts.get(1).header.size()
                && numbersOf(opening.subList(0, 1)).equals(List.of((long) parts.size()))) {
            opening.remove(0);
        }
        return parts;
    }

    private boolean setAside(Row line, List<Row> numbers) {
        String text = line.text();
        if (isNumbers(text)) {
            return numbers.add(line);
        }
        if (isNote(text)
                || SIZE_AND_SIGNS.matcher(text).matches()
                || SETTINGS.matcher(text).matches()) {
            return notes.add(line);
        }
        return SPACING.matchesAllOf(text);
    }

    /** A file may begin with the characters that it is drawn with, one on a line. */
    private boolean isInASignList(int line) {
        List<Row> signs = lines.stream().takeWhile(row -> row.length() == 1).toList();
        return line < signs.size()
                && signs.size() >= LEAST_LISTED
                && signs.stream().map(Row::text).distinct().count() == signs.size()
                && !signs.stream().map(Row::text).allMatch(DIGIT::matchesAllOf)
                && signs.size() < lines.size();
    }

    /** Letters that fill a row exactly may be cells, and are better refused than lost. */
    private boolean isNote(String text) {
        return isProse(text)
                && (text.length() != sample.length() || text.strip().contains(" "));
    }

    /** Returns a line of words in the midst of the drawing, as where a program has printed a maze and its solution. */
    Optional<Row> wordsInside() {
        return drawing.stream()
                .filter(row -> row.text().length() != sample.length() && isNote(row.text()))
                .findFirst();
    }

    /** Returns a line of numbers in the midst of the drawing, as where a second case begins. */
    Optional<Row> numbersInside() {
        return drawing.stream().filter(row -> isNumbers(row.text())).findFirst();
    }

    static List<Long> numbersOf(List<Row> lines) {
        return lines.stream()
                .flatMap(line -> Splitter.on(DIGIT.negate()).omitEmptyStrings().splitToStream(line.text()))
                .map(Long::valueOf)
                .toList();
    }

    private boolean isNumbers(String text) {
        if (!NUMBERS.matcher(text).matches()) {
            return false;
        }
        if (!drawnWithDigits) {
            return true;
        }
        int cells = SPACING.removeFrom(text).length();
        return cells <= 2 * MOST_NUMBERS
                && cells != SPACING.removeFrom(sample).length()
                && 3 * text.stripTrailing().length()
                        < 2 * sample.stripTrailing().length();
    }

    /** Prose has words, and varied letters. A row that is drawn with letters repeats one or two. */
    private boolean isProse(String text) {
        if (!WORD.matcher(text).find()) {
            return false;
        }
        Multiset<Integer> letters = HashMultiset.create();
        text.codePoints()
                .filter(symbol -> Character.isLetter(symbol) && options.typeOf(Character.toString(symbol)) == 0)
                .forEach(letters::add);
        int commonest = letters.entrySet().stream()
                .mapToInt(Multiset.Entry::getCount)
                .max()
                .orElse(0);
        int symbols =
                SPACING.or(DIGIT).or(CharMatcher.anyOf("=-*")).removeFrom(text).length();
        boolean varied = letters.size() <= 5 ? 2 * commonest <= letters.size() : 5 * commonest <= 2 * letters.size();
        return letters.size() >= 2 && varied && 2 * letters.size() > symbols;
    }
}
