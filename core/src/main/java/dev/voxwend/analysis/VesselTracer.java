package dev.voxwend.analysis;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import dev.voxwend.search.Solver;
import dev.voxwend.search.SolverProvider;
import java.util.List;

/**
 * Keeps a route down the middle to the vessels that the shortest route takes. The weights of {@link Clearance#centred} favour
 * width so strongly that, where vessels form a loop, their cheapest route may go four times as far through wider ones. Like a
 * solver, a tracer is for one thread.
 *
 * <pre>{@code
 * Clearance room = Clearance.of(grid, movement);
 * Solver middle = auto.create(room.centred(0), movement.withWeightRule(WeightRule.MEAN));
 * VesselTracer tracer = VesselTracer.of(room, 0, middle.grid(), middle.movement(), auto);
 * Result result = tracer.withoutDetour(query, middle.solve(query));
 * }</pre>
 *
 * @since 2.0
 */
public final class VesselTracer {
    /** Two routes down the same vessel differ by less than this factor, whatever their staircases. */
    private static final double DETOUR = 1.05;

    /** On the way from a wall to the middle the clearance grows by more than this for each step; along a vessel, by less. */
    private static final double LEAST_CLIMB = 0.4;

    private final Clearance room;
    private final Grid centred;
    private final Movement movement;
    private final SolverProvider provider;
    private final Solver plain;
    private final Lumen lumen;

    private VesselTracer(Clearance room, double radius, Grid centred, Movement movement, SolverProvider provider) {
        this.room = room;
        this.centred = centred;
        this.movement = movement;
        this.provider = provider;
        plain = provider.create(room.openBeyond(radius), movement);
        lumen = new Lumen(centred, movement);
    }

    /** Takes the grid that {@link Clearance#centred} gave for this radius, and the movement by which it is searched. */
    public static VesselTracer of(
            Clearance room, double radius, Grid centred, Movement movement, SolverProvider provider) {
        return new VesselTracer(room, radius, centred, movement, provider);
    }

    /**
     * Returns the result of a search of the centred grid, unless its route is over 5% longer than the middle of the shortest
     * route's vessels. Then it returns the cheapest route within those. A route that may break walls is left as it is.
     */
    public Result withoutDetour(Query query, Result found) {
        Route route = found.route().orElse(null);
        if (route == null
                || Double.isInfinite(room.at(route.start()))
                || Feature.neededBy(centred, movement).contains(Feature.BROKEN_WALLS)) {
            return found;
        }
        Route shortest =
                plain.solve(query.withMaxCost(Double.POSITIVE_INFINITY)).route().orElse(route);
        if (route.length() <= DETOUR * shortest.length()) {
            return found;
        }
        Result confined =
                provider.create(vesselsAlong(shortest.cells()), movement).solve(query);
        boolean shorter =
                confined.route().isPresent() && DETOUR * confined.route().get().length() < route.length();
        return shorter ? confined : found;
    }

    /** Returns the centred grid within the largest balls that these cells lie in. */
    private Grid vesselsAlong(List<Cell> cells) {
        GridBuilder vessels = Grid.builder(centred.bounds()).block(centred.bounds());
        Cell last = null;
        for (Cell cell : cells) {
            copy(cell.x(), cell.y(), cell.z(), vessels);
            Cell middle = middleNear(cell);
            // In a wide space, neighbouring balls are nearly the same.
            if (last == null || lumen.centre(last).distance(lumen.centre(middle)) > room.at(middle) / 4) {
                copyBall(middle, room.at(middle) + lumen.cellSize, vessels);
                last = middle;
            }
        }
        return vessels.build();
    }

    private Cell middleNear(Cell start) {
        Cell middle = start;
        for (Cell from = null; !middle.equals(from); ) {
            from = middle;
            double steepest = LEAST_CLIMB;
            for (int i = 0; i < Neighbourhood.SIZE; i++) {
                Cell next = new Cell(from.x() + i % 3 - 1, from.y() + i / 3 % 3 - 1, from.z() + i / 9 - 1);
                if (i != Neighbourhood.MIDDLE && centred.bounds().contains(next)) {
                    double climb =
                            (room.at(next) - room.at(from)) / lumen.centre(next).distance(lumen.centre(from));
                    middle = climb > steepest ? next : middle;
                    steepest = Math.max(steepest, climb);
                }
            }
        }
        return middle;
    }

    private void copyBall(Cell middle, double radius, GridBuilder vessels) {
        Vector centre = lumen.centre(middle);
        Vector corner = new Vector(radius, radius, radius);
        Box box = Box.between(lumen.cell(centre.minus(corner)), lumen.cell(centre.plus(corner, 1)))
                .intersection(centred.bounds())
                .orElseThrow();
        for (int z = box.min().z(); z <= box.max().z(); z++) {
            for (int y = box.min().y(); y <= box.max().y(); y++) {
                for (int x = box.min().x(); x <= box.max().x(); x++) {
                    if (!vessels.isOpen(x, y, z)
                            && lumen.centre(new Cell(x, y, z)).distance(centre) <= radius) {
                        copy(x, y, z, vessels);
                    }
                }
            }
        }
    }

    private void copy(int x, int y, int z, GridBuilder vessels) {
        if (centred.isOpen(x, y, z)) {
            vessels.open(x, y, z);
        }
        if (centred.isOpen(x, y, z) || centred.type(x, y, z) != 0) {
            vessels.weight(x, y, z, centred.weight(x, y, z)).type(x, y, z, centred.type(x, y, z));
        }
    }
}
