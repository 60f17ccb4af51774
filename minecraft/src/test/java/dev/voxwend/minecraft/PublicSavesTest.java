package dev.voxwend.minecraft;

import static dev.voxwend.move.StepKind.DOOR;
import static dev.voxwend.move.StepKind.LADDER;
import static dev.voxwend.move.StepKind.WALK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import dev.voxwend.search.Route;
import dev.voxwend.search.Solvers;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Saves that the game wrote, from PrismarineJS's tests. */
class PublicSavesTest {
    private static final ReadOptions STRICT = ReadOptions.defaults().withWarnings(warning -> {
        throw new AssertionError(warning);
    });

    @ParameterizedTest
    @CsvSource({
        "1.16/r.0.-1.mca, coal_ore, 58994",
        "1.16/r.0.-1.mca, water, 6941",
        "1.19.4/r.0.0.mca, coal_ore, 12305",
        "1.19.4/r.0.0.mca, water, 205414"
    })
    void blocksAreCountedAsAnotherReaderCountsThem(String file, String block, long count) throws IOException {
        Problem problem = Saves.read(Saves.publicFile(file), STRICT.withOpenNames(Set.of(block)));
        assertThat(problem.grid().countOpen()).isEqualTo(count);
    }

    @Test
    void aPlayerOpensTheHousesDoorAndClimbsItsLadder() throws IOException {
        Problem house = Saves.read(Saves.publicFile("smallhouse1.schem"), STRICT);
        Cell outside = new Cell(10, 1, 4);
        Cell inside = new Cell(10, 1, 6);
        assertThat(walk(house, true, outside, inside).orElseThrow().kinds()).containsExactly(WALK, DOOR);
        assertThat(walk(house, false, outside, inside).map(Route::steps)).isNotEqualTo(Optional.of(2));
        // The other door stands open.
        assertThat(walk(house, false, new Cell(10, 1, 16), new Cell(10, 1, 11)).map(Route::steps))
                .contains(5);
        assertThat(walk(house, true, new Cell(10, 13, 14), new Cell(10, 16, 14))
                        .orElseThrow()
                        .kinds())
                .containsExactly(LADDER, LADDER, LADDER);
    }

    private static Optional<Route> walk(Problem problem, boolean doors, Cell from, Cell to) {
        Movement player = problem.movement()
                .withNeighbours(26)
                .withAgent(1, 2, 1)
                .withWalking(Axis.Y, 1, 3)
                .withDoors(doors);
        return Solvers.load()
                .named("auto")
                .create(problem.grid(), player)
                .solve(Query.between(from, to))
                .route();
    }
}
