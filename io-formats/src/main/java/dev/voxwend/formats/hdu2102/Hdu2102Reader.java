package dev.voxwend.formats.hdu2102;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.formats.contest.CaseCount;
import dev.voxwend.formats.contest.Marker;
import dev.voxwend.formats.text.RowReader;
import dev.voxwend.formats.text.TextInput;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.GridBuilder;
import java.io.IOException;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Reads as many mazes as the first number says. */
final class Hdu2102Reader implements ProblemReader {
    private final TextInput input;
    private final CaseCount cases;

    Hdu2102Reader(TextInput input, ReadOptions options) throws IOException {
        this.input = input;
        cases = new CaseCount(input, options, "N", "M", "T");
    }

    @Override
    public Optional<Problem> next() throws IOException {
        if (!cases.seekNext()) {
            return Optional.empty();
        }
        long line = input.line();
        int rows = input.side("the number of rows N", 1);
        input.seekWord();
        int columns = input.side("the number of columns M", 1);
        input.seekWord();
        long time = input.number("the time limit T", 0, Long.MAX_VALUE);
        Levels levels = new Levels();
        levels.endHeader("N M T");
        GridBuilder grid = input.grid(columns, rows, Hdu2102Format.LEVELS);
        levels.read(grid);
        return Optional.of(new Portals(levels.portals)
                .problem(grid.build(), levels.start.cell(line), levels.princess.cell(line), time));
    }

    private final class Levels extends RowReader {
        final Set<Cell> portals = new HashSet<>();
        final Marker start = new Marker(input, "'S'");
        final Marker princess = new Marker(input, "'P'");

        Levels() {
            super(input, Hdu2102Format.CELLS);
        }

        @Override
        protected boolean isOpen(int symbol, int x, int y, int z) throws FormatException {
            if (symbol == '#') {
                portals.add(new Cell(x, y, z));
            } else {
                (symbol == 'S' ? start : princess).place(new Cell(x, y, z));
            }
            return symbol != '#';
        }
    }
}
