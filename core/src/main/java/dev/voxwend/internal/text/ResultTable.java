package dev.voxwend.internal.text;

import com.google.common.base.Joiner;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;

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
        StringJoiner layout = new StringJoiner("  ");
        for (int i = 0; i < heading.size(); i++) {
            int column = i;
            int width = lines.stream()
                    .mapToInt(line -> line.get(column).length())
                    .max()
                    .orElseThrow();
            boolean numeric = !rows.isEmpty() && rows.get(0).get(column) instanceof Number;
            layout.add((numeric ? "%" : "%-") + width + "s");
        }
        return lines.stream()
                .map(line -> String.format(layout.toString(), line.toArray()).stripTrailing() + "\n")
                .collect(Collectors.joining());
    }

    private static String readable(Object value) {
        if (isMissing(value)) {
            return "-";
        }
        return value instanceof Double number
                ? String.format(Locale.ROOT, "%.3f", number)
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
