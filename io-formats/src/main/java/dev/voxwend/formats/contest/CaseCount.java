package dev.voxwend.formats.contest;

import dev.voxwend.format.ReadOptions;
import dev.voxwend.formats.text.StrictInput;
import dev.voxwend.formats.text.TextInput;
import dev.voxwend.internal.text.Wording;
import java.io.IOException;

/** Holds an input to the number of cases that it begins with. */
public final class CaseCount {
    private final TextInput input;
    private final long cases;
    private long done;

    /**
     * Reads the number.
     *
     * @param header the names of the numbers that begin a case, so that a file which begins with them can be told that it lacks the count
     */
    public CaseCount(TextInput input, ReadOptions options, String... header) throws IOException {
        this.input = input;
        input.seekWord();
        if (input.peekLine().matches("\\d+(\\s+\\d+){" + (header.length - 1) + "}")) {
            throw input.fault("expected the number of cases, found what looks like " + String.join(" ", header));
        }
        cases = input.number("the number of cases", 0, Long.MAX_VALUE);
        if (cases == 0) {
            options.warn(input.here("the number of cases is 0, so the input has no case"));
        }
    }

    /** Goes to the next case, and returns false after the last. */
    public boolean seekNext() throws IOException {
        boolean more = input.seekCase();
        if (done == cases) {
            if (more) {
                throw input.expected("the end of the input after " + Wording.count(cases, "case"));
            }
            return false;
        }
        done++;
        if (!more) {
            throw input.cutOff("case " + done + " of " + cases);
        }
        return true;
    }

    /** Checks the lines of one case. */
    public interface CaseLines {
        /** Returns false if the case is so broken that the beginning of the next cannot be found. */
        boolean check() throws IOException;
    }

    /** Holds a whole file to its number of cases, strictly. */
    public static void validate(StrictInput input, CaseLines eachCase) throws IOException {
        if (!input.hasText()) {
            input.reportNext("the number of cases");
            return;
        }
        int cases = input.numbers("", new StrictInput.Field("the number of cases", 1, Integer.MAX_VALUE))[0];
        int done = 0;
        for (; (done < cases || cases == StrictInput.UNKNOWN) && input.hasText(); done++) {
            if (!eachCase.check()) {
                return;
            }
        }
        if (done < cases) {
            input.reportNext("case " + (done + 1) + " of " + cases);
        }
        input.end(Wording.count(done, "case"));
    }
}
