package dev.voxwend.cli.engine.solve;

import dev.voxwend.analysis.Clearance;
import dev.voxwend.cli.engine.report.Sentences;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.format.Geometry;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Corners;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Query;
import dev.voxwend.search.Reason;
import dev.voxwend.search.Result;
import dev.voxwend.search.Status;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Explains the failures that a changed option would cure. Each is explained once, however many queries meet it. */
public final class Hints {
    private static final int DEEPEST_FLOOR = 512;
    private static final int MOST_CORNER_SEARCHES = 3;
    private static final long CORNER_SEARCH_CELLS = 500_000;

    private final Context context;
    private final Set<String> explained = new HashSet<>();
    private int cornerSearchesLeft = MOST_CORNER_SEARCHES;

    public Hints(Context context) {
        this.context = context;
    }

    Optional<String> explain(InputCase read, Query query, Reason reason) {
        if (reason.equals(Reason.NO_ROUTE)) {
            return cuttingCorners(read, query);
        }
        boolean isStart = reason.equals(Reason.BLOCKED_START);
        boolean explicable = read.original().valueSummary().isPresent()
                || read.clearance().isPresent()
                || read.isLazy()
                || read.movement().up().isPresent();
        if (!(isStart || reason.equals(Reason.BLOCKED_GOAL)) || !explicable || !explained.add(read.place() + reason)) {
            return Optional.empty();
        }
        return noRoom(read, isStart ? "start" : "goal", isStart ? query.starts() : query.goals())
                .or(() -> read.original().valueSummary().map(values -> read.blocked(reason.toString())));
    }

    /** Says why an end of a query is blocked, without the name of the case. */
    public static Optional<String> whyBlocked(InputCase read, Query query) {
        return noRoom(read, "start", query.starts())
                .or(() -> noRoom(read, "goal", query.goals()))
                .or(() -> read.original().valueSummary().map(values -> read.blocked("it is not an open cell")))
                .map(message -> message.substring(read.place().length() + ": ".length()));
    }

    /** Returns a message if one of these endpoints is no wall in the file, and still no place for the mover. */
    public static Optional<String> noRoom(InputCase read, String role, List<Cell> cells) {
        for (Cell cell : cells) {
            Optional<String> missing = read.original().whyMissing(cell);
            if (missing.isPresent()) {
                return Optional.of(read.place() + ": the " + role + " " + cell + " is " + missing.get());
            }
        }
        return read.clearance()
                .flatMap(clearance -> tooNearAWall(read, clearance, role, cells))
                .or(() -> midAir(read, role, cells))
                .or(() -> meantAsPoints(read, role, cells));
    }

    /** Whole numbers of metres look like a cell. If they name an open place only as a point, that is likely what was meant. */
    private static Optional<String> meantAsPoints(InputCase read, String role, List<Cell> cells) {
        if (read.inWorld() || !read.isVolume() || read.original().geometry().isEmpty() || cells.isEmpty()) {
            return Optional.empty();
        }
        Cell cell = cells.get(0);
        boolean flat = read.grid().bounds().sizeZ() == 1;
        Geometry geometry = read.geometry();
        Geometry.Point point = new Geometry.Point(
                cell.x(), cell.y(), flat ? geometry.centre(cell).z() : cell.z());
        try {
            return read.grid().isOpen(cell) || !read.grid().isOpen(geometry.nearestCell(point))
                    ? Optional.empty()
                    : Optional.of(read.place() + ": the " + role + " " + cell
                            + " is a blocked cell, but open as a point in the file's own space; for that, add --world");
        } catch (IllegalArgumentException farOutside) {
            return Optional.empty();
        }
    }

    private static Optional<String> tooNearAWall(InputCase read, Clearance clearance, String role, List<Cell> cells) {
        Grid grid = read.grid();
        return cells.stream()
                .filter(cell ->
                        clearance.at(cell) > 0 && !grid.isOpen(cell) && grid.type(cell.x(), cell.y(), cell.z()) == 0)
                .findFirst()
                .map(cell -> read.place() + ": the " + role + " " + cell + " has room only for a --radius of "
                        + Sentences.cost(clearance.largestBall(cell))
                        + " between the walls and the grid's edge; --snap R takes the nearest place within R");
    }

    /** Returns a message if one of these endpoints has room for a walker, but nothing to stand on. */
    private static Optional<String> midAir(InputCase read, String role, List<Cell> cells) {
        Movement movement = read.movement();
        if (movement.up().isEmpty()) {
            return Optional.empty();
        }
        Moves walking = Moves.on(read.grid(), movement);
        Moves flying = Moves.on(
                read.grid(),
                Movement.faces()
                        .withAgent(movement.agentSize(Axis.X), movement.agentSize(Axis.Y), movement.agentSize(Axis.Z)));
        Axis up = movement.up().get();
        for (Cell cell : cells) {
            if (fits(flying, cell) && !fits(walking, cell)) {
                Cell below = cell;
                for (int fallen = 0; fallen < DEEPEST_FLOOR && fits(flying, below) && !fits(walking, below); fallen++) {
                    below = new Cell(
                            below.x() - up.pick(1, 0, 0), below.y() - up.pick(0, 1, 0), below.z() - up.pick(0, 0, 1));
                }
                return Optional.of(
                        read.place() + ": the " + role + " " + cell + " is in mid-air, with nothing to stand on; "
                                + (fits(walking, below) ? "the place to stand below it is " + below + ", or " : "")
                                + "--snap R takes the nearest place within R");
            }
        }
        return Optional.empty();
    }

    private static boolean fits(Moves moves, Cell cell) {
        return moves.canOccupy(cell.x(), cell.y(), cell.z());
    }

    /** Makes no search of its own if the user has limited the work. */
    private Optional<String> cuttingCorners(InputCase read, Query query) {
        Movement movement = read.movement();
        if (cornerSearchesLeft == 0
                || Feature.neededBy(query).contains(Feature.LIMITS)
                || movement.neighbourCount() == 6
                || movement.corners() == Corners.CUT
                || movement.up().isPresent()) {
            return Optional.empty();
        }
        cornerSearchesLeft--;
        Result cut = context.solver("auto")
                .create(read.grid(), movement.withCorners(Corners.CUT))
                .solve(query.withMaxExpanded(CORNER_SEARCH_CELLS).withTimeout(Duration.ofSeconds(2)));
        if (cut.status() != Status.FOUND) {
            return Optional.empty();
        }
        cornerSearchesLeft = 0;
        return Optional.of(read.place() + ": there is no route from "
                + cut.route().orElseThrow().start() + " to "
                + cut.route().orElseThrow().end() + ", but with --corners cut there is one");
    }
}
