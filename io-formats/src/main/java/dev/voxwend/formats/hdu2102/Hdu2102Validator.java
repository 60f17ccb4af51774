package dev.voxwend.formats.hdu2102;

import dev.voxwend.formats.text.StrictInput;
import dev.voxwend.formats.text.StrictInput.Field;
import java.io.IOException;

/** Holds a file to the statement and its sample. Neither shows what stands between cases, so one blank line is allowed there. */
final class Hdu2102Validator {
    private final StrictInput input;
    private int princesses;

    Hdu2102Validator(StrictInput input) {
        this.input = input;
    }

    /** Returns false if the sizes or rows are missing, since the beginning of the next case is then unknown. */
    boolean checkCase() throws IOException {
        int[] header = input.numbers(
                "",
                new Field("the number of rows N", 1, Hdu2102Judge.MAX_SIDE),
                new Field("the number of columns M", 1, Hdu2102Judge.MAX_SIDE),
                new Field("the time limit T", 0, Integer.MAX_VALUE));
        long headerLine = input.line();
        if (header[0] < 1) {
            return false;
        }
        princesses = 0;
        for (int level = 0; level < Hdu2102Format.LEVELS; level++) {
            if (level > 0 && !input.takeBlankLine() && input.has(0)) {
                input.reportNext("a blank line between the levels");
            }
            for (int row = 0; row < header[0]; row++) {
                if (!input.hasText()) {
                    input.reportNext("row " + (row + 1) + " of " + header[0] + " in level " + (level + 1));
                    return false;
                }
                checkEnds(input.row(header[1], Hdu2102Format.CELLS), level == 0 && row == 0);
            }
        }
        if (princesses == 0) {
            input.reportAt(headerLine, 1, "the case that begins here has no 'P'");
        }
        input.takeBlankLine();
        return true;
    }

    private void checkEnds(String row, boolean isFirst) {
        for (int x = 0; x < row.length(); x++) {
            if ((row.charAt(x) == 'S') != (isFirst && x == 0)) {
                input.report(x + 1, "'S' must be the first cell of the first level, and no other");
            }
            if (row.charAt(x) == 'P' && ++princesses > 1) {
                input.report(x + 1, "a second 'P' in this case");
            }
        }
    }
}
