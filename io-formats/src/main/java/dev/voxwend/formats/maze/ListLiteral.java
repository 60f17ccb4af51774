package dev.voxwend.formats.maze;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A maze as source code: a list of strings that are its rows, or lists of single characters, in any brackets. */
final class ListLiteral {
    /** A bracket, and then a string or a bare character that a comma follows. */
    private static final Pattern OPENING = Pattern.compile(
            "(?:^|[\\s=\\[\\]{(])[\\[{(]\\s*(?:(?://|# ).*\\R\\s*)?(?:\"[^\"\\n]+\"|'[^'\\n]+'|[^\\s\\[{(])\\s*,");

    private static final Pattern TOKEN = Pattern.compile(
            "(?<comment>//.*|# \\p{L}.*)|\"(?<string>[^\"]*)\"|'(?<quoted>[^']*)'|(?<closing>[\\]})])|(?<bare>[^\\s,;\\[\\]{}()]+)");

    private final List<Row> rows = new ArrayList<>();
    private final StringBuilder cells = new StringBuilder();

    private ListLiteral() {}

    /** Returns the lines with any such list in them replaced by its rows. */
    static List<Row> unwrap(List<Row> lines) {
        for (int i = 0; i < lines.size(); i++) {
            String text = lines.get(i).text();
            boolean bracketed = text.indexOf('[') >= 0 || text.indexOf('{') >= 0 || text.indexOf('(') >= 0;
            if (!bracketed) {
                continue;
            }
            Matcher opening = OPENING.matcher(
                    text + "\n" + (i + 1 < lines.size() ? lines.get(i + 1).text() : ""));
            if (opening.find() && opening.start() < text.length() && !isProse(text, opening)) {
                ListLiteral list = new ListLiteral();
                list.read(lines.get(i).with(text.substring(opening.start())), true);
                lines.subList(i + 1, lines.size()).forEach(line -> list.read(line, false));
                return list.rows;
            }
        }
        return lines;
    }

    /** A note may give a cell as (1, 2). */
    private static boolean isProse(String line, Matcher opening) {
        return opening.group().contains("(") && line.indexOf('"') < 0 && line.indexOf('\'') < 0 && !line.endsWith("(");
    }

    private void read(Row line, boolean first) {
        Matcher token = TOKEN.matcher(first ? line.text().replaceFirst("^[=\\]]", "") : line.text());
        while (token.find()) {
            String text = token.group("string") != null ? token.group("string") : token.group("quoted");
            text = text != null ? text : token.group("bare");
            if (token.group("closing") != null) {
                // The bracket that closes a row of characters ends that row, and any other ends a level.
                rows.add(line.with(cells.toString()));
                cells.setLength(0);
            } else if (text != null && text.codePointCount(0, text.length()) <= 1) {
                cells.append(text.isEmpty() ? " " : text);
            } else if (text != null) {
                rows.add(line.with(text));
            }
        }
    }
}
