package dev.voxwend.solvers.campaign;

import dev.voxwend.grid.Cell;
import dev.voxwend.move.Ability;
import dev.voxwend.move.Corners;
import dev.voxwend.move.Movement;
import dev.voxwend.move.WeightRule;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Makes the case of one round of a campaign, from the seed and the round's number alone. */
final class RandomCases {
    final Reference reference;
    final List<Request> requests = new ArrayList<>();

    private final Dice dice;
    private final World world;
    private final Movement movement;

    /** The tuned methods take only plain rules, so those get half of the rounds. */
    RandomCases(long seed, long round, int mostCells) {
        this(seed, round, mostCells, 0, 0, 0, 0.15, 0.3, 0.5);
    }

    /** Takes, to choose from, the rough chance that each further rule is used. */
    RandomCases(long seed, long round, int mostCells, double... chancesOfExtras) {
        dice = new Dice(seed, round);
        double extras = dice.of(chancesOfExtras);
        movement = movement(extras);
        double cells = roughCells(extras);
        world = RandomWorlds.next(
                dice, movement, (int) Math.min(cells, extras == 0 ? mostCells : mostCells / 5), extras);
        if (dice.chance(0.8 * extras) && cells < 2e4) {
            addLinks();
        }
        for (int i = 0; i < 2 && dice.chance(0.6 * extras) && cells < 2e4; i++) {
            List<Cell> offsets =
                    Stream.generate(this::offset).limit(dice.of(0, 1, 4)).toList();
            world.rule(new SampleRule(dice.below(1000), dice.of(1, 1, 0.5, 0.01, 0), offsets));
        }
        reference = new Reference(world, movement);
        RandomRequests asker = new RandomRequests(dice, reference);
        for (int sets = cells > 2e4 ? 1 : 3; sets > 0; sets--) {
            requests.addAll(asker.next(cells > 2e4 ? 6 : 12));
        }
        requests.forEach(request -> request.memory(dice.between(1, 1_000_000)));
    }

    Case asCase() {
        return new Case(world, movement, requests);
    }

    private double roughCells(double extras) {
        if (dice.chance(0.01) && movement.up().isEmpty() && !movement.hasLargeAgent()) {
            return dice.magnitude(2e4, movement.neighbourCount() == 6 ? 4e5 : 1e5);
        }
        return dice.chance(0.2) ? dice.magnitude(1, 300) : dice.magnitude(300, extras == 0 ? 12_000 : 2500);
    }

    private Movement movement(double extras) {
        Movement rules = Movement.neighbours(extras == 0 ? dice.of(6, 6, 6, 6, 18, 26, 26) : dice.of(6, 18, 26));
        if (dice.chance(extras)) {
            rules = rules.withCorners(Corners.CUT);
        }
        if (dice.chance(Math.max(extras, 0.1))) {
            double x = spacing();
            rules = extras == 0 || dice.chance(0.4)
                    ? rules.withSpacing(x, x, x)
                    : rules.withSpacing(x, dice.chance(0.5) ? x : spacing(), spacing());
        }
        if (dice.chance(extras)) {
            rules = rules.withWeightRule(WeightRule.MEAN);
        }
        if (dice.chance(0.7 * extras)) {
            // A body of about 64 cells no longer fits one word together with its neighbours.
            int wide = dice.chance(0.08) ? dice.between(62, 67) : dice.of(1, 1, 2, 2, 3, 4);
            rules = rules.withAgent(wide, dice.of(1, 1, 2, 3), dice.of(1, 1, 2, 3));
        }
        boolean walks = dice.chance(1.3 * extras + (extras > 0 ? 0.15 : 0));
        boolean inGame = dice.chance(walks ? 0.65 : extras);
        if (walks) {
            rules = rules.withWalking(dice.axis(), dice.of(0, 1, 1, 1, 2, 5), dice.of(0, 1, 2, 3, 3, 20))
                    .withJump(inGame ? dice.of(0, 0, 1, 2, 4) : 0)
                    .withFallCost(inGame ? dice.of(0, 0, 0.3, 10) : 0);
        }
        if (inGame && dice.chance(0.9)) {
            boolean shaped = dice.chance(0.6);
            rules = rules.withLegend(Furnishings.legend(dice, shaped))
                    .withSwimming(dice.chance(0.7))
                    .withDoors(dice.chance(0.7));
            rules = shaped ? withTrueBody(rules) : rules;
        }
        if (dice.chance(extras / 2)) {
            rules = rules.withCorners(Corners.GRAZE);
        }
        return rules.withUnitCost(dice.chance(extras / 2));
    }

    /** Measures lean toward those at which a rule turns: half a cell, a whole one, and one either side. */
    private Movement withTrueBody(Movement whole) {
        Movement rules = whole;
        for (Ability ability : Ability.values()) {
            rules = rules.withAbility(ability, dice.chance(ability == Ability.PASS_PANELS ? 0.85 : 0.65));
        }
        if (rules.up().isEmpty() || dice.chance(0.2)) {
            return rules;
        }
        // Panels and stairs mean most to a body one cell wide.
        rules = dice.chance(0.5) ? rules.withAgent(1, 1, 1) : rules;
        int jump = dice.of(20, 20, 16, 24, 7, 8, 15, 23, 25, dice.between(0, 50));
        return rules.withHeights(
                dice.of(29, 32, 12, 15, 16, 17, 8, 24, dice.between(1, 50)),
                Math.min(jump, dice.of(0, 7, 8, 9, 9, 16)),
                jump);
    }

    /** Some links are free, some cost about what walking does, and some go on from where another ends. */
    private void addLinks() {
        Reference unlinked = new Reference(world, movement);
        RandomRequests places = new RandomRequests(dice, unlinked);
        Cell to = places.usableCells(1).get(0);
        for (int count = dice.of(1, 1, 2, 5, 20, 300); count > 0; count--) {
            Cell from = dice.chance(0.3) ? to : places.usableCells(1).get(0);
            to = dice.chance(0.2) ? places.near(from) : places.usableCells(1).get(0);
            double cost = dice.of(
                    0,
                    0,
                    1,
                    1,
                    0.3,
                    dice.magnitude(1e-99, 1e99),
                    dice.between(0.0, 1.5) * unlinked.moves.cells.length(from, to));
            world.link(from.x(), from.y(), from.z(), to.x(), to.y(), to.z(), cost);
            if (dice.chance(0.2)) {
                world.link(to.x(), to.y(), to.z(), from.x(), from.y(), from.z(), cost);
            }
        }
    }

    private Cell offset() {
        Cell offset =
                new Cell(dice.of(-2, -1, 0, 0, 1, 3, 17, -64), dice.of(-2, -1, 0, 0, 1), dice.of(-1, 0, 0, 0, 1, 2));
        return offset.equals(new Cell(0, 0, 0)) ? offset() : offset;
    }

    private double spacing() {
        return dice.chance(0.15)
                ? dice.of(1e-50, 1e-17, 1e-8, 1e8, 1e50)
                : dice.of(0.1, 0.3, 1, 2, 40, dice.magnitude(0.1, 10));
    }
}
