package dev.voxwend.search;

import static dev.voxwend.search.Meadow.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A game unloads the land that no player is near. Only the queries that need such land may wait for it. */
@Timeout(20)
class UnloadedLandTest {
    private final Planner planner = Planner.ticked(TestSolver.HELPED);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWalkBesideUnloadedLandDoesNotWaitForIt(boolean loadsOnMainThread) {
        Meadow meadow = new Meadow(0, loadsOnMainThread, builder -> builder);
        CompletableFuture<Result> across = submit(meadow, Query.between(at(4, 8), at(24, 8)));
        play(meadow, 20);
        assertThat(across).isDone();

        meadow.ready = chunk -> chunk.min().x() < 16;
        meadow.world.invalidate(Box.between(at(16, 0), new Cell(31, 15, 15)));
        CompletableFuture<Result> beside = submit(meadow, Query.between(at(3, 8), at(6, 8)));
        across = submit(meadow, Query.between(at(4, 8), at(24, 8)));
        play(meadow, 20);
        assertThat(beside).isCompletedWithValueMatching(result -> steps(result) == 3);
        assertThat(across).isNotDone();

        meadow.ready = chunk -> true;
        meadow.build(at(16, -40), new Cell(16, 3, 9));
        play(meadow, 40);
        assertThat(across.getNow(null).route().orElseThrow().isLegalFrom(0, meadow.truth()))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMobOnUnloadedLandDoesNotHoldUpItsCrowd(boolean playerIsOnAPillar) {
        Meadow meadow = new Meadow(0, true, builder -> builder);
        meadow.ready = chunk -> chunk.min().x() < 32;
        Cell player = playerIsOnAPillar ? new Cell(8, 5, 8) : at(8, 8);
        if (playerIsOnAPillar) {
            meadow.buildPillar(at(8, 8), 5);
        }
        CompletableFuture<Result> lost = submit(meadow, Query.chase(at(playerIsOnAPillar ? 90 : 34, 8), player, 1.5));
        List<CompletableFuture<Result>> others = IntStream.range(0, 8)
                .mapToObj(z -> submit(meadow, Query.chase(at(-22, z), player, 1.5)))
                .toList();
        play(meadow, 50);
        assertThat(others).allMatch(CompletableFuture::isDone);
        assertThat(lost).isNotDone();
    }

    @Test
    void longQueriesThatWaitHoldOnlySoManySolversAndLetOthersPass() {
        Meadow meadow = new Meadow(0, true, builder -> builder);
        Box wall = meadow.build(at(24, -99), new Cell(24, 3, 99));
        meadow.ready = chunk -> Math.abs(chunk.min().z()) < 40;
        meadow.world.load(Box.between(at(-64, -64), at(64, 64)));
        meadow.runMainThread();
        int[] made = {0};
        Planner counted = Planner.ticked(
                () -> {
                    made[0]++;
                    return meadow.solver();
                },
                4);
        IntStream.range(0, 300).forEach(i -> counted.submit(Query.between(at(0, 0), at(40 + i % 20, i / 20))));
        CompletableFuture<Result> last = counted.submit(
                Query.between(at(0, 0), at(40, 0)).withMaxExpanded(1100).withSlack(0.01));
        counted.advance(Long.MAX_VALUE);
        assertThat(made[0]).isLessThan(200);
        for (int tick = 0; tick < 20 && !last.isDone(); tick++) {
            meadow.runMainThread();
            counted.advance(Long.MAX_VALUE);
        }
        assertThat(last).isDone();

        // By now all wait for a chunk that has been refused, and take none of the budget.
        for (int tick = 0; tick < 20; tick++) {
            meadow.runMainThread();
            counted.advance(Long.MAX_VALUE);
        }
        CompletableFuture<Result> passing =
                counted.submit(Query.between(at(0, 0), at(40, 0)).withMaxExpanded(1100));
        counted.advance(1200);
        assertThat(passing).isDone();

        meadow.ready = chunk -> true;
        meadow.demolish(wall);
        for (int tick = 0; tick < 50 && !counted.advance(Long.MAX_VALUE); tick++) {
            meadow.runMainThread();
        }
        assertThat(counted.advance(1)).isTrue();
    }

    @Test
    void moreWalksBesideUnloadedLandThanThereAreSolversAllArrive() {
        Meadow meadow = new Meadow(0, true, builder -> builder);
        submit(meadow, Query.between(at(4, 8), at(24, 8)));
        play(meadow, 20);
        meadow.ready = chunk -> chunk.min().x() < 16;
        meadow.world.invalidate(Box.between(at(16, 0), new Cell(31, 15, 15)));
        List<CompletableFuture<Result>> walks = IntStream.range(0, 200)
                .mapToObj(i -> submit(
                        meadow,
                        Query.between(at(3, 8), at(2 + i % 10, 2 + i / 20)).withSlack(0.1)))
                .toList();
        play(meadow, 50);
        assertThat(walks).allMatch(CompletableFuture::isDone);
    }

    @Test
    void queriesThatHaveGivenUpTheirSolversLetOthersPassAndCanBeCancelled() {
        Meadow meadow = new Meadow(0);
        int[] asked = {0};
        meadow.ready = chunk -> chunk.min().x() < 16 || asked[0]++ < 0;
        AtomicBoolean cancelled = new AtomicBoolean();
        List<CompletableFuture<Result>> lost = IntStream.range(0, 300)
                .mapToObj(i ->
                        submit(meadow, Query.between(at(8, 8), at(40 + i, 8)).withCancellation(cancelled::get)))
                .toList();
        play(meadow, 3);
        asked[0] = 0;
        CompletableFuture<Integer> askedBefore =
                submit(meadow, Query.between(at(2, 2), at(5, 5))).thenApply(result -> asked[0]);
        play(meadow, 1);
        assertThat(askedBefore.getNow(300)).isLessThan(100);
        cancelled.set(true);
        play(meadow, 3);
        assertThat(lost).allMatch(CompletableFuture::isDone);
    }

    @Test
    void aWholeSearchThatTakesUnreadyChunksForWallsNeverWaitsForTheLoadingThread() {
        Meadow meadow = new Meadow(0, true, builder -> builder);
        meadow.world.load(Box.between(at(-32, -32), at(64, 64)));
        meadow.runMainThread();
        AtomicBoolean edited = new AtomicBoolean();
        Query query = Query.between(at(3, 8), at(40, 8))
                .withUnreadyChunksAsWalls()
                .withListener((x, y, z) -> {
                    if (x == 35 && !edited.getAndSet(true)) {
                        meadow.buildPillar(at(20, 8), 3);
                    }
                });
        Route route = meadow.solver().solve(query).route().orElseThrow();
        assertThat(edited).isTrue();
        assertThat(route.isLegalFrom(0, meadow.truth())).isTrue();
    }

    private CompletableFuture<Result> submit(Meadow meadow, Query query) {
        return planner.submit(meadow.grid, Meadow.WALKER, query);
    }

    private void play(Meadow meadow, int ticks) {
        for (int tick = 0; tick < ticks && !planner.advance(Long.MAX_VALUE); tick++) {
            meadow.runMainThread();
        }
    }

    private static int steps(Result result) {
        return result.route().orElseThrow().steps();
    }
}
