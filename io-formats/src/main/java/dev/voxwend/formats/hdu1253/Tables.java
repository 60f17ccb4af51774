package dev.voxwend.formats.hdu1253;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Doubles;
import dev.voxwend.formats.text.Opening;
import java.util.Iterator;
import java.util.stream.IntStream;

/** Tells an HDU 1253 input from a plain table of numbers, whose first row could also be read as a count and A B C T. */
final class Tables {
    private static final int COUNT_AND_HEADER = 5;

    /** Two lines of so many bare digits would be hundreds of cases, and a first side of hundreds on a line to itself. */
    private static final int LEAST_ROW = 3;

    private Tables() {}

    static boolean isTable(Opening opening, byte[] head) {
        int words = opening.line(0).size();
        if (opening.line(1).size() == words && isOfBits(opening)) {
            return true;
        }
        if (words == 1
                && opening.word(0).length() >= LEAST_ROW
                && opening.hasCells(1, Integer.toString(opening.word(0).length()))
                && opening.line(1).size() == 1) {
            return true;
        }
        boolean alike = opening.line(1).size() == words && words >= COUNT_AND_HEADER;
        return (alike || beginsWithItsWidth(opening)) && !canBeCastles(head);
    }

    /** A table may come after a few lines that give its size. */
    private static boolean beginsWithItsWidth(Opening opening) {
        return opening.hasCells(2, opening.word(0))
                || opening.hasCells(2, opening.word(1))
                || IntStream.range(0, COUNT_AND_HEADER - 1)
                        .anyMatch(word -> opening.hasCells(COUNT_AND_HEADER - 1, opening.word(word))
                                && opening.line(word).size() == 1);
    }

    /**
     * Returns whether the first two rows are equally long and made of 0 and 1. Read as HDU 1253, they would give sides such
     * as 0110, or one case of one cell with more text after it. Neither is plausible.
     */
    private static boolean isOfBits(Opening opening) {
        String first = String.join("", opening.line(0));
        return Opening.isMadeOf("01", first)
                && first.length() >= 2
                && (opening.line(0).size() > 1 || Opening.isMadeOf("01", opening.word(1)))
                && String.join("", opening.line(1)).length() == first.length();
    }

    /** Whether, as far as the head goes, no side is 0, every cell is 0 or 1, and no number follows the last case. */
    private static boolean canBeCastles(byte[] head) {
        Iterator<String> numbers = Splitter.on(
                        CharMatcher.inRange('!', '~').negate().or(CharMatcher.anyOf(",;\"`")))
                .omitEmptyStrings()
                .splitToStream(new String(head, ISO_8859_1))
                .dropWhile(word -> !Opening.isNumber(word))
                .takeWhile(word -> Doubles.tryParse(word) != null)
                .iterator();
        double cases = numbers.hasNext() ? Double.parseDouble(numbers.next()) : 0;
        for (; cases > 0 && numbers.hasNext(); cases--) {
            if (!canBeCastle(numbers)) {
                return false;
            }
        }
        return !numbers.hasNext();
    }

    private static boolean canBeCastle(Iterator<String> numbers) {
        double cells = 1;
        for (int side = 0; side < 3 && numbers.hasNext(); side++) {
            cells *= Double.parseDouble(numbers.next());
        }
        if (cells < 1 || (numbers.hasNext() && !Opening.isNumber(numbers.next()))) {
            return false;
        }
        while (cells > 0 && numbers.hasNext()) {
            String run = numbers.next();
            if (!Opening.isMadeOf("01", run)) {
                return false;
            }
            cells -= run.length();
        }
        return true;
    }
}
