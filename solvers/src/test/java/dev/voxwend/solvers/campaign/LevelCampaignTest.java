package dev.voxwend.solvers.campaign;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.voxwend.grid.Axis;
import dev.voxwend.move.Movement;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Few of the campaign's worlds have exact any-angle routes that bend, so these rounds are all on one level with walls. */
class LevelCampaignTest {
    private static final int ROUNDS = Integer.getInteger("voxwend.rounds", 25);
    private static final long SEED = Long.getLong("voxwend.seed", 29);

    @ParameterizedTest
    @ValueSource(strings = {"any-angle", "any-angle-index"})
    void routesAreTheShortestOverAllPairsOfCells(String name) {
        Method method = Method.named(name);
        Tally tally = new Tally();
        for (int round = 0; round < ROUNDS; round++) {
            Case tried = level(new Dice(SEED, round));
            try {
                new Referee(tried, tally).check(method);
            } catch (AssertionError | RuntimeException failure) {
                fail("round " + round + "\n" + Campaign.shrunk(tried, method, failure), failure);
            }
        }
        assertTrue(tally.solves() > 10L * ROUNDS, "too few requests were taken");
    }

    private static Case level(Dice dice) {
        Movement movement = Movement.neighbours(dice.of(6, 26, 26, 26));
        if (dice.chance(0.2)) {
            movement = movement.withAgent(dice.of(1, 2, 3), dice.of(1, 2), dice.of(1, 1, 2));
        }
        if (dice.chance(0.25)) {
            movement = movement.withSpacing(dice.of(0.1, 1, 3), dice.of(1e-17, 1e-8, 0.07, 0.3, 1, 15, 1e8), 1);
        }
        // The wide ones cross the ends of words.
        int width = dice.of(dice.between(4, 30), dice.between(4, 30), dice.between(62, 66), dice.between(127, 135));
        int depth = dice.between(3, Math.min(30, 800 / width));
        World world = new World(width, depth, movement.agentSize(Axis.Z));
        world.origin(dice.of(0, -70, 1000), dice.of(0, -3), dice.of(0, 5));
        Walls walls = new Walls(world, dice);
        if (dice.chance(0.2)) {
            walls.maze(dice.of(0.1, 0.4, 0.7));
        } else {
            walls.scatter(dice.of(0.01, 0.03, 0.1, 0.2, 0.3) / (movement.hasLargeAgent() ? 4 : 1));
        }
        for (int slabs = dice.of(0, 0, 2, 6); slabs > 0; slabs--) {
            walls.slab();
        }
        RandomRequests asker = new RandomRequests(dice, new Reference(world, movement));
        List<Request> requests = new ArrayList<>(asker.next(20));
        requests.addAll(asker.next(20));
        return new Case(world, movement, requests);
    }
}
