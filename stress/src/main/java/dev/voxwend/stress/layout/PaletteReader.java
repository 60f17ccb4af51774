package dev.voxwend.stress.layout;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.voxwend.format.FormatException;
import dev.voxwend.internal.text.Wording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads the keys of a layout that say what may stand in the grid. */
final class PaletteReader {
    private static final Pattern NUMBERS = Pattern.compile("(-?\\d{1,9})\\.\\.(-?\\d{1,9})");
    private static final Pattern LETTERS = Pattern.compile("[a-z]\\.\\.[a-z]|[A-Z]\\.\\.[A-Z]");
    // A comma or a hyphen may be a cell, but here it more likely makes a list or a range.
    private static final Pattern AMBIGUOUS = Pattern.compile(".+,.?|\\d+-\\d+|[a-z]-[a-z]|[A-Z]-[A-Z]");
    private static final int MOST_SYMBOLS = 20_000;

    private final LayoutLines lines;
    private final List<String> symbols = new ArrayList<>();

    PaletteReader(LayoutLines lines) {
        this.lines = lines;
    }

    Palette read() throws FormatException {
        symbols.addAll(list("cells"));
        if (symbols.isEmpty()) {
            throw lines.fault("cells", "cells is missing; list what may fill the grid, as in cells = .#");
        }
        List<String> corner = list("first");
        boolean startsOnFloor = corner.size() == 1
                && symbols.contains(corner.get(0))
                && !corner.get(0).equals("#");
        moveTo(0, startsOnFloor ? corner.get(0) : ".");
        if (symbols.indexOf("#") > 0) {
            moveTo(1, "#");
        }
        int fillers = symbols.size();
        StringBuilder once = new StringBuilder();
        for (String symbol : list("once")) {
            if (symbols.contains(symbol)) {
                throw lines.fault("once", Wording.quote(symbol) + " stands once, so it cannot be in cells too");
            }
            once.append(cellOf(symbol));
        }
        String wanted = fillersOf("at-least-one", fillers);
        char first = single("first");
        char last = single("last");
        char border = single("border");
        if (once.indexOf(String.valueOf(border)) >= 0 || (first == last && once.indexOf(String.valueOf(last)) >= 0)) {
            String key = once.indexOf(String.valueOf(border)) >= 0 ? "border" : "last";
            throw lines.fault(key, Wording.quote(lines.get(key, "")) + " stands once, but this would repeat it");
        }
        return new Palette(List.copyOf(symbols), fillers, once.toString(), wanted, first, last, border);
    }

    /** Returns the cells that a key lists, which must be among those that fill the grid. */
    String fillersOf(String key, int fillers) throws FormatException {
        StringBuilder cells = new StringBuilder();
        for (String symbol : list(key)) {
            int cell = symbols.subList(0, fillers).indexOf(symbol);
            if (cell < 0) {
                throw lines.fault(key, key + " lists " + Wording.quote(symbol) + ", which is not in cells");
            }
            cells.append((char) cell);
        }
        return cells.toString();
    }

    private void moveTo(int place, String symbol) {
        if (symbols.remove(symbol)) {
            symbols.add(place, symbol);
        }
    }

    private char cellOf(String symbol) {
        if (!symbols.contains(symbol)) {
            symbols.add(symbol);
        }
        return (char) symbols.indexOf(symbol);
    }

    private char single(String key) throws FormatException {
        List<String> listed = list(key);
        if (listed.size() > 1) {
            throw lines.fault(key, key + " must be one cell, not " + Wording.quote(lines.get(key, "")));
        }
        return listed.isEmpty() ? Palette.FREE : cellOf(listed.get(0));
    }

    /** A list is either characters with nothing between them, or words and ranges with blanks between them. */
    private List<String> list(String key) throws FormatException {
        String value = lines.get(key, "");
        List<String> words =
                Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().splitToList(value);
        List<String> listed = new ArrayList<>();
        for (String word : words) {
            Matcher numbers = NUMBERS.matcher(word);
            if (AMBIGUOUS.matcher(word).matches()) {
                throw lines.fault(
                        key,
                        Wording.quote(word)
                                + " can be read in two ways; put blanks and no commas between cells, and write a range as 0..9");
            } else if (numbers.matches()) {
                range(key, Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)))
                        .forEach(number -> listed.add(Integer.toString(number)));
            } else if (LETTERS.matcher(word).matches()) {
                range(key, word.charAt(0), word.charAt(3)).forEach(letter -> listed.add(Character.toString(letter)));
            } else if (word.equalsIgnoreCase("space")) {
                listed.add(" ");
            } else if (words.size() > 1 || symbols.contains(word)) {
                listed.add(word);
            } else {
                word.codePoints().forEach(character -> listed.add(Character.toString(character)));
            }
            if (listed.size() > MOST_SYMBOLS) {
                throw lines.fault(key, key + " lists more than " + MOST_SYMBOLS + " cells");
            }
        }
        if (!value.equals(value.strip())) {
            listed.add(" "); // Only an escaped blank survives at either end of a value.
        }
        check(key, listed);
        return listed;
    }

    private IntStream range(String key, int from, int to) throws FormatException {
        if (from > to) {
            throw lines.fault(key, "a range in " + key + " runs backward");
        }
        return IntStream.rangeClosed(from, to).limit(MOST_SYMBOLS + 1);
    }

    private void check(String key, List<String> listed) throws FormatException {
        Set<String> seen = new HashSet<>();
        for (String symbol : listed) {
            if (!seen.add(symbol)) {
                throw lines.fault(
                        key,
                        key + " lists " + Wording.quote(symbol)
                                + " twice; write the cells with nothing or with blanks between them, and no quotes or comment");
            }
            if (!lines.has("separator") && symbol.codePointCount(0, symbol.length()) > 1) {
                throw lines.fault(
                        key,
                        "the cell " + Wording.quote(symbol)
                                + " is longer than one character, so the layout needs a separator, as in separator = space");
            }
        }
    }
}
