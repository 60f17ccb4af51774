package dev.voxwend.formats.maze;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.internal.io.VolumeInput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A maze as people draw it in text, or paste it from a program. */
public final class MazeFormat implements FormatProvider {
    /** Binary data, the headers of Moving AI and of HDU 1240, a dungeon on one line, and an object of JSON. */
    private static final String OTHER_FORMAT =
            "[\\x00-\\x08]|(?im:^\\W{0,9}(type\\W+octile|(rev_)?voxel\\W+\\d|version\\W+\\d|start\\W+\\d+\\W*$))"
                    + "|(?m:^\\W{0,3}\\d+\\h+\\d+\\h+\\d+\\h+[.#SEse]{2})|\"\\w+\":";

    /** So much of a drawing, apart from its spaces, is walls, floor and its three commonest other characters. */
    private static final double LEAST_REGULAR = 0.8;

    private static final int LEAST_ROWS = 3;

    /** Walls of two kinds, floor, a route and its ends. */
    private static final int MOST_SIGNS = 6;

    /** Makes the provider. */
    public MazeFormat() {}

    @Override
    public String name() {
        return "maze";
    }

    @Override
    public String description() {
        return "a maze drawn with # or lines for walls, and S and E or two gaps for its ends";
    }

    /** Almost any text could be a drawing, so the formats that have a header, and the general ones at -1, are asked first. */
    @Override
    public int priority() {
        return -2;
    }

    @Override
    public boolean recognises(byte[] head) {
        Optional<MazeText> text = textOf(head);
        List<Row> rows = text.map(MazeFormat::rowsOf).orElse(List.of());
        int width = rows.stream().mapToInt(Row::length).max().orElse(0);
        return !rows.isEmpty()
                && !isAJudges(text.orElseThrow(), width)
                && (looksDrawn(rows)
                        || isAmongWords(text.orElseThrow(), rows)
                        || areSeveral(text.orElseThrow().parts()));
    }

    private static boolean areSeveral(List<MazeText> parts) {
        return parts.size() > 1
                && parts.stream()
                        .map(MazeFormat::rowsOf)
                        .allMatch(rows -> rows.size() > 1 && areAlike(rows) && looksDrawn(rows));
    }

    /** Compiles the pattern only now, since every format is loaded for each run and few are asked about the file. */
    private static boolean occurs(String pattern, String text) {
        return Pattern.compile(pattern).matcher(text).find();
    }

    /** Rows of one length can at least be told which characters need a legend. */
    @Override
    public boolean resembles(byte[] head) {
        List<Row> rows = textOf(head).map(MazeFormat::rowsOf).orElse(List.of());
        return rows.size() >= LEAST_ROWS && areAlike(rows);
    }

    /** A maze among other words, as in what a solver prints, can be told what to cut. */
    private static boolean isAmongWords(MazeText text, List<Row> lines) {
        return text.wordsInside().isPresent()
                && text.drawing.stream().noneMatch(line -> occurs("^\\W*\\d+\\W+\\d+\\W+\\d", line.text()))
                && IntStream.rangeClosed(LEAST_ROWS, lines.size())
                        .mapToObj(end -> lines.subList(end - LEAST_ROWS, end))
                        .anyMatch(rows ->
                                areAlike(rows) && new Census(rows).symbols().size() <= MOST_SIGNS && looksDrawn(rows));
    }

    private static boolean areAlike(List<Row> rows) {
        return rows.stream().map(Row::length).distinct().count() == 1;
    }

    private static Optional<MazeText> textOf(byte[] head) {
        if (occurs(OTHER_FORMAT, new String(head, UTF_8))) {
            return Optional.empty();
        }
        String bytes = new String(head, ISO_8859_1);
        int lastEnd = Math.max(bytes.lastIndexOf('\n'), bytes.lastIndexOf('\r'));
        int length = head.length == Source.HEAD_BYTES && lastEnd > 0 ? lastEnd : head.length;
        try {
            VolumeInput input = VolumeInput.of("", new ByteArrayInputStream(head, 0, length));
            return Optional.of(new MazeText(input, ReadOptions.defaults()));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static List<Row> rowsOf(MazeText text) {
        return Columns.narrowed(Columns.trimmed(text.drawing, ReadOptions.defaults())).stream()
                .filter(row -> !row.text().isEmpty())
                .toList();
    }

    /**
     * A line of three numbers begins a judge's case, whose faults are for that format to report. The exception is the
     * rows and columns of this maze and one number more, which a dungeon's would end with the columns.
     */
    private static boolean isAJudges(MazeText text, long width) {
        List<Long> header = MazeText.numbersOf(text.header);
        boolean ownSize = header.size() == 3 && header.subList(0, 2).contains(width) && header.get(2) != width;
        List<Row> later = text.numbersInside().map(List::of).orElse(text.footer);
        boolean countAndSize = text.header.size() == 2;
        return (!ownSize
                        && ((header.size() == 3 && !countAndSize)
                                || (text.header.size() <= 2
                                        && text.header.stream().anyMatch(MazeFormat::hasThreeNumbers))))
                || later.stream().anyMatch(MazeFormat::hasThreeNumbers);
    }

    private static boolean hasThreeNumbers(Row line) {
        return MazeText.numbersOf(List.of(line)).size() == 3;
    }

    private static boolean looksDrawn(List<Row> rows) {
        Census census = new Census(rows);
        List<Integer> inked =
                census.symbols().stream().filter(symbol -> symbol != ' ').toList();
        boolean numeric = inked.stream().allMatch(symbol -> "0123456789.+-[]{}".indexOf(symbol) >= 0)
                && inked.stream().filter(Character::isDigit).count()
                        > (census.count(' ') > 0 && rows.size() > 2 ? 1 : 0)
                && !(inked.size() == 2 && inked.contains((int) '.'));
        boolean hasWalls = inked.stream().anyMatch(Glyphs::isWall);
        boolean hasEnds =
                census.count('S') * (census.count('E') + census.count('G')) + census.count('A') * census.count('B') > 0;
        long all = inked.stream().mapToLong(census::count).sum();
        long irregular = inked.stream()
                .filter(symbol -> !Glyphs.isWall(symbol) && !Glyphs.isFloor(symbol) && !Glyphs.isLine(symbol))
                .map(census::count)
                .sorted(Comparator.reverseOrder())
                .skip(3)
                .mapToLong(count -> count)
                .sum();
        return !numeric
                && (hasWalls
                        || hasEnds
                        || (rows.size() > 1 && rows.get(rows.size() / 2).length() > 1))
                && all - irregular >= LEAST_REGULAR * all;
    }

    @Override
    public ProblemReader read(Source source, ReadOptions options) throws IOException {
        source.requireText();
        return ProblemReader.of(
                SeveralMazes.read(source.name(), new MazeText(VolumeInput.of(source), options), options));
    }

    @Override
    public Set<ReadOptions.Kind> readOptions() {
        return Set.of(ReadOptions.Kind.CELL_TYPES);
    }
}
