package dev.voxwend.stress.campaign;

import com.google.common.base.CharMatcher;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How an output compares with the right one.
 *
 * @param rightCases how many cases were answered rightly before the first that was not
 * @param rightLines how many lines of the output those took
 * @param gap why the right output is not known, or null if it is
 */
public record Marking(
        List<String> expected,
        int rightCases,
        int rightLines,
        @Nullable Gap gap) {
    private static final CharMatcher BLANK = CharMatcher.anyOf(" \t\r\n");

    /** Why there is no right output, in words that follow "the reference". */
    public record Gap(boolean crashed, String words) {}

    static Marking unknown(boolean crashed, String words) {
        return new Marking(List.of(), 0, 0, new Gap(crashed, words));
    }

    /** Splits an output into lines. Line ends, trailing blanks and blank lines at the end do not count. */
    static List<String> linesOf(String output) {
        return trimmed(BLANK.trimTrailingFrom(output).lines().toList());
    }

    /** Returns the lines without their trailing blanks. */
    public static List<String> trimmed(List<String> lines) {
        return lines.stream().map(BLANK::trimTrailingFrom).toList();
    }
}
