package dev.voxwend.formats.hdu;

import dev.voxwend.formats.text.StrictInput;
import dev.voxwend.formats.text.StrictInput.Field;
import dev.voxwend.internal.text.Wording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Holds a file to the statement: no blank lines, at most 100 cases, and both ends of each in open space. */
final class HduValidator {
    private static final Pattern KEYWORD = Pattern.compile("(?i)START.*|END\\b.*");
    private static final Pattern COORDINATES = Pattern.compile("[-+]?\\d+[\\h,;]+[^OXox]*");

    private final StrictInput input;

    HduValidator(StrictInput input) {
        this.input = input;
    }

    void checkFile() throws IOException {
        for (long cases = 0; input.hasText(); cases++) {
            if (cases == HduJudge.MAX_CASES) {
                input.reportNext("the end of the input after " + HduJudge.MAX_CASES + " cases");
            }
            checkCase();
        }
    }

    private void checkCase() throws IOException {
        int side = input.numbers("START", new Field("the size N", 1, HduJudge.MAX_SIDE))[0];
        long wanted = side > 0 ? (long) side * side : -1;
        List<String> rows = new ArrayList<>();
        while (input.hasText() && !nextIs(KEYWORD) && !nextIs(COORDINATES)) {
            if (rows.size() == wanted) {
                input.reportNext("the start's x y z after " + Wording.count(wanted, "row"));
            }
            rows.add(input.row(side, HduFormat.CELLS));
        }
        if (rows.size() < wanted) {
            input.reportNext("row " + (rows.size() + 1) + " of " + wanted);
        }
        checkEndpoint("start", side, rows);
        checkEndpoint("target", side, rows);
        if (input.hasText() && !input.peek(0).toUpperCase(Locale.ROOT).startsWith("START")) {
            input.numbers("END");
        } else {
            input.reportNext("END");
        }
    }

    private void checkEndpoint(String role, int side, List<String> rows) throws IOException {
        if (!input.hasText() || nextIs(KEYWORD)) {
            input.reportNext("the " + role + "'s x y z");
            return;
        }
        int last = (side > 0 ? side : HduJudge.MAX_SIDE) - 1;
        int[] at = input.numbers(
                "",
                new Field("the " + role + "'s x", 0, last),
                new Field("the " + role + "'s y", 0, last),
                new Field("the " + role + "'s z", 0, last));
        if (rows.size() == (long) side * side && Arrays.stream(at).allMatch(value -> value >= 0 && value < side)) {
            String row = rows.get(at[2] * side + at[1]);
            if (row.length() == side && row.charAt(at[0]) == 'X') {
                input.report(1, "the " + role + " is an asteroid; expected open space");
            }
        }
    }

    private boolean nextIs(Pattern kind) throws IOException {
        return kind.matcher(input.peek(0)).matches();
    }
}
