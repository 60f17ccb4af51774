package dev.voxwend.solvers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.LazyWorld;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import dev.voxwend.search.Search;
import dev.voxwend.search.Solver;
import dev.voxwend.search.Solvers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Routes through waypoints, or of a shape, in a lazy world that is edited while they are searched for. */
class EditedShapesTest {
    private final List<Box> walls = new ArrayList<>();
    private final LazyWorld world = LazyWorld.builder(
                    Box.between(at(-200, -200), at(600, 200)), chunk -> walls.forEach(chunk::block))
            .build();

    @Test
    void aBrokenRouteOfTheFewestTurnsStillHasTheFewest() {
        Solver solver = Solvers.load().named("auto").create(world.grid(), Movement.faces());
        Query query = Query.between(at(0, 0), at(20, 20)).withFewestTurns();
        Result quiet = solver.solve(query);
        Search search = solver.begin(query);
        assertThat(search.advance(quiet.expanded() - 1)).isEmpty();
        Cell onRoute = quiet.route().orElseThrow().cells().get(14);
        build(Box.between(onRoute, onRoute));
        assertThat(search.advance(Long.MAX_VALUE).flatMap(Result::route).map(Route::turns))
                .contains(1);
    }

    /** A fence with gaps moves along the way in every tick, so the route that was read is broken at its end. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLongSearchEndsThoughItsRouteIsAlwaysBroken(boolean anyAngle) {
        Movement movement = Movement.neighbours(26);
        build(Box.between(at(100, -70), at(100, 70)));
        build(Box.between(at(300, -70), at(300, 70)));
        Query across = Query.between(at(0, 0), at(400, 0));
        Query query = anyAngle ? across.withAnyAngle() : across.withVia(List.of(at(200, 0)));
        Search search =
                Solvers.load().named("auto").create(world.grid(), movement).begin(query);
        Optional<Result> result = Optional.empty();
        for (int tick = 0; tick < 80 && result.isEmpty(); tick++) {
            int x = 5 + tick;
            walls.removeIf(wall -> wall.min().x() == x - 1);
            world.invalidate(Box.between(at(x - 1, -99), at(x - 1, 99)));
            for (int y = -90; y < 90; y += 6) {
                build(Box.between(at(x, y + tick % 5), at(x, y + tick % 5 + 3)));
            }
            result = search.advance(1000);
        }
        Route route = result.flatMap(Result::route).orElseThrow();
        assertThat(route.isLegalFrom(0, Moves.on(world.grid(), movement))).isTrue();
        assertThat(route.cells()).startsWith(at(0, 0)).endsWith(at(400, 0)).containsAll(query.via());
        assertThat(result.orElseThrow().expanded()).isLessThan(2 * quietCells(query, movement));
    }

    private long quietCells(Query query, Movement movement) {
        return Solvers.load()
                .named("auto")
                .create(world.grid(), movement)
                .solve(query)
                .expanded();
    }

    private void build(Box wall) {
        walls.add(wall);
        world.invalidate(wall);
    }

    private static Cell at(int x, int y) {
        return new Cell(x, y, 0);
    }
}
