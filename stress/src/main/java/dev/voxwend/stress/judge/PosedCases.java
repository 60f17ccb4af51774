package dev.voxwend.stress.judge;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.generate.Maze;
import java.util.Iterator;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** The problems of an endless series of mazes, less those that the format cannot hold. */
public final class PosedCases {
    private final String format;
    private final Iterator<Maze> mazes;
    private final Poser poser;
    private long seed;

    public PosedCases(String format, Iterator<Maze> mazes, Poser poser, long seed) {
        this.format = format;
        this.mazes = mazes;
        this.poser = poser;
        this.seed = seed;
    }

    /** Returns a reader of the next so many. */
    public ProblemReader take(int count) {
        AtomicInteger remaining = new AtomicInteger(count);
        return () -> remaining.getAndDecrement() > 0 ? next() : Optional.empty();
    }

    private Optional<Problem> next() throws FormatException {
        for (int refused = 0; refused < JudgeRules.MOST_REFUSALS; refused++) {
            Optional<Problem> posed = poser.pose(mazes.next(), seed++);
            if (posed.isPresent()) {
                return posed;
            }
        }
        throw new FormatException("the format " + format + " cannot hold a case of this kind and size");
    }
}
