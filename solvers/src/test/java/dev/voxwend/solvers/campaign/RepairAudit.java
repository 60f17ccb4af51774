package dev.voxwend.solvers.campaign;

import static dev.voxwend.solvers.campaign.Referee.expect;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.search.DistanceField;
import dev.voxwend.search.Query;
import dev.voxwend.search.Route;
import dev.voxwend.search.Solver;
import dev.voxwend.solvers.campaign.Request.Kind;
import java.util.List;

/**
 * Repairs a field through one edit after another, in a built grid or a lazy world, and holds every cell to the reference.
 * A field or a route that says an edit has not touched it must be right as it is.
 */
final class RepairAudit {
    private static final int EDITS = 3;
    private static final int MOST_CELLS = 20_000;

    private final Dice dice;
    private final Request asked;
    private final double maxCost;
    private final LiveWorld live;
    private Reference reference;
    private Solver solver;

    RepairAudit(Reference made, Request like) {
        dice = LiveLand.diceOf(made);
        reference = made;
        asked = new Request(dice.chance(0.5) ? Kind.FIELD_TO : Kind.FIELD_FROM);
        asked.starts = like.starts;
        asked.goals = like.goals;
        maxCost = dice.chance(0.5) ? Double.POSITIVE_INFINITY : made.maxCost(like);
        live = new LiveWorld(made.world);
        solver = LiveLand.AUTO.create(live.grid, made.movement);
    }

    /** The layer beneath a crop repeats the world's cells, so an edit there would be in two places. */
    static boolean suits(Reference made) {
        return !made.world.cropped && made.world.cells.length <= MOST_CELLS;
    }

    /** Returns how many fields it checked. */
    int run() {
        DistanceField field = measure();
        for (int edit = 0; edit < EDITS; edit++) {
            World world = reference.world;
            Route route = field.route(world.toGrid(asked.goals.get(0))).orElse(null);
            Cell near = route == null || dice.chance(0.3)
                    ? world.cell(dice.below(world.cells.length))
                    : world.fromGrid(route.cells().get(dice.below(route.steps() + 1)));
            Cell one = Landscapes.swapsNear(dice, world, near, 1).get(0);
            Cell other = Landscapes.swapsNear(
                            dice,
                            world,
                            Landscapes.swapsNear(dice, world, one, 1).get(0),
                            1)
                    .get(0);
            Box changed = Box.between(world.toGrid(one), world.toGrid(other));
            DistanceField old = field;
            Reference before = reference;
            swap(List.of(one, other));
            if (route != null && !route.isTouchedBy(changed)) {
                reference.checkRoute("a route that was not touched", route, route.cost(), 0);
            }
            if (!old.isTouchedBy(changed)) {
                new FieldCheck(reference, asked, maxCost).check(old, false);
            }
            field = solver.repair(old, changed);
            new FieldCheck(reference, asked, maxCost).check(field, false);
            new FieldCheck(before, asked, maxCost).check(old, false);
        }
        return EDITS;
    }

    private DistanceField measure() {
        List<Cell> sources = reference.world.toGrid(asked.starts);
        boolean toward = asked.kind == Kind.FIELD_TO;
        if (!live.grid.isLazy() && Double.isInfinite(maxCost)) {
            return toward ? solver.distancesTo(sources) : solver.distancesFrom(sources);
        }
        var result = solver.solve((toward ? Query.fieldTo(sources) : Query.fieldFrom(sources)).withMaxCost(maxCost));
        expect(result.field().isPresent(), () -> "no field: " + result);
        return result.field().get();
    }

    private void swap(List<Cell> cells) {
        reference = reference.edited(cells);
        if (live.grid.isLazy()) {
            live.become(reference.world);
            live.invalidate(cells);
        } else {
            solver = LiveLand.AUTO.create(new LiveWorld(reference.world).grid, solver.movement());
        }
    }
}
