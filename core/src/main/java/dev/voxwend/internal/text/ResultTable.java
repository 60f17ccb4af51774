package dev.voxwend.internal.text;

import com.google.common.base.Joiner;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Rows under a heading, as aligned columns, CSV, or one JSON object a line. */
public final class ResultTable {
    private final List<String> heading;
    private final List<List<Object>> rows = new ArrayList<>();

    /** Names the columns, which are also the JSON keys. */
    public ResultTable(String... heading) {
        this.heading = List.of(heading);
    }

    /** Adds a row with a value for each column. A number that is not finite is a missing value. */
    public void add(Object... values) {
        rows.add(List.of(values));
    }

    /** Returns the table with a line feed after each line. */
    public String render(Style style) {
        return switch (style) {
            case NATIVE -> aligned();
            case JSON -> json();
            case CSV -> csv();
        };
    }

    private String json() {
        StringBuilder text = new StringBuilder();
        for (List<Object> row : rows) {
            Json json = new Json();
            for (int column = 0; column < heading.size(); column++) {
                json.put(heading.get(column), row.get(column));
            }
            text.append(json).append('\n');
        }
        return text.toString();
    }

    private String csv() {
        StringBuilder text = new StringBuilder(Csv.row(heading.toArray()) + "\n");
        rows.forEach(
                row -> text.append(Csv.row(row.stream().map(ResultTable::flat).toArray()) + "\n"));
        return text.toString();
    }

    private String aligned() {
        List<List<String>> lines = new ArrayList<>(List.of(heading));
        for (List<Object> row : rows) {
            lines.add(row.stream().map(ResultTable::readable).toList());
        }
        int[] widths = new int[heading.size()];
        for (List<String> line : lines) {
            for (int column = 0; column < widths.length; column++) {
                widths[column] = Math.max(widths[column], line.get(column).length());
            }
        }
        StringBuilder text = new StringBuilder();
        for (List<String> line : lines) {
            StringJoiner cells = new StringJoiner("  ");
            for (int column = 0; column < widths.length; column++) {
                String padding = " ".repeat(widths[column] - line.get(column).length());
                boolean numeric = !rows.isEmpty() && rows.get(0).get(column) instanceof Number;
                cells.add(numeric ? padding + line.get(column) : line.get(column) + padding);
            }
            text.append(cells.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }

    private static String readable(Object value) {
        if (isMissing(value)) {
            return "-";
        }
        // String.format would first load the data of locales, which a short run notices.
        return value instanceof Double number
                ? BigDecimal.valueOf(number).setScale(3, RoundingMode.HALF_UP).toPlainString()
                : flat(value).toString();
    }

    private static Object flat(Object value) {
        return value instanceof List<?> items ? Joiner.on(", ").join(items) : isMissing(value) ? "" : value;
    }

    private static boolean isMissing(Object value) {
        return value instanceof Double number && !Double.isFinite(number);
    }

    /** The ways to write a table. */
    public enum Style {
        NATIVE,
        JSON,
        CSV
    }
}
