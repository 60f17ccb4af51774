package dev.voxwend.formats.text;

import dev.voxwend.format.ReadOptions;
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
     * @param header the names of the numbers that begin a case, by which a missing count is told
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
}
