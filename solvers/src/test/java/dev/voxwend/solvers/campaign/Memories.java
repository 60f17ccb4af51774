package dev.voxwend.solvers.campaign;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Meaning;
import dev.voxwend.move.Movement;
import dev.voxwend.move.StateRule;
import dev.voxwend.search.Query;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** One, two or now and then three rules with a memory, chosen at random, and a world furnished for them. */
final class Memories {
    static final String KEYS = "pqr";
    static final String LOCKS = "tuv";
    static final int NONE = -1;

    private static final char WATER = 'x';

    final World world;

    /** The movement without these rules. */
    Movement bare;

    boolean keys;
    int breaks;
    double breakCost;
    double turnCost;
    int maxTurns = NONE;
    int breath = NONE;
    List<Cell> via = List.of();
    boolean anyOrder;
    boolean fewestTurns;

    /** The length of a patrol's round, or 0 for none. */
    int period;

    /** How many steps a full tank lasts, or 0 for no tank. */
    int tank;

    /** The search between places takes only keys and waypoints, and the estimate by tolls is for broken walls. */
    Memories(Reference reference, Request request, String method) {
        Dice dice = new Dice(request.memory, 0);
        world = reference.world.copy();
        bare = reference.bare;
        boolean mindingFewCells = method.startsWith("states-places");
        if (mindingFewCells) {
            addKeys(dice);
        } else if (method.equals(StatesCheck.WALLS)) {
            addBreaks(dice);
            return;
        }
        for (int rules = mindingFewCells ? dice.below(2) : dice.of(1, 1, 2, 2, 2, 3); rules > 0; rules--) {
            switch (mindingFewCells ? 8 : dice.below(9)) {
                case 0 -> addKeys(dice);
                case 1 -> addBreaks(dice);
                case 2 -> turnCost = dice.of(0.25, 1, 2, 50);
                case 3 -> maxTurns = dice.of(0, 1, 2, 3, 6);
                case 4 -> addWater(dice);
                case 5 -> period = dice.between(1, 4);
                case 6 -> tank = dice.between(1, 8);
                default -> addWaypoints(dice, reference, request);
            }
        }
        // Ties are beyond doubt only where every cost is a small sum of a few lengths.
        fewestTurns = !mindingFewCells
                && dice.chance(0.3)
                && !request.partial
                && !bare.hasSpacing()
                && bare.legend().isEmpty()
                && world.links.isEmpty()
                && world.rules.isEmpty()
                && Arrays.stream(world.weights).allMatch(weight -> weight == 1);
    }

    private void addKeys(Dice dice) {
        keys = true;
        scatter(dice, KEYS, dice.of(0.01, 0.05));
        scatter(dice, LOCKS, dice.of(0.01, 0.1, 0.4));
    }

    private void addBreaks(Dice dice) {
        if (bare.up().isEmpty() && !bare.hasLargeAgent()) {
            breaks = dice.of(1, 1, 2, 5);
            breakCost = dice.of(0, 0, 0.5, 3);
        }
    }

    private void addWater(Dice dice) {
        breath = dice.of(0, 1, 2, 4);
        scatter(dice, String.valueOf(WATER), dice.of(0.3, 0.6, 0.85));
        bare = bare.withLegend(bare.legend().with(World.type(WATER), Meaning.WATER))
                .withSwimming(true);
    }

    private void addWaypoints(Dice dice, Reference reference, Request request) {
        if (!request.partial) {
            via = new RandomRequests(dice, reference).usableCells(dice.between(1, 4));
            anyOrder = dice.chance(0.5);
        }
    }

    private void scatter(Dice dice, String letters, double share) {
        for (int i = 0; i < world.cells.length; i++) {
            if (world.cells[i] == World.OPEN && dice.chance(share)) {
                world.cells[i] = letters.charAt(dice.below(letters.length()));
            }
        }
    }

    /** Returns a number from 0 to 7 that a patrol or a tank goes by, for a cell of the world at some time. */
    static int chance(Cell cell, long time) {
        return new SplittableRandom(((cell.x() * 1009L + cell.y()) * 1009 + cell.z()) * 16 + time).nextInt(8);
    }

    Movement movement() {
        Movement movement = world.complete(bare).withBreaks(breaks, breakCost).withTurnCost(turnCost);
        for (int i = 0; keys && i < KEYS.length(); i++) {
            movement = movement.withKey(World.type(KEYS.charAt(i)), World.type(LOCKS.charAt(i)));
        }
        movement = maxTurns == NONE ? movement : movement.withMaxTurns(maxTurns);
        movement = breath == NONE ? movement : movement.withBreath(breath);
        movement = period == 0 ? movement : movement.withStateRule(new Patrol());
        return tank == 0 ? movement : movement.withStateRule(new Tank());
    }

    Query complete(Query query) {
        Query through = anyOrder ? query.withViaInAnyOrder(world.toGrid(via)) : query.withVia(world.toGrid(via));
        return fewestTurns ? through.withFewestTurns() : through;
    }

    @Override
    public String toString() {
        return movement().stateRules()
                + (via.isEmpty() ? "" : (anyOrder ? " via any of " : " via ") + via)
                + (fewestTurns ? " with the fewest turns" : "");
    }

    /** Forbids and prices cells by the time, allows waiting, and lets a route end only as a round begins. */
    private final class Patrol implements StateRule {
        @Override
        public long next(Grid grid, Cell from, long time, Cell to) {
            return chance(world.fromGrid(to), time) < 2 ? FORBIDDEN : (time + 1) % period;
        }

        @Override
        public double extraCost(Grid grid, Cell from, long time, Cell to) {
            return chance(world.fromGrid(to), time) == 2 ? 1.5 : 0;
        }

        @Override
        public boolean mayEnd(Grid grid, Cell at, long time) {
            return time == 0;
        }

        @Override
        public double waitCost() {
            return 0.75;
        }

        @Override
        public String name() {
            return "time";
        }
    }

    /** Burns fuel with each step and fills up here and there. More fuel is always as good. */
    private final class Tank implements StateRule {
        @Override
        public long start(Grid grid, Cell at) {
            return tank;
        }

        @Override
        public long next(Grid grid, Cell from, long fuel, Cell to) {
            return fuel == 0 ? FORBIDDEN : chance(world.fromGrid(to), 0) == 7 ? tank : fuel - 1;
        }

        @Override
        public boolean dominates(long fuel, long other) {
            return fuel >= other;
        }

        @Override
        public String name() {
            return "fuel";
        }
    }
}
