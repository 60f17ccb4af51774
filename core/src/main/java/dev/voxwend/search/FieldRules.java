package dev.voxwend.search;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Link;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import java.util.List;
import java.util.function.Consumer;

/** What a {@link DistanceField} is the answer to: all that it takes to follow the field, or to measure it again. */
final class FieldRules {
    /** A grid that never changes: a built one, or the chunks of a lazy world as they were read. */
    final Grid grid;

    final Movement movement;
    final Moves moves;

    /** As they were asked for. One that is blocked may be opened by an edit. */
    final List<Cell> sources;

    final boolean towardSources;
    final double maxCost;

    final Unready unready;

    /** The most steps in a row under water, or -1 if that cannot matter. */
    final int breath;

    FieldRules(
            Grid grid, Movement movement, List<Cell> sources, boolean towardSources, double maxCost, Unready unready) {
        this.grid = grid;
        this.movement = movement;
        this.moves = Moves.on(grid, movement);
        this.sources = sources;
        this.towardSources = towardSources;
        this.maxCost = maxCost;
        this.unready = unready;
        boolean mayDive =
                movement.swims() && grid.hasTypes() && !movement.legend().isEmpty();
        breath = mayDive ? movement.stateRules().breath().orElse(-1) : -1;
    }

    boolean breathes() {
        return breath >= 0;
    }

    /** Returns the moves in the direction in which the costs grow. */
    Moves outward() {
        return towardSources ? moves.reversed() : moves;
    }

    FieldRules on(Grid edited) {
        return new FieldRules(edited, movement, sources, towardSources, maxCost, unready);
    }

    List<Cell> usableSources() {
        return sources.stream()
                .filter(cell -> moves.canOccupy(cell.x(), cell.y(), cell.z()))
                .toList();
    }

    /**
     * Gives the cells at which an edit can first make a difference to a field: its sources, and the cells with a cost, whose
     * moves the edit may have changed. A cell may be given twice.
     */
    void forEachExposed(Box changed, Algorithm.Distances costs, Consumer<Cell> action) {
        Box affected = moves.affectedBy(changed).intersection(grid.bounds()).orElse(null);
        if (affected == null) {
            return;
        }
        CubeCosts.forEachReached(costs, affected, action);
        for (Cell source : sources) {
            if (affected.contains(source)) {
                action.accept(source);
            }
        }
        for (Link link : movement.links()) {
            if (affected.contains(link.from()) || affected.contains(link.to())) {
                for (Cell end : List.of(link.from(), link.to())) {
                    if (grid.bounds().contains(end)) {
                        CubeCosts.forEachReached(costs, Box.between(end, end), action);
                    }
                }
            }
        }
    }

    /** What a field makes of a lazy world's chunks that are not ready. */
    enum Unready {
        AWAITED,
        /** It would take them for walls, but has met none. */
        WALLS,
        /** It has taken some for walls, and does not know which. */
        WALLS_MET
    }
}
