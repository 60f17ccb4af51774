package dev.voxwend.stress.layout;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Source;
import dev.voxwend.internal.text.Wording;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The keys and values of a properties file, each with its line. {@link Properties} alone would lose the lines, and keep
 * quiet about a repeated key or a backslash that it drops.
 */
final class LayoutLines {
    private static final int MOST_BYTES = 1 << 20;
    private static final Pattern ESCAPE = Pattern.compile("\\\\(u\\p{XDigit}{4}|.)");
    private static final Pattern ODD_BACKSLASHES_AT_END = Pattern.compile("(?<!\\\\)(\\\\\\\\)*+\\\\$");

    private final String source;
    private final Map<String, String> values = new LinkedHashMap<>();
    private final Map<String, Integer> lines = new HashMap<>();

    private LayoutLines(String source) {
        this.source = source;
    }

    static LayoutLines read(Source source) throws IOException {
        if (source.isFolder()) {
            throw new FormatException(source.name(), "this is a folder, and a layout is a file");
        }
        source.requireText();
        byte[] bytes = source.stream().readNBytes(MOST_BYTES + 1);
        if (bytes.length > MOST_BYTES) {
            throw new FormatException(source.name(), "this is over a megabyte long, so it is not a layout");
        }
        List<String> text = new String(bytes, StandardCharsets.UTF_8)
                .replace("\uFEFF", "")
                .lines()
                .toList();
        LayoutLines entries = new LayoutLines(source.name());
        int next = 0;
        while (next < text.size()) {
            int number = next + 1;
            String line = trimmed(text.get(next++));
            if (!line.isEmpty() && !line.startsWith("#") && !line.startsWith("!")) {
                while (ODD_BACKSLASHES_AT_END.matcher(line).find()) {
                    line = line.substring(0, line.length() - 1) + (next < text.size() ? trimmed(text.get(next++)) : "");
                }
                entries.add(line, number);
            }
        }
        return entries;
    }

    /** Blanks at the end of a line cannot be seen, so they count only after a backslash. */
    private static String trimmed(String line) {
        // Text copied from a web page has no-break spaces.
        String plain = line.replace('\u00A0', ' ').stripLeading();
        String bare = plain.stripTrailing();
        return bare.length() < plain.length()
                        && ODD_BACKSLASHES_AT_END.matcher(bare).find()
                ? bare + " "
                : bare;
    }

    private void add(String line, int number) throws IOException {
        if (line.contains("\uFFFD")) {
            throw new FormatException(source, number, 0, "this line is not UTF-8; save the layout as UTF-8");
        }
        for (Matcher escape = ESCAPE.matcher(line); escape.find(); ) {
            if (escape.group(1).length() == 1 && !"ntr \\#!=:".contains(escape.group(1))) {
                throw new FormatException(
                        source,
                        number,
                        0,
                        "unknown escape " + Wording.quote(escape.group())
                                + "; a new line is \\n, and a backslash is \\\\");
            }
        }
        Properties one = new Properties();
        one.load(new StringReader(line));
        for (String key : one.stringPropertyNames()) {
            if (!key.matches("[\\p{L}_][\\p{L}\\d_-]*")) {
                throw new FormatException(
                        source,
                        number,
                        0,
                        "expected key = value, not " + Wording.quote(line)
                                + "; a value goes on one line, with \\n for each new line in it");
            }
            if (lines.containsKey(key)) {
                throw new FormatException(
                        source, number, 0, key + " is given twice; the first is on line " + lines.get(key));
            }
            lines.put(key, number);
            values.put(key, one.getProperty(key));
        }
    }

    Set<String> keys() {
        return values.keySet();
    }

    boolean has(String key) {
        return values.containsKey(key);
    }

    String get(String key, String otherwise) {
        return values.getOrDefault(key, otherwise);
    }

    /** Returns a fault on the line of a key, or of the whole file if the key is not in it. */
    FormatException fault(String key, String cause) {
        Integer line = lines.get(key);
        return line == null ? new FormatException(source, cause) : new FormatException(source, line, 0, cause);
    }
}
