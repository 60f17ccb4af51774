package dev.voxwend.internal.text;

/** Writes the characters that could steer a terminal as escapes, such as <code>\x{1b}</code>. */
public final class SafeText {
    private static final int LONGEST_LINE = 200;

    private SafeText() {}

    /** Makes a message or a file's name safe to print. Line ends and tabs stay. */
    public static String of(String text) {
        StringBuilder shown = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (steers(c) && !text.startsWith("\r\n", i)) {
                shown.append(escape(c));
            } else {
                shown.append(c);
            }
        }
        return shown.toString();
    }

    /** The two ranges hold Unicode's controls of writing direction, which reorder the rest of a line. */
    private static boolean steers(char c) {
        return (Character.isISOControl(c) && c != '\n' && c != '\t')
                || (c >= 0x202A && c <= 0x202E)
                || (c >= 0x2066 && c <= 0x2069);
    }

    /** Also escapes the invisible characters, which could hide a difference, and cuts a long line short. */
    public static String revealing(String line) {
        StringBuilder shown = new StringBuilder();
        line.codePoints()
                .limit(LONGEST_LINE)
                .forEach(c -> shown.append(isVisible(c) ? Character.toString(c) : escape(c)));
        return line.codePointCount(0, line.length()) > LONGEST_LINE ? shown + "..." : shown.toString();
    }

    private static String escape(int character) {
        return character == '\t' ? "\\t" : String.format("\\x{%02x}", character);
    }

    private static boolean isVisible(int character) {
        return switch (Character.getType(character)) {
            case Character.CONTROL, Character.FORMAT, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR -> false;
            case Character.SPACE_SEPARATOR -> character == ' ';
            default -> true;
        };
    }
}
