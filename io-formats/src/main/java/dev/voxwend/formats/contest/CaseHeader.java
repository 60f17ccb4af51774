package dev.voxwend.formats.contest;

import dev.voxwend.formats.text.TextInput;
import java.io.IOException;

/**
 * Reads the numbers that begin a case. They stand either all on one line or each on its own. A mixture of the two means
 * that one is missing, and reading on would take a row for it.
 */
public final class CaseHeader {
    private final TextInput input;
    private int fields;
    private boolean oneToALine;

    /** Begins at the first number. */
    public CaseHeader(TextInput input) {
        this.input = input;
    }

    /** Returns the input, at the place of the next number. */
    public TextInput next() throws IOException {
        if (fields++ == 1) {
            oneToALine = !input.hasWord();
        }
        if (oneToALine) {
            input.seekWord();
        }
        return input;
    }
}
