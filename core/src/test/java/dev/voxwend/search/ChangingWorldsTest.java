package dev.voxwend.search;

import static dev.voxwend.search.Worlds.MINECRAFT;
import static dev.voxwend.search.Worlds.ORIGIN;
import static dev.voxwend.search.Worlds.both;
import static dev.voxwend.search.Worlds.helped;
import static dev.voxwend.search.Worlds.openCell;
import static dev.voxwend.search.Worlds.plain;
import static dev.voxwend.search.Worlds.to;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.voxwend.generate.Mazes;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.grid.LazyWorld;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ChangingWorldsTest {
    private static final Box FIELD = Box.between(ORIGIN, new Cell(47, 31, 0));

    @Test
    void aSlicedSearchDoesNotGoThroughACellThatBecameDear() {
        AtomicBoolean dear = new AtomicBoolean();
        LazyWorld world = LazyWorld.builder(FIELD, chunk -> {
                    if (dear.get() && chunk.bounds().contains(5, 0, 0)) {
                        chunk.weight(5, 0, 0, 1000);
                    }
                })
                .weightsBetween(1, 1000)
                .build();
        for (Solver solver : both(world.grid(), Movement.neighbours(26))) {
            dear.set(false);
            world.invalidate(FIELD);
            Search search = solver.begin(to(30, 0, 0));
            assertThat(search.advance(28)).isEmpty();
            dear.set(true);
            world.invalidate(Box.between(new Cell(5, 0, 0), new Cell(5, 0, 0)));
            assertThat(search.advance(Long.MAX_VALUE)
                            .flatMap(Result::route)
                            .orElseThrow()
                            .cost())
                    .isCloseTo(28 + 2 * Math.sqrt(2), within(1e-9));
        }
    }

    @Test
    void anEditThatIsNotYetInvalidatedMakesNoSearchThrow() {
        AtomicBoolean walled = new AtomicBoolean();
        Box wall = Box.between(new Cell(3, 0, 0), new Cell(3, 30, 0));
        LazyWorld world = LazyWorld.builder(FIELD, chunk -> {
                    if (walled.get()) {
                        chunk.block(wall);
                    }
                })
                .maxChunks(1)
                .build();
        for (Solver solver : both(world.grid(), Movement.faces())) {
            walled.set(false);
            world.invalidate(FIELD);
            Search search = solver.begin(to(40, 0, 0));
            assertThat(search.advance(30)).isEmpty();
            walled.set(true);
            assertThat(search.advance(Long.MAX_VALUE).map(Result::status)).contains(Status.FOUND);
        }
    }

    @Test
    void editsElsewhereCostNoLoadAndNoRestart() {
        Box far = Box.between(new Cell(9000, 0, 0), new Cell(9000, 0, 0));
        List<Box> loaded = new ArrayList<>();
        AtomicReference<LazyWorld> world = new AtomicReference<>();
        world.set(LazyWorld.builder(MINECRAFT, chunk -> {
                    loaded.add(chunk.block(MINECRAFT)
                            .open(FIELD)
                            .open(Box.between(new Cell(0, 0, 2), new Cell(0, 0, 2)))
                            .bounds());
                    world.get().invalidate(far);
                })
                .build());
        Solver solver = plain(world.get().grid(), Movement.faces());
        for (int i = 0; i < 2; i++) {
            Result result = solver.solve(to(0, 0, 2));
            assertThat(result.reason()).isEqualTo(Reason.NO_ROUTE);
            assertThat(result.expanded()).isEqualTo(FIELD.cellCount());
        }
        assertThat(loaded).doesNotHaveDuplicates();
    }

    @Test
    void aCropHasNoFloorThatItsWorldLacks() {
        // Two towers with air between them, and a crop that begins at their tops.
        Grid world = LazyWorld.builder(
                        MINECRAFT,
                        chunk -> chunk.block(Box.between(new Cell(0, -64, 0), new Cell(0, 9, 0)))
                                .block(Box.between(new Cell(5, -64, 0), new Cell(5, 9, 0))))
                .build()
                .grid();
        Grid crop = world.crop(Box.between(new Cell(-2, 10, -2), new Cell(7, 14, 2)));
        DistanceField field =
                helped(crop, Movement.faces().withWalking(Axis.Y, 1, 3)).distancesTo(List.of(new Cell(0, 10, 0)));
        assertThat(field.distance(0, 10, 0)).isZero();
        assertThat(field.distance(1, 10, 0)).isInfinite();
        assertThat(field.distance(5, 10, 0)).isInfinite();
    }

    @Test
    void theBestRouteSoFarGrowsTowardTheGoal() {
        Grid grid = LazyWorld.builder(FIELD, chunk -> {}).build().grid();
        Solver solver = helped(grid, Movement.faces());
        assertThatThrownBy(solver.begin(to(40, 0, 0))::bestSoFar).hasMessageContaining("withPartialRoute");
        Search search = solver.begin(to(40, 0, 0).withPartialRoute());
        assertThat(search.bestSoFar().map(Route::end)).contains(ORIGIN);
        search.advance(11);
        assertThat(search.bestSoFar().map(Route::end)).contains(new Cell(10, 0, 0));
        search.advance(99);
        assertThat(search.bestSoFar().map(Route::steps)).contains(40);
    }

    /** Each state of the world is kept, so that a result can be held to those that it may have seen. */
    @Test
    void withEditsFromAnotherThreadEveryAnswerIsRightForAWorldThatStood() {
        Random random = new Random(15);
        List<Grid> states = new CopyOnWriteArrayList<>(
                List.of(Mazes.random(Box.sized(48, 32, 1), 0.3, 15).grid()));
        Object game = new Object();
        LazyWorld world = LazyWorld.builder(FIELD, chunk -> {
                    synchronized (game) {
                        Box box = chunk.bounds();
                        for (int y = box.min().y(); y <= box.max().y(); y++) {
                            chunk.setOpenBits(
                                    box.min().x(),
                                    y,
                                    0,
                                    states.get(states.size() - 1)
                                            .openBits(box.min().x(), y, 0));
                        }
                    }
                })
                .maxChunks(3)
                .build();
        ExecutorService pool = Executors.newFixedThreadPool(2);
        // The searches wake the editor, so that edits fall within them however the threads are scheduled.
        Semaphore due = new Semaphore(0);
        AtomicInteger cells = new AtomicInteger();
        SearchListener waker = (x, y, z) -> {
            if (cells.incrementAndGet() % 150 == 0) {
                due.release();
                LockSupport.parkNanos(50_000);
            }
        };
        CompletableFuture<Void> editor = new CompletableFuture<>();
        Thread thread = new Thread(() -> {
            for (Random dice = new Random(16); !editor.isDone(); due.acquireUninterruptibly()) {
                Cell cell = new Cell(dice.nextInt(48), dice.nextInt(32), 0);
                synchronized (game) {
                    Box spot = Box.between(cell, cell);
                    GridBuilder next = states.get(states.size() - 1).toBuilder();
                    states.add((dice.nextInt(10) < 3 ? next.block(spot) : next.open(spot)).build());
                    world.invalidate(spot);
                }
            }
        });
        thread.start();
        Planner planner = Planner.pooled(() -> helped(world.grid(), Movement.faces()), 2, pool);
        int disturbed = 0;
        for (int i = 0; i < 150; i++) {
            int first;
            synchronized (game) {
                first = states.size() - 1;
            }
            Cell start = openCell(states.get(first), random);
            Cell goal = openCell(states.get(first), random);
            Result result = planner.submit(Query.between(start, goal).withListener(waker))
                    .join();
            List<Grid> stood = List.copyOf(states).stream().skip(first).toList();
            assertThat(stood.stream().anyMatch(state -> holds(result, start, goal, state)))
                    .as("%s from %s to %s", result, start, goal)
                    .isTrue();
            disturbed += stood.size() > 1 && result.status() == Status.FOUND ? 1 : 0;
        }
        editor.complete(null);
        due.release();
        pool.shutdown();
        assertThat(disturbed).isGreaterThan(5);
    }

    private static boolean holds(Result result, Cell start, Cell goal, Grid state) {
        Double shortest = state.isOpen(start)
                ? Worlds.costsFrom(List.of(start), Moves.on(state, Movement.faces()))
                        .get(goal)
                : null;
        return result.route()
                .map(route -> (result.worldChanged() || Objects.equals(shortest, route.cost()))
                        && route.cells().stream().allMatch(state::isOpen))
                .orElse(result.worldChanged() || shortest == null);
    }
}
