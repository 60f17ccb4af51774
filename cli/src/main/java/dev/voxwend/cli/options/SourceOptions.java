package dev.voxwend.cli.options;

import dev.voxwend.analysis.Face;
import dev.voxwend.cli.engine.solve.Hints;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.cli.support.UsageException;
import dev.voxwend.grid.Cell;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Query;
import java.util.ArrayList;
import java.util.List;

/** The cells at distance 0, and whether routes leave them or lead to them. */
public final class SourceOptions extends Options {
    private static final String FACES = "x-min, x-max, y-min, y-max, z-min or z-max";

    private final Option<Position> from = positions("--from", "Measure from this cell; repeat for several.");

    private final Option<Face> fromFaces = choice(
                    "--from-face",
                    "FACE",
                    Face.class,
                    "Measure from every open cell of a face: " + FACES + "; repeat for several.")
            .repeated();

    private final Option<Position> to =
            positions("--to", "Measure to this cell instead, which differs with --weights or --walk.");

    private final Option<Face> toFaces = choice("--to-face", "FACE", Face.class, "Measure to a face instead.")
            .repeated();

    private final Option<Double> snap = amount(
                    "--snap", "R", "Move a cell that the mover cannot occupy to the nearest within R that it can.")
            .under("Endpoints");

    private final Option<Double> maxCost =
            amount("--max-cost", "C", "Go no farther than C; cells beyond hold infinity.");

    /** Returns the greatest distance to measure, which may be infinity. */
    public double maxCost() {
        return maxCost.or(Double.POSITIVE_INFINITY);
    }

    /** Returns whether routes end at the sources, and refuses a mixture of the two directions. */
    public boolean areGoals() {
        for (Option<?> start : List.of(from, fromFaces)) {
            start.excludes(to, "a field is measured either from cells or to them");
            start.excludes(toFaces, "a field is measured either from cells or to them");
        }
        return to.isGiven() || toFaces.isGiven();
    }

    /** Returns the faces that are measured from or to. */
    public List<Face> faces() {
        return (areGoals() ? toFaces : fromFaces).all();
    }

    /** Returns the sources that the agent can occupy. It warns of the others, unless none is left, which is an error. */
    public List<Cell> cells(InputCase read, Context context) {
        boolean goals = areGoals();
        List<Face> faces = faces();
        List<Cell> named =
                goals || from.isGiven() || !faces.isEmpty() ? Position.cells(goals ? to : from, read) : ownStarts(read);
        Moves moves = Moves.on(read.grid(), read.movement());
        List<Cell> usable = new ArrayList<>();
        List<String> blocked = new ArrayList<>();
        for (Cell typed : named) {
            Cell cell = snap.isGiven() ? moves.snap(typed, snap.get()).orElse(typed) : typed;
            if (moves.canOccupy(cell.x(), cell.y(), cell.z())) {
                usable.add(cell);
            } else {
                blocked.add((goals ? "goal " : "start ") + cell);
            }
        }
        for (Face face : faces) {
            if (!usable.addAll(read.measure(() -> face.cells(read.grid(), read.movement())))) {
                blocked.add("face " + Values.word(face));
            }
        }
        if (!blocked.isEmpty()) {
            String message = Hints.noRoom(read, goals ? "goal" : "start", named)
                    .orElseGet(() -> read.blocked("blocked " + String.join(" and ", blocked)));
            if (usable.isEmpty()) {
                throw new UsageException(message);
            }
            context.warn(message);
        }
        return usable;
    }

    private static List<Cell> ownStarts(InputCase read) {
        List<Query> queries = read.original().queries();
        if (queries.isEmpty() && !read.original().markedStarts().isEmpty()) {
            return read.original().markedStarts();
        }
        if (queries.size() != 1) {
            throw new UsageException(
                    read.place() + ": it has no single start of its own; give --from X,Y,Z or --from-face z-min");
        }
        return queries.get(0).starts();
    }
}
