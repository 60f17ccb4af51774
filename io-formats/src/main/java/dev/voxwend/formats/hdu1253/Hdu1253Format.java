package dev.voxwend.formats.hdu1253;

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
import java.util.stream.IntStream;

/** A count, then cases of {@code A B C T} and a number for each cell. T becomes the greatest cost of the query. */
public final class Hdu1253Format extends ContestFormat {

    /** Makes the format, as the service loader does. */
    public Hdu1253Format() {
        super(List.of("hdu1253"), "HDU 1253: blocks of 0 and 1, corner to corner within a time limit", "-1");
    }

    @Override
    public boolean recognises(byte[] head) {
        Opening opening = Opening.of(head);
        int onFirstLine = opening.line(0).size();
        return opening.titleLines() == 0
                && opening.leadingNumbers() >= 6
                // That is the top wall of a maze drawn with 1s, and no size.
                && IntStream.range(0, 4).noneMatch(i -> opening.word(i).startsWith("11111"))
                && (onFirstLine >= 5
                        || (onFirstLine == 1
                                && (opening.line(1).size() == 1
                                        || opening.line(1).size() >= 4)))
                && !List.of(opening.word(0), opening.word(1), opening.word(2), opening.word(3))
                        .contains("0")
                && Opening.isMadeOf("01", opening.word(5))
                && !Tables.isTable(opening, head);
    }

    @Override
    public boolean resembles(byte[] head) {
        Opening opening = Opening.of(head);
        int numbers = opening.leadingNumbers();
        boolean otherCells = numbers >= 6
                && (!Opening.isMadeOf("01", opening.word(5)) || opening.line(1).size() == 3);
        boolean wordsForCells = numbers < 5 && opening.line(0).size() > 5;
        if (numbers == 0 || otherCells || wordsForCells || opening.line(0).size() == 2 || opening.hasRowOf(".#SE")) {
            return false;
        }
        // Three numbers on the first line usually begin a POJ dungeon, so such a file needs more numbers to count as
        // ours.
        return opening.line(0).size() == 3
                ? numbers >= 6 && !opening.word(0).equals("0")
                : numbers >= 4
                        || opening.word(numbers).isEmpty()
                        || (opening.titleLines() == 0 && opening.hasRowOf("01"));
    }

    @Override
    public ProblemReader read(Source source, ReadOptions options) throws IOException {
        return new Hdu1253Reader(TextInput.open(source, options), options);
    }

    @Override
    public Optional<ProblemWriter> problemWriter() {
        return Optional.of(new Hdu1253Writer());
    }

    @Override
    protected String found(Problem problem, long steps) {
        return Long.toString(steps);
    }

    @Override
    protected boolean hasTimeLimit() {
        return true;
    }

    @Override
    public Optional<Judge> judge() {
        return Optional.of(new Hdu1253Judge());
    }
}
