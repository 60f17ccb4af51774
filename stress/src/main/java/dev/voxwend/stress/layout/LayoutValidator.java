package dev.voxwend.stress.layout;

import com.google.common.primitives.Longs;
import dev.voxwend.format.FormatException;
import dev.voxwend.format.Source;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.internal.text.Wording;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Holds one file to a layout, character by character. */
final class LayoutValidator {
    private static final int MOST_BYTES = 1 << 28;
    private static final Pattern NUMBER = Pattern.compile("-?\\d+");

    private final Layout layout;
    private final Layout.Spelling spelling;
    private final Palette palette;
    private final String source;
    private final Consumer<FormatException> violations;
    private final Map<String, Character> cellBySymbol = new HashMap<>();
    /** The numbers of the present case, and of the file around it. */
    private final Map<String, Reading> numbers = new HashMap<>();

    private String text;
    private int position;
    private int line = 1;
    private int lineStart;
    private StringBuilder cells = new StringBuilder();

    private record Reading(long value, int line, int column) {}

    LayoutValidator(Layout layout, Source source, Consumer<FormatException> violations) throws IOException {
        this.layout = layout;
        this.spelling = layout.spelling;
        this.palette = layout.palette;
        this.source = source.name();
        this.violations = violations;
        byte[] bytes = source.stream().readNBytes(MOST_BYTES + 1);
        if (bytes.length > MOST_BYTES) {
            throw new FormatException(source.name(), "a file of more than 256 MB cannot be held to a layout");
        }
        this.text = new String(bytes, StandardCharsets.UTF_8);
        for (int i = 0; i < palette.symbols().size(); i++) {
            cellBySymbol.put(palette.symbols().get(i), (char) i);
        }
    }

    void validate() {
        if (text.startsWith("\uFEFF")) {
            violations.accept(fault("the file begins with a byte-order mark"));
            text = text.substring(1);
        }
        if (text.contains("\r\n") && spelling.eachCase().texts().stream().noneMatch(piece -> piece.contains("\r"))) {
            violations.accept(new FormatException(source, "lines end with CR LF, and not with LF alone"));
            text = text.replace("\r\n", "\n");
        }
        try {
            follow(spelling.file());
            if (position == 0 || text.charAt(position - 1) != '\n') {
                expect("\n");
            }
            if (position < text.length()) {
                throw fault("expected the end of the file, but found " + found());
            }
        } catch (FormatException lost) {
            violations.accept(lost);
        }
    }

    private void follow(Template template) throws FormatException {
        for (int i = 0; i < template.names().size(); i++) {
            expect(template.texts().get(i));
            switch (template.names().get(i)) {
                case "cases" -> readCases(template, i);
                case "grid" -> readGrid(template.texts().get(i + 1));
                default -> readNumber(template.names().get(i));
            }
        }
        expect(template.texts().get(template.names().size()));
    }

    private void readCases(Template file, int place) throws FormatException {
        Reading announced = numbers.get("count");
        Matcher tail = Pattern.compile(file.texts().stream()
                                .skip(place + 1L)
                                .map(Pattern::quote)
                                .collect(Collectors.joining(NUMBER.pattern()))
                        + "\\s*+\\z")
                .matcher(text);
        long most = announced != null ? announced.value : layout.count.max() == 1 ? 1 : Long.MAX_VALUE;
        long done = 0;
        for (;
                done < most
                        && (done == 0 || !tail.region(position, text.length()).lookingAt());
                done++) {
            expect(done == 0 ? "" : spelling.betweenCases());
            numbers.keySet().removeAll(spelling.eachCase().names());
            follow(spelling.eachCase());
            checkSpots();
        }
        if (announced != null ? done < most : !layout.count.contains(done)) {
            violations.accept(fault("the file has " + Wording.count(done, "case") + ", expected "
                    + (announced != null ? most : layout.count)));
        }
    }

    private void readNumber(String name) throws FormatException {
        Matcher number = NUMBER.matcher(text).region(position, text.length());
        Long value = number.lookingAt() ? Longs.tryParse(number.group()) : null;
        if (value == null) {
            throw fault("expected a whole number for " + name + ", but found " + found());
        }
        int axis = Sides.NAMES.indexOf(name);
        if (!name.contains(".")) {
            NumberRange range = axis >= 0
                    ? layout.sides.ranges().get(axis)
                    : name.equals("count")
                            ? layout.count
                            : layout.quantities.get(layout.quantity(name)).range();
            if (!range.contains(value)) {
                FormatException outside = fault(name + " must be " + range + ", not " + value);
                if (axis >= 0) {
                    throw outside;
                }
                violations.accept(outside);
            }
        }
        if (!number.group().equals(value.toString())) {
            violations.accept(fault(name + " must be written as " + value));
        }
        Reading earlier = axis >= 0 ? sideRead(axis) : numbers.get(name);
        if (earlier != null && earlier.value != value) {
            throw fault(name + " must be " + earlier.value + ", as on line " + earlier.line + ", not " + value);
        }
        numbers.put(name, new Reading(value, line, column()));
        position = number.end();
    }

