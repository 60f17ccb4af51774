package dev.voxwend.solvers;

import static dev.voxwend.solvers.Fixtures.ORIGIN;
import static dev.voxwend.solvers.Fixtures.solver;
import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Legend;
import dev.voxwend.move.Meaning;
import dev.voxwend.move.Movement;
import dev.voxwend.search.DistanceField;
import dev.voxwend.search.Solver;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Fields with breath in two tunnels that the campaign seldom makes. */
class BreathFieldTest {
    private static final int WATER = 1;
    private static final Movement SWIMMER = Movement.faces()
            .withLegend(Legend.empty().with(WATER, Meaning.WATER))
            .withSwimming(true);

    @Test
    void aRepairSeesAnEditThatJoinsTwoDives() {
        Cell pocket = new Cell(3, 0, 0);
        GridBuilder tunnel = Grid.builder(7, 1, 1);
        IntStream.of(1, 2, 4, 5).forEach(x -> tunnel.type(x, 0, 0, WATER));
        Movement diver = SWIMMER.withBreath(3);
        Solver before = solver("auto", tunnel.build(), diver);
        Solver after = solver("auto", tunnel.type(3, 0, 0, WATER).build(), diver);
        DistanceField cut = after.repair(before.distancesFrom(List.of(ORIGIN)), Box.between(pocket, pocket));
        assertThat(cut.distance(pocket)).isEqualTo(3);
        assertThat(cut.distance(4, 0, 0)).isInfinite();
        assertThat(before.repair(cut, Box.between(pocket, pocket)).distance(6, 0, 0))
                .isEqualTo(6);
    }

    @Test
    void onlyARouteCanTurnAsideForAir() {
        GridBuilder tunnel = Grid.builder(7, 2, 1).block(Box.between(new Cell(0, 1, 0), new Cell(6, 1, 0)));
        IntStream.rangeClosed(1, 5).forEach(x -> tunnel.type(x, 0, 0, WATER));
        DistanceField field = solver("auto", tunnel.open(3, 1, 0).build(), SWIMMER.withBreath(3))
                .distancesTo(List.of(new Cell(6, 0, 0)));
        assertThat(field.distance(ORIGIN)).isEqualTo(8);
        assertThat(field.route(ORIGIN).orElseThrow().cells()).contains(new Cell(3, 1, 0));
        assertThat(field.nextStep(ORIGIN)).isEmpty();
        assertThat(field.nextStep(new Cell(3, 1, 0))).contains(new Cell(3, 0, 0));
    }
}
