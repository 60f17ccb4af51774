package dev.voxwend.formats.poj;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.formats.contest.CaseHeader;
import dev.voxwend.formats.contest.Marker;
import dev.voxwend.formats.text.Opening;
import dev.voxwend.formats.text.RowReader;
import dev.voxwend.formats.text.TextInput;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Reads dungeons one at a time. */
final class PojReader implements ProblemReader {
    private final TextInput input;
    private final ReadOptions options;
    private boolean begun;
    private boolean ended;

    PojReader(TextInput input, ReadOptions options) {
        this.input = input;
        this.options = options;
    }

    @Override
    public Optional<Problem> next() throws IOException {
        if (ended || !input.seekCase()) {
            return Optional.empty();
        }
        long line = input.line();
        if (Opening.isMadeOf(".#SEse", input.peekWord())) {
            throw input.fault("expected the sizes L R C, found a row: they are missing, or a case has too many rows");
        }
        CaseHeader header = new CaseHeader(input);
        int levels = header.next().side("the number of levels", 0);
        int rows = header.next().side("the number of rows", 0);
        int columns = header.next().side("the number of columns", 0);
        if (levels == 0 && rows == 0 && columns == 0) {
            end();
            return Optional.empty();
        }
        begun = true;
        Dungeon dungeon = new Dungeon();
        dungeon.endHeader("the sizes L R C");
        if (levels == 0 || rows == 0 || columns == 0) {
            throw input.fault(line, 0, "a size is 0; expected all three to be 1 or more, or 0 0 0 to end the input");
        }
        GridBuilder grid = input.grid(columns, rows, levels);
        dungeon.read(grid);
        Query query = Query.between(dungeon.start.cell(line), dungeon.exit.cell(line));
        return Optional.of(Problem.of(grid.build(), Movement.faces(), List.of(query)));
    }

    private void end() throws IOException {
        ended = true;
        if (!begun) {
            options.warn(input.here("the input begins with 0 0 0, which ends it, so it has no case"));
        }
        while (input.seekCase()) {
            if (!input.word().equals("0")) {
                options.warn(input.here("passed over the rest of the input, which comes after 0 0 0"));
                return;
            }
        }
    }

    private final class Dungeon extends RowReader {
        final Marker start = new Marker(input, "start 'S'");
        final Marker exit = new Marker(input, "exit 'E'");

        Dungeon() {
            super(input, PojFormat.CELLS);
        }

        @Override
        protected boolean isOpen(int symbol, int x, int y, int z) throws FormatException {
            (symbol == 'S' ? start : exit).place(new Cell(x, y, z));
            return true;
        }
    }
}
