package dev.voxwend.cli.engine.report;

import com.google.common.base.Joiner;
import dev.voxwend.analysis.Centreline;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.format.Geometry;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.internal.text.Decimals;
import dev.voxwend.internal.text.Wording;
import dev.voxwend.move.Corners;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import dev.voxwend.search.Reason;
import dev.voxwend.search.Route;
import dev.voxwend.search.Status;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;

/** Results in words. */
public final class Sentences {
    private static final int MOST_ENDS_LISTED = 4;
    private static final int NAME_WIDTH = 12;
    private static final int LINE_WIDTH = 80;

    private Sentences() {}

    /** Returns a line such as {@code 0,0,0 to 4,2,1: 7 steps, cost 7}. */
    public static String describe(Answer answer) {
        Query query = answer.query();
        String goal = query.goals().isEmpty() ? query.goal().toString() : anyOf(query.goals());
        String via = query.via().isEmpty() ? "" : " via " + cells(query.via(), " and ");
        return anyOf(query.starts()) + via + " to " + goal + ": " + outcome(answer);
    }

    /** A gap in the picture of a maze has dozens of cells, any of which is an end. */
    private static String anyOf(List<Cell> ends) {
        return ends.size() > MOST_ENDS_LISTED
                ? ends.get(0) + " or " + (ends.size() - 1) + " others"
                : cells(ends, " or ");
    }

    /** Returns words such as {@code 26 moves, corners avoided, spacing 0.5,0.5,7 mm}. */
    public static String movesAndSpacing(InputCase read) {
        Movement movement = read.movement();
        boolean flat = read.grid().bounds().sizeZ() == 1;
        String corners = movement.corners() == Corners.AVOID
                ? "avoided"
                : movement.corners().name().toLowerCase(Locale.ROOT);
        return (Wording.moves(movement, read.grid().bounds())
                        + (movement.neighbourCount() == 6 ? "" : ", corners " + corners)
                        + ", spacing " + cost(movement.spacing(Axis.X)) + "," + cost(movement.spacing(Axis.Y))
                        + (flat ? "" : "," + cost(movement.spacing(Axis.Z))) + " " + read.physicalUnit())
                .strip();
    }

    /** Returns a cost to ten significant digits, without trailing zeros. */
    public static String cost(double cost) {
        return Decimals.of(cost);
    }

    /** Returns an estimate, such as a vessel's length, to five significant digits and with any unit. */
    static String measure(double value, String unit) {
        return (cost(new BigDecimal(value, new MathContext(5)).doubleValue()) + " " + unit).strip();
    }

    /** Returns a point's coordinates, each as a cost is written. */
    public static String point(Geometry.Point point, String separator) {
        return cost(point.x()) + separator + cost(point.y()) + separator + cost(point.z());
    }

    /** Returns words such as {@code 1 cell} or {@code 2 cells}. */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** Returns a label with words beside it, in as many lines as they need. */
    public static String wrap(String label, String words) {
        StringBuilder text = new StringBuilder(String.format("%-" + NAME_WIDTH + "s", label));
        int lineStart = 0;
        for (String word : words.split(" ", -1)) {
            if (text.length() - lineStart + word.length() >= LINE_WIDTH) {
                lineStart = text.append('\n').length();
                text.append(" ".repeat(NAME_WIDTH));
            }
            text.append(' ').append(word);
        }
        return text.append('\n').toString();
    }

    static String cells(List<Cell> cells, String separator) {
        return Joiner.on(separator).join(cells);
    }

    private static String outcome(Answer answer) {
        Reason reason = answer.result().reason();
        Route route = answer.route().orElse(null);
        if (answer.result().status() == Status.STOPPED) {
            return "stopped (" + reason + ")"
                    + (route == null ? "" : " at " + route.end() + " after " + length(route, answer));
        }
        if (route != null && answer.result().status() == Status.FOUND) {
            double bound = answer.result().bound().orElse(route.cost());
            return length(route, answer)
                    + (answer.isAnyAngle()
                                    || answer.centreline().isPresent()
                                    || bound == route.cost()
                                    || cost(bound).equals(cost(route.cost()))
                            ? ""
                            : " (no route costs under " + cost(bound) + ")");
        }
        return (reason.equals(Reason.NO_ROUTE) ? "no route" : "no route (" + reason + ")")
                + (route == null ? "" : "; nearest at " + route.end() + " after " + length(route, answer));
    }

    private static String length(Route route, Answer answer) {
        String steps = answer.isAnyAngle()
                ? count(route.steps(), "segment")
                : count(route.steps(), "step") + (answer.countsTurns() ? ", " + count(route.turns(), "turn") : "");
        String unit = answer.read().physicalUnit();
        Centreline line = answer.centreline().orElse(null);
        if (line != null) {
            String bend = line.chord() == 0 ? "" : ", " + measure(line.length() / line.chord(), "times its chord");
            return "length " + measure(line.length(), unit) + bend + ", least radius "
                    + measure(line.leastRadius(), unit) + ", mean " + measure(line.meanRadius(), unit);
        }
        if (unit.isEmpty()) {
            return steps + ", cost " + cost(route.cost());
        }
        // With weights, a cost is no length and has no unit.
        boolean costIsLength = cost(route.cost()).equals(cost(route.length()));
        return steps + ", cost " + cost(route.cost()) + (costIsLength ? "" : ", length " + cost(route.length())) + " "
                + unit;
    }
}
