package dev.voxwend.cli.options;

import dev.voxwend.cli.engine.report.Sentences;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.cli.support.UsageException;
import dev.voxwend.format.Geometry;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.internal.text.Decimals;
import dev.voxwend.move.Moves;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A position as it was typed: a cell, or with {@code --world} a point. Z is NaN if it was left out. */
public record Position(double x, double y, double z) {
    /** Parses X,Y,Z or X,Y. */
    public static Position parse(String text) {
        String[] parts = text.split(",", -1);
        double[] numbers = {Double.NaN, Double.NaN, Double.NaN};
        for (int i = 0; i < parts.length; i++) {
            double number = Decimals.parse(parts[i]);
            if (parts.length < 2 || parts.length > 3 || Double.isNaN(number)) {
                throw Values.expected("numbers as X,Y,Z, or X,Y on one level", text);
            }
            numbers[i] = number;
        }
        return new Position(numbers[0], numbers[1], numbers[2]);
    }

    /** Returns the cells that an option's values stand for. */
    public static List<Cell> cells(Option<Position> option, InputCase posed) {
        List<Cell> cells = new ArrayList<>();
        for (Position position : option.all()) {
            cells.add(position.cellIn(posed, posed.place() + ": " + option.name()));
        }
        return cells;
    }

    /** Returns the cell of the grid that this stands for. A refusal begins with the origin, such as the option's name. */
    public Cell cellIn(InputCase posed, String origin) {
        Box bounds = posed.grid().bounds();
        Cell cell = cellInOrAround(posed, origin);
        if (bounds.contains(cell)) {
            return placeOf(cell, posed);
        }
        if (posed.inWorld()) {
            throw refusal(
                    origin,
                    "is outside the grid, whose centres run from "
                            + Sentences.point(posed.geometry().centre(bounds.min()), ",") + " to "
                            + Sentences.point(posed.geometry().centre(bounds.max()), ","));
        }
        boolean mayBePoint = posed.original().geometry().isPresent() && bounds.contains(nearestCell(posed, origin));
        throw refusal(
                origin,
                "is outside the grid, which runs from " + bounds
                        + (mayBePoint ? "; for a point in the file's own space, add --world" : ""));
    }

    /** Returns the cell that this stands for, even if it is outside the grid. */
    public Cell cellInOrAround(InputCase posed, String origin) {
        requireLevel(posed, origin);
        if (posed.inWorld() && !posed.isMinecraft()) {
            return nearestCell(posed, origin);
        }
        double level = hasZ() ? z : posed.grid().bounds().min().z();
        if (posed.inWorld()) {
            return new Cell((int) Math.floor(x), (int) Math.floor(y), (int) Math.floor(level));
        }
        if (x != Math.rint(x) || y != Math.rint(y) || level != Math.rint(level)) {
            throw refusal(
                    origin, "is not a cell; give whole numbers, or add --world for a point in the file's own space");
        }
        return new Cell((int) x, (int) y, (int) level);
    }

    /** A game's positions are those of the feet, which on a slab or in mid-jump are not in the walker's own cell. */
    private Cell placeOf(Cell cell, InputCase posed) {
        boolean isEntity = posed.inWorld() && posed.isMinecraft();
        if (!isEntity
                && (posed.movement().up().isEmpty() || posed.movement().legend().isEmpty())) {
            return cell;
        }
        Moves moves = Moves.on(posed.grid(), posed.movement());
        return (isEntity ? moves.placeOf(x, y, hasZ() ? z : cell.z() + 0.5) : Optional.<Cell>empty())
                .or(() -> moves.placeOf(cell))
                .orElse(cell);
    }

    boolean hasZ() {
        return !Double.isNaN(z);
    }

    /** Refuses X,Y where the grid has several levels. */
    void requireLevel(InputCase posed, String origin) {
        int levels = posed.grid().bounds().sizeZ();
        if (!hasZ() && levels > 1) {
            throw refusal(origin, "needs a Z, since the grid has " + levels + " levels");
        }
    }

    private Cell nearestCell(InputCase posed, String origin) {
        Geometry geometry = posed.geometry();
        double tilt = Math.abs(geometry.direction(Axis.X).z())
                + Math.abs(geometry.direction(Axis.Y).z());
        if (posed.inWorld() && !hasZ() && tilt > 1e-6) {
            throw refusal(origin, "needs a Z, since the level is tilted in the file's space");
        }
        double level = hasZ() ? z : geometry.centre(posed.grid().bounds().min()).z();
        return UsageException.ifRefused(origin + " ", () -> geometry.nearestCell(new Geometry.Point(x, y, level)));
    }

    private UsageException refusal(String origin, String fault) {
        return new UsageException(origin + " " + Sentences.cost(x) + "," + Sentences.cost(y)
                + (hasZ() ? "," + Sentences.cost(z) : "") + " " + fault);
    }
}
