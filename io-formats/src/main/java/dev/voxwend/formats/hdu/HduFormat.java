package dev.voxwend.formats.hdu;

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

/** Cases of {@code START N}, the rows of a cube, two cells and {@code END}. */
public final class HduFormat extends ContestFormat {
    static final String CELLS = "OX";

    /** Makes the format, as the service loader does. */
    public HduFormat() {
        super(List.of("hdu", "hdu1240"), "HDU 1240 and POJ 2225, Asteroids!: cubes of O and X", "NO ROUTE");
    }

    @Override
    public boolean recognises(byte[] head) {
        Opening opening = Opening.of(head, "START");
        return opening.titleLines() == 0
                && opening.word(0).equals("START")
                && Opening.isNumber(opening.word(1))
                && Opening.isMadeOf(CELLS, opening.word(2));
    }

    @Override
    public boolean resembles(byte[] head) {
        Opening opening = Opening.of(head, "START");
        return opening.word(0).startsWith("START") || (opening.leadingNumbers() == 0 && opening.hasRowOf(CELLS));
    }

    @Override
    public ProblemReader read(Source source, ReadOptions options) throws IOException {
        return new HduReader(TextInput.open(source, options, "START"), options);
    }

    @Override
    public Optional<ProblemWriter> problemWriter() {
        return Optional.of(new HduWriter());
    }

    @Override
    protected String found(Problem problem, long steps) {
        return problem.grid().bounds().sizeX() + " " + steps;
    }

    @Override
    public Optional<Judge> judge() {
        return Optional.of(new HduJudge());
    }
}
