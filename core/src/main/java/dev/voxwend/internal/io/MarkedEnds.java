package dev.voxwend.internal.io;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions.End;
import dev.voxwend.grid.Cell;
import dev.voxwend.search.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Collects the cells of a volume whose values the user has made a start or a goal. */
final class MarkedEnds {
    /** More than this is a value that fills the volume, and was meant for {@code --open}. */
    private static final int MOST = 1 << 20;

    private final String source;
    private final CellRule rule;
    private final SampleType type;
    private final List<Cell> starts = new ArrayList<>();
    private final List<Cell> goals = new ArrayList<>();

    // Neighbouring samples are mostly equal, so the last one's end is remembered.
    private long lastBits;
    private Optional<End> lastEnd;

    MarkedEnds(String source, CellRule rule, SampleType type) {
        this.source = source;
        this.rule = rule;
        this.type = type;
        lastEnd = endOf(0);
    }

    void note(int x, int y, int z, long bits) throws FormatException {
        if (bits != lastBits) {
            lastBits = bits;
            lastEnd = endOf(bits);
        }
        if (lastEnd.isPresent()) {
            if (starts.size() + goals.size() == MOST) {
                throw new FormatException(source, "--legend marks more than the limit of " + MOST + " cells as ends");
            }
            (lastEnd.get() == End.START ? starts : goals).add(new Cell(x, y, z));
        }
    }

    private Optional<End> endOf(long bits) {
        double stored = type.decode(bits);
        return rule.options().hasEnds() && !rule.isMissing(type, stored)
                ? rule.options().endOf(rule.value(type, stored))
                : Optional.empty();
    }

    /** A format may paint over a cell that it has marked, so only the open ones count. */
    Problem addedTo(Problem problem) {
        starts.removeIf(cell -> !problem.grid().isOpen(cell));
        goals.removeIf(cell -> !problem.grid().isOpen(cell));
        Problem marked = problem.withMarks(starts, goals);
        return starts.isEmpty() || goals.isEmpty() ? marked : marked.withQueries(List.of(Query.between(starts, goals)));
    }
}