    /** Returns the number that the case has given for a side, or for another that must be as long. */
    private @Nullable Reading sideRead(int axis) {
        List<Integer> leaders = layout.sides.leaders();
        return IntStream.range(0, 3)
                .filter(other -> leaders.get(other).equals(leaders.get(axis)))
                .mapToObj(other -> numbers.get(Sides.NAMES.get(other)))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private Box size() {
        return layout.sides.nearest(axis -> {
            Reading side = sideRead(axis);
            return side == null ? 1 : (int) side.value;
        });
    }

    private void readGrid(String textAfter) throws FormatException {
        Box size = size();
        int firstLine = line;
        cells = new StringBuilder();
        int rows = size.sizeY() * size.sizeZ();
        for (int row = 0; row < rows; row++) {
            expect(row == 0 ? "" : row % size.sizeY() == 0 ? spelling.betweenLevels() : "\n");
            String next = row == rows - 1 ? textAfter : (row + 1) % size.sizeY() == 0 ? spelling.betweenLevels() : "\n";
            readRow(size, next.isEmpty() || next.startsWith("\n"));
        }
        for (char once : palette.once().toCharArray()) {
            long times = cells.chars().filter(cell -> cell == once).count();
            if (times != 1) {
                violations.accept(new FormatException(
                        source,
                        firstLine,
                        1,
                        "this grid has " + palette.spell(String.valueOf(once)) + " " + times
                                + " times, expected once"));
            }
        }
        if (!palette.wanted().isEmpty()
                && cells.chars().noneMatch(cell -> palette.wanted().indexOf(cell) >= 0)) {
            violations.accept(new FormatException(
                    source, firstLine, 1, "this grid needs at least one of " + palette.spell(palette.wanted())));
        }
    }

    /** A row of the wrong length is reported and passed over, if the end of the line shows where the next begins. */
    private void readRow(Box size, boolean endsLine) throws FormatException {
        if (position == text.length()) {
            throw fault("expected a row of the grid, but found the end of the file");
        }
        int end = text.indexOf('\n', position) < 0 ? text.length() : text.indexOf('\n', position);
        String between = spelling.betweenCells();
        int read = 0;
        for (; position < end && (endsLine || read < size.sizeX()); read++) {
            expect(read == 0 ? "" : between);
            if (read == size.sizeX() && text.substring(position, end).isBlank()) {
                violations.accept(fault("a blank follows the row"));
                position = end;
                break;
            }
            int length = cellLength(between, end);
            if (read < size.sizeX()) {
                readCell(size, text.substring(position, position + length));
            }
            position += length;
        }
        if (read != size.sizeX()) {
            violations.accept(fault(Wording.rowLength(read, size.sizeX())));
            cells.append(String.valueOf(Palette.FREE).repeat(Math.max(0, size.sizeX() - read)));
        }
    }

    private int cellLength(String between, int end) {
        if (between.isEmpty()) {
            return Character.charCount(text.codePointAt(position));
        }
        int stop = Math.min(position + 1, end);
        while (stop < end && !text.startsWith(between, stop) && !Character.isWhitespace(text.charAt(stop))) {
            stop++;
        }
        return stop - position;
    }

    private void readCell(Box size, String symbol) {
        char cell = cellBySymbol.getOrDefault(symbol, Palette.FREE);
        char fixed = palette.fixedAt(size, cells.length());
        if (fixed != Palette.FREE && cell != fixed) {
            violations.accept(fault(
                    "this cell must be " + palette.spell(String.valueOf(fixed)) + ", not " + Wording.quote(symbol)));
        } else if (fixed == Palette.FREE
                && cell >= palette.fillers()
                && palette.once().indexOf(cell) < 0) {
            StringBuilder allowed = new StringBuilder(palette.once());
            IntStream.range(0, palette.fillers()).forEach(each -> allowed.append((char) each));
            violations.accept(fault(
                    "stray cell " + Wording.quote(symbol) + "; expected one of " + palette.spell(allowed.toString())));
        }
        cells.append(cell);
    }

    private void checkSpots() {
        Box size = size();
        for (Layout.Spot spot : layout.spots) {
            int[] at = new int[3];
            Reading where = new Reading(0, line, 1);
            boolean inside = true;
            for (int axis = 2; axis >= 0; axis--) {
                String name = spot.name() + "." + Layout.COORDINATES.get(axis);
                Reading given = numbers.get(name);
                NumberRange range = new NumberRange(spelling.origin(), spelling.origin() + Board.side(size, axis) - 1L);
                if (given != null && range.contains(given.value)) {
                    at[axis] = (int) given.value - spelling.origin();
                    where = given;
                } else if (given != null) {
                    violations.accept(new FormatException(
                            source, given.line, given.column, name + " must be " + range + ", not " + given.value));
                    inside = false;
                }
            }
            if (inside && spot.cells().indexOf(cells.charAt(Board.index(size, new Cell(at[0], at[1], at[2])))) < 0) {
                violations.accept(new FormatException(
                        source, where.line, where.column, spot.name() + " must be on " + palette.spell(spot.cells())));
            }
        }
    }

    private void expect(String literal) throws FormatException {
        for (int i = 0; i < literal.length(); i++) {
            char wanted = literal.charAt(i);
            if (position == text.length() || text.charAt(position) != wanted) {
                String words = wanted != '\n'
                        ? Wording.quote(String.valueOf(wanted))
                        : column() == 1 ? "an empty line" : "the end of the line";
                throw fault("expected " + words + ", but found " + found());
            }
            position++;
            if (wanted == '\n') {
                line++;
                lineStart = position;
            }
        }
    }

    private String found() {
        int end = text.indexOf('\n', position);
        return position == text.length()
                ? "the end of the file"
                : end != position
                        ? Wording.quote(text.substring(position, end < 0 ? text.length() : end))
                        : column() == 1 ? "an empty line" : "the end of the line";
    }

    private int column() {
        return position - lineStart + 1;
    }

    private FormatException fault(String cause) {
        return new FormatException(source, line, column(), cause);
    }
}
