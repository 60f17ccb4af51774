package dev.voxwend.internal.text;

import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Rows of comma-separated values, quoted as in RFC 4180. */
public final class Csv {
    private static final String FORMULA_STARTS = "=+-@\t\r";

    private Csv() {}

    /**
     * Returns one row without its line end. Null is an empty field. Text that a spreadsheet would run as a formula gets
     * an apostrophe in front.
     */
    public static String row(@Nullable Object... fields) {
        StringJoiner row = new StringJoiner(",");
        for (Object field : fields) {
            row.add(field == null ? "" : field instanceof Number ? field.toString() : quote(field.toString()));
        }
        return row.toString();
    }

    private static String quote(String text) {
        String inert = !text.isEmpty() && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
        for (int i = 0; i < inert.length(); i++) {
            if (",;\"\t\r\n".indexOf(inert.charAt(i)) >= 0) {
                return '"' + inert.replace("\"", "\"\"") + '"';
            }
        }
        return inert;
    }
}
