package dev.voxwend.formats.hdu2102;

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

/** A count, then cases of {@code N M T} and the rows of two levels. T becomes the greatest cost of the query. */
public final class Hdu2102Format extends ContestFormat {
    static final String CELLS = ".*#SP";
    static final int LEVELS = 2;

    /** Makes the format, as the service loader does. */
    public Hdu2102Format() {
        super(List.of("hdu2102"), "HDU 2102: two levels of * . S P, joined by # portals, within a time limit", "NO");
    }

    @Override
    public int priority() {
        return -1;
    }

    /** A row that begins with S is enough. A fault later in it is then reported as this format's, and not as a similar one's. */
    @Override
    public boolean recognises(byte[] head) {
        Opening opening = Opening.of(head);
        String row = opening.word(4);
        return opening.leadingNumbers() == 4
                && opening.line(0).size() != 2
                && opening.line(0).size() != 3
                && (opening.line(1).size() == 3 || opening.mayBeginRow(4, opening.word(2)))
                && (row.startsWith("S") || Opening.isMadeOf(CELLS, row));
    }

    @Override
    public ProblemReader read(Source source, ReadOptions options) throws IOException {
        return new Hdu2102Reader(TextInput.open(source, options), options);
    }

    @Override
    public Optional<ProblemWriter> problemWriter() {
        return Optional.of(new Hdu2102Writer());
    }

    @Override
    protected String found(Problem problem, long steps) {
        return "YES";
    }

    @Override
    protected boolean hasTimeLimit() {
        return true;
    }

    @Override
    public Optional<Judge> judge() {
        return Optional.of(new Hdu2102Judge());
    }
}
