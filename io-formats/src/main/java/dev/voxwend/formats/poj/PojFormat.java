package dev.voxwend.formats.poj;

import dev.voxwend.format.Judge;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ProblemWriter;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.formats.contest.ContestFormat;
import dev.voxwend.formats.text.Opening;
import dev.voxwend.formats.text.TextInput;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Cases of {@code L R C} and the rows of a dungeon, up to {@code 0 0 0}. */
public final class PojFormat extends ContestFormat {
    static final String CELLS = ".#SE";

    /** Makes the format, as the service loader does. */
    public PojFormat() {
        super(
                List.of("poj", "poj2251", "uva532", "boj6593"),
                "POJ 2251 and UVa 532, Dungeon Master: levels of # . S E",
                "Trapped!");
    }

    @Override
    public boolean recognises(byte[] head) {
        Opening opening = Opening.of(head);
        // Other problems also begin with three numbers: a count of cases and a size, or a size and one more.
        return opening.titleLines() == 0
                && opening.leadingNumbers() == 3
                && Opening.isMadeOf(CELLS, opening.word(3))
                && (opening.line(1).size() != 2 || opening.line(0).size() != 1)
                && opening.mayBeginRow(3, opening.word(2));
    }

    @Override
    public boolean resembles(byte[] head) {
        Opening opening = Opening.of(head);
        if (opening.hasRowOf(CELLS)) {
            return opening.leadingNumbers() > 0 || (opening.hasRowOf("0123456789") && opening.hasHeaderOf(3));
        }
        // No row is in sight: there are no cases, or the file is cut off, or the cells are of the wrong kind.
        int numbers = opening.leadingNumbers();
        return opening.line(0).size() == 3
                && numbers >= 3
                && (numbers < 6 || (numbers == 6 && isEnd(opening.line(0)) && isEnd(opening.line(1))));
    }

    private static boolean isEnd(List<String> line) {
        return line.equals(List.of("0", "0", "0"));
    }

    @Override
    public ProblemReader read(Source source, ReadOptions options) throws IOException {
        return new PojReader(TextInput.open(source, options), options);
    }

    @Override
    public Optional<ProblemWriter> problemWriter() {
        return Optional.of(new PojWriter());
    }

    @Override
    protected String found(Problem problem, long steps) {
        return "Escaped in " + steps + " minute(s).";
    }

    @Override
    public Optional<Judge> judge() {
        return Optional.of(new PojJudge());
    }
}
