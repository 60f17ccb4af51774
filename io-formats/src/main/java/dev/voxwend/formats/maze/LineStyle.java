package dev.voxwend.formats.maze;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Rewrites a drawing of lines in the usual style, so that {@link LineDrawing} need know only that. */
final class LineStyle {
    /** What stands for a bar where the keyboard or the author has none. */
    private static final List<String> OTHER_BARS = List.of("!", "I", "l", ":");

    /** The ends may take the place of this many numbers. */
    static final int UNNUMBERED = 2;

    private static final int LEAST_NUMBERED = 4;
    private static final Pattern NUMBER = Pattern.compile("\\d{1,6}");

    private LineStyle() {}

    /** Returns the rows with bars for the sign that makes the left and right walls, if they have no bars. */
    static List<Row> withBars(List<Row> rows) {
        if (rows.stream().anyMatch(row -> row.text().codePoints().anyMatch(Glyphs::isBar))) {
            return rows;
        }
        for (String sign : OTHER_BARS) {
            if (rows.stream().anyMatch(row -> row.text().startsWith(sign))
                    && rows.stream().anyMatch(row -> row.text().endsWith(sign))) {
                return rows.stream()
                        .map(row -> row.with(row.text().replace(sign, "|")))
                        .toList();
            }
        }
        return rows;
    }

    /** Returns how many numbers the rows hold if they count up in reading order, as costs do not, and otherwise 0. */
    static int countLabels(List<Row> rows) {
        int[] numbers = rows.stream()
                .flatMap(row -> NUMBER.matcher(row.text()).results())
                .mapToInt(number -> Integer.parseInt(number.group()))
                .toArray();
        boolean counting = numbers.length >= LEAST_NUMBERED
                && IntStream.range(1, numbers.length).allMatch(i -> numbers[i] > numbers[i - 1])
                && numbers[numbers.length - 1] - numbers[0] < numbers.length + UNNUMBERED;
        return counting ? numbers.length : 0;
    }

    static List<Row> withoutNumbers(List<Row> rows) {
        return rows.stream()
                .map(row -> row.with(row.text().replaceAll("\\d", " ")))
                .toList();
    }
}
