package dev.voxwend.formats.matrix;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.voxwend.internal.io.VolumeInput;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Splits a text into that of its rows. Where there are brackets, they end the rows and the levels, and lines do not. */
final class MatrixText {
    private static final int LONGEST_ROW = 1 << 24;

    private static final CharMatcher OPENING = CharMatcher.anyOf("[{");
    private static final CharMatcher CLOSING = CharMatcher.anyOf("]}");

    /** What comes before the rows in source code, whose own brackets hold no cells: {@code int maze[3][3] =}. */
    private static final Pattern DECLARATION = Pattern.compile(
            "^[^={]*\\p{L}[^={]*=\\h*(new\\h+\\w+\\h*(\\[[^\\]]*\\]\\h*)+)?(?=[\\[{]|$)|^\\h*new\\h+\\w+\\h*(\\[[^\\]]*\\]\\h*)+");

    private static final Pattern COMMENT = Pattern.compile("//.*|/\\*.*?\\*/|(?<=[\\]},]) *# .*");

    private final VolumeInput input;
    private final Deque<String> pending = new ArrayDeque<>();
    private boolean bracketed;

    MatrixText(VolumeInput input) {
        this.input = input;
    }

    boolean isBracketed() {
        return bracketed;
    }

    /** Returns the text of the next row, which is blank between levels, or null at the end. */
    @Nullable
    String next() throws IOException {
        while (pending.isEmpty()) {
            String line = nextLine();
            if (line == null || (OPENING.matchesNoneOf(line) && CLOSING.matchesNoneOf(line))) {
                if (line != null && bracketed && line.isBlank()) {
                    continue;
                }
                return line;
            }
            StringBuilder joined = new StringBuilder(line);
            boolean open = OPENING.lastIndexIn(line) > CLOSING.lastIndexIn(line);
            while (open && joined.length() < LONGEST_ROW && (line = nextLine()) != null) {
                joined.append(' ').append(line);
                open = OPENING.lastIndexIn(line) >= CLOSING.lastIndexIn(line);
            }
            if (open) {
                throw input.faultInLine("a bracket is not closed");
            }
            List<String> pieces = Splitter.on(CLOSING).splitToList(joined);
            bracketed |= pieces.size() > 2 || OPENING.countIn(joined) > 1;
            for (String piece : pieces.subList(0, pieces.size() - 1)) {
                pending.add(piece.substring(OPENING.lastIndexIn(piece) + 1));
            }
        }
        return pending.remove();
    }

    /** Passes the comments that {@code numpy.savetxt} writes, and the fences, declarations and comments of code. */
    private @Nullable String nextLine() throws IOException {
        for (String line = input.line(); line != null; line = input.line()) {
            boolean code =
                    line.indexOf('=') >= 0 || line.indexOf('/') >= 0 || line.indexOf('#') > 0 || line.contains("new ");
            String rest = code
                    ? DECLARATION.matcher(COMMENT.matcher(line).replaceAll("")).replaceFirst("")
                    : line;
            // A maze's row may begin as a comment does.
            boolean comment = line.startsWith("# ") && !line.matches("#(?: [\\S&&[\\P{L}SE]])++ *");
            if (!line.startsWith("```") && !comment && !(code && rest.isBlank())) {
                return rest;
            }
        }
        return null;
    }
}
