package dev.voxwend.formats.text;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The first words of a file's first lines that are not blank, in upper case: enough to tell text formats apart. */
public final class Opening {
    private static final int LINES = 12;
    private static final int WORDS = 12;
    private static final int BYTES_OF_HEADER = 32;
    private static final int MOST_TITLE_LINES = 4;

    private final List<List<String>> lines;
    private final int titleLines;
    private final boolean begun;

    private Opening(List<List<String>> lines, int titleLines, boolean begun) {
        this.lines = lines;
        this.titleLines = titleLines;
        this.begun = begun;
    }

    /**
     * Splits a file's head, and sets aside any title.
     *
     * @param keywords the words, in upper case, that the format can begin with; none if it begins with a number
     */
    public static Opening of(byte[] head, String... keywords) {
        List<List<String>> lines = split(head);
        for (int i = 0; i < lines.size() && i <= MOST_TITLE_LINES; i++) {
            List<String> line = lines.get(i);
            boolean begins = keywords.length == 0
                    ? isNumber(line.get(0)) && !isProse(line)
                    : List.of(keywords).contains(line.get(0)) && (line.size() < 2 || isValue(line.get(1)));
            if (begins) {
                return new Opening(lines.subList(i, lines.size()), i, true);
            }
            if (!isProse(line) || isOtherHeader(line)) {
                break;
            }
        }
        return new Opening(lines, 0, false);
    }

    /** Returns whether a line that the format can begin with has been seen. */
    boolean hasBegun() {
        return begun;
    }

    /** Returns how many lines, not counting blank ones, the title has. */
    public int titleLines() {
        return titleLines;
    }

    /** Returns the words of a line after the title, from 0, or none if there is no such line. */
    public List<String> line(int index) {
        return index < lines.size() ? lines.get(index) : List.of();
    }

    /** Returns a word after the title, from 0 and across lines, or an empty string. */
    public String word(int index) {
        int left = index;
        for (List<String> line : lines) {
            if (left < line.size()) {
                return line.get(left);
            }
            left -= line.size();
        }
        return "";
    }

    /**
     * Returns whether a word may begin a row of so many cells, as a header says. Only a word that begins a line of its own
     * can show otherwise, and not if either is too long to compare. A row with spaces is compared by its words.
     */
    public boolean mayBeginRow(int index, String cells) {
        int length = word(index).length();
        if (length == 1 && line(0).size() == index && line(1).size() > 1) {
            return hasCells(1, cells);
        }
        boolean tells = line(0).size() <= index && length > 1 && length < TextInput.LONGEST_TEXT && cells.length() <= 4;
        return !tells || cells.equals(Integer.toString(length));
    }

    /** Returns whether a line has so many numbers, or is that many bare digits. Only a line's first words are known. */
    public boolean hasCells(int index, String cells) {
        List<String> words = line(index);
        if (words.size() == 1) {
            return words.get(0).length() > 1
                    && cells.equals(Integer.toString(words.get(0).length()));
        }
        return cells.equals(Integer.toString(words.size()))
                || (words.size() == WORDS && cells.matches("1[3-9]|[2-9]\\d|\\d{3,}"));
    }

    /** Returns how many of the first words are whole numbers. One that only numbers a title does not count. */
    public int leadingNumbers() {
        int count = 0;
        while (isNumber(word(count))) {
            count++;
        }
        return count == 1 && isProse(line(0)) ? 0 : count;
    }

    /** Returns whether some line is made mostly of these characters. */
    public boolean hasRowOf(String alphabet) {
        for (List<String> line : lines) {
            String row = String.join("", line);
            if (2 * countOf(alphabet, row) > row.length()) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether some line has no more words than a header has numbers, and all of those numbers or all but one. */
    public boolean hasHeaderOf(int numbers) {
        return lines.stream().anyMatch(line -> {
            long found = Splitter.on(CharMatcher.inRange('0', '9').negate())
                    .omitEmptyStrings()
                    .splitToStream(String.join(" ", line))
                    .count();
            return line.size() <= numbers && (found == numbers || found == numbers - 1);
        });
    }

    /** Returns whether a word is not empty and has only these characters. */
    public static boolean isMadeOf(String alphabet, String word) {
        return !word.isEmpty() && countOf(alphabet, word) == word.length();
    }

    /** Returns whether a word is a whole number. */
    public static boolean isNumber(String word) {
        return isMadeOf("0123456789", word.startsWith("-") || word.startsWith("+") ? word.substring(1) : word);
    }

    private static int countOf(String alphabet, String text) {
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            count += alphabet.indexOf(text.charAt(i)) < 0 ? 0 : 1;
        }
        return count;
    }

    private static boolean isValue(String word) {
        return isMadeOf("+-.0123456789", word) || word.startsWith("OCTILE") || word.equals("PATCH");
    }

    private static boolean isOtherHeader(List<String> line) {
        return line.size() >= 3 && isNumber(line.get(1)) && isNumber(line.get(2));
    }

    /** Prose has two letters that no judge's row has, so that a faulty header or a row is not taken for a title. */
    private static boolean isProse(List<String> line) {
        String text = String.join("", line);
        int letters = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            letters += (Character.isLetter(c) || c == '\uFFFD') && "SEOX".indexOf(c) < 0 ? 1 : 0;
        }
        return letters >= 2 && text.indexOf(0) < 0;
    }

    private static boolean beginsSample(List<String> line) {
        return !line.isEmpty() && (isNumber(line.get(0)) || line.get(0).equals("START"));
    }

    private static List<List<String>> split(byte[] head) {
        List<List<String>> lines = new ArrayList<>();
        if (isBinary(head)) {
            return lines;
        }
        TextInput input = TextInput.of(head);
        boolean inSample = false;
        try {
            while (lines.size() < LINES && PastedSample.seekPastOpening(input)) {
                List<String> words = new ArrayList<>();
                while (words.size() < WORDS && input.hasWord()) {
                    // The expected output of a pasted sample says nothing of the format. A title may speak of output
                    // too, so the label counts only after a line that begins with a number or START.
                    if ((inSample || beginsSample(words)) && PastedSample.isOutputLabel(input)) {
                        if (!words.isEmpty()) {
                            lines.add(words);
                        }
                        return lines;
                    }
                    words.add(input.word().toUpperCase(Locale.ROOT));
                }
                input.skipLine();
                lines.add(words);
                inSample = inSample || (beginsSample(words) && !isProse(words.subList(1, words.size())));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return lines;
    }

    /** No encoding of text has eight zero bytes in a row. A scan's header soon does, and is slow to split into words. */
    private static boolean isBinary(byte[] head) {
        int zeros = 0;
        for (int i = 0; i < Math.min(head.length, BYTES_OF_HEADER) && zeros < Long.BYTES; i++) {
            zeros = head[i] == 0 ? zeros + 1 : 0;
        }
        return zeros == Long.BYTES;
    }
}
