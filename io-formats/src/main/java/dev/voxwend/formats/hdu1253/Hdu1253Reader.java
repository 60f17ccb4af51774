package dev.voxwend.formats.hdu1253;

import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.formats.contest.CaseCount;
import dev.voxwend.formats.contest.CaseHeader;
import dev.voxwend.formats.text.TextInput;
import dev.voxwend.grid.GridBuilder;
import java.io.IOException;
import java.util.Optional;

/** Reads as many castles as the first number says. */
final class Hdu1253Reader implements ProblemReader {
    private final TextInput input;
    private final CaseCount cases;

    Hdu1253Reader(TextInput input, ReadOptions options) throws IOException {
        this.input = input;
        cases = new CaseCount(input, options, "A", "B", "C", "T");
    }

    @Override
    public Optional<Problem> next() throws IOException {
        if (!cases.seekNext()) {
            return Optional.empty();
        }
        CaseHeader header = new CaseHeader(input);
        int blocks = header.next().side("the number of blocks A", 1);
        int rows = header.next().side("the number of rows B", 1);
        int columns = header.next().side("the number of columns C", 1);
        long time = header.next().number("the time limit T", 0, Long.MAX_VALUE);
        GridBuilder grid = input.grid(columns, rows, blocks);
        new CellReader(input, grid).read();
        return Optional.of(Hdu1253Judge.problem(grid, time));
    }
}
