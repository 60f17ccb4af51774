package dev.voxwend.search;

import static dev.voxwend.search.Worlds.MINECRAFT;
import static dev.voxwend.search.Worlds.ORIGIN;
import static dev.voxwend.search.Worlds.both;
import static dev.voxwend.search.Worlds.helped;
import static dev.voxwend.search.Worlds.solid;
import static dev.voxwend.search.Worlds.to;
import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.LazyWorld;
import dev.voxwend.move.Movement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class EndlessWorldsTest {
    private static final Box ENDLESS_WALL = Box.between(new Cell(5, -64, -30_000_000), new Cell(5, 320, 30_000_000));

    private final Grid divided = LazyWorld.builder(MINECRAFT, solid(ENDLESS_WALL))
            .maxChunks(64)
            .build()
            .grid();

    @Test
    void onlyChunksNearTheSearchAreLoadedEvenAtTheWorldsEdge() {
        List<Box> loaded = new ArrayList<>();
        Box ground = Box.between(MINECRAFT.min(), new Cell(30_000_000, 67, 30_000_000));
        LazyWorld world = LazyWorld.builder(
                        MINECRAFT, chunk -> loaded.add(chunk.block(ground).bounds()))
                .build();
        Solver solver =
                helped(world.grid(), Movement.neighbours(26).withAgent(1, 2, 1).withWalking(Axis.Y, 1, 3));

        Result result = solver.solve(
                Query.between(new Cell(30_000_000, 68, -29_999_990), new Cell(29_999_950, 68, -29_999_990)));

        assertThat(result.route().map(Route::cost)).contains(50.0);
        assertThat(loaded).doesNotHaveDuplicates().hasSize(5);
    }

    @Test
    void anotherThreadCanCancelOrInterrupt() throws InterruptedException {
        for (Solver solver : both(divided, Movement.faces())) {
            for (boolean byInterrupt : new boolean[] {false, true}) {
                AtomicBoolean cancelled = new AtomicBoolean();
                CountDownLatch underWay = new CountDownLatch(1000);
                CompletableFuture<Result> result = new CompletableFuture<>();
                Query query =
                        to(9, 0, 0).withCancellation(cancelled::get).withListener((x, y, z) -> underWay.countDown());
                Thread searcher = new Thread(() -> result.complete(solver.solve(query)));
                searcher.start();
                underWay.await();
                if (byInterrupt) {
                    searcher.interrupt();
                } else {
                    cancelled.set(true);
                }
                assertThat(result.join().status()).isEqualTo(Status.STOPPED);
                assertThat(result.join().reason()).isEqualTo(Reason.CANCELLED);
            }
        }
    }

    @Test
    void aStoppedSearchLeadsUpToTheWall() {
        Query query = to(9, 0, 0).withMaxExpanded(5000).withPartialRoute();
        Route route =
                helped(divided, Movement.faces()).solve(query).partialRoute().orElseThrow();
        assertThat(route.end()).isEqualTo(new Cell(4, 0, 0));
        assertThat(route.cost()).isEqualTo(4);
    }

    @Test
    void aWallBuiltDuringASlicedSearchIsWalkedAround() {
        AtomicBoolean built = new AtomicBoolean();
        Box wall = Box.between(new Cell(2, 0, 0), new Cell(2, 0, 0));
        LazyWorld world = LazyWorld.builder(MINECRAFT, chunk -> {
                    if (built.get()) {
                        chunk.block(wall);
                    }
                })
                .build();
        Search search = helped(world.grid(), Movement.faces()).begin(to(10, 0, 0));
        assertThat(search.advance(6)).isEmpty();

        built.set(true);
        world.invalidate(wall);

        Route route = search.advance(Long.MAX_VALUE).flatMap(Result::route).orElseThrow();
        assertThat(route.cells()).startsWith(ORIGIN).doesNotContain(wall.min()).hasSize(13);
    }

    @Test
    void aDoorOpenedDuringASlicedSearchIsFoundAndEndlessChangeIsNotCalledUnreachable() {
        AtomicBoolean opened = new AtomicBoolean();
        AtomicInteger edits = new AtomicInteger();
        Box door = Box.between(new Cell(-1, 0, 0), new Cell(-1, 0, 0));
        LazyWorld world = LazyWorld.builder(MINECRAFT, chunk -> {
                    chunk.block(Box.between(new Cell(-1, -1, -1), new Cell(9, 1, 1)))
                            .open(Box.between(ORIGIN, new Cell(8, 0, 0)));
                    if (opened.get()) {
                        chunk.open(door);
                    }
                    if (chunk.bounds().contains(door.min())) {
                        chunk.type(-1, 0, 0, edits.get() % 256);
                    }
                })
                .build();
        for (Solver solver : both(world.grid(), Movement.faces())) {
            opened.set(false);
            world.invalidate(door);
            Search undisturbed = solver.begin(to(-2, 0, 0));
            while (undisturbed.advance(2).isEmpty()) {
                world.invalidate(door);
            }
            assertThat(undisturbed.cancel().reason()).isEqualTo(Reason.NO_ROUTE);

            Search restless = solver.begin(to(-2, 0, 0));
            while (restless.advance(2).isEmpty()) {
                edits.incrementAndGet();
                world.invalidate(door);
            }
            assertThat(restless.cancel().worldChanged()).isTrue();

            Search search = solver.begin(to(-2, 0, 0));
            assertThat(search.advance(3)).isEmpty();
            opened.set(true);
            world.invalidate(door);
            assertThat(search.advance(Long.MAX_VALUE).flatMap(Result::route).map(Route::steps))
                    .contains(2);
        }
    }
}
