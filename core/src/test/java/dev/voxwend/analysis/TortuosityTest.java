package dev.voxwend.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TortuosityTest {
    /** Three cells square, with one inlet in a corner: the outlets are 2, 3 and 4 face moves away. */
    private static final Grid FUNNEL =
            Grid.builder(3, 1, 3).block(1, 0, 0).block(2, 0, 0).build();

    @Test
    void givesTheSpreadOverTheOutletCells() {
        Tortuosity funnel = along(Axis.Z, FUNNEL, Movement.faces());
        assertThat(funnel.least()).hasValue(1);
        assertThat(funnel.greatest()).hasValue(2);
        assertThat(funnel.deviation()).hasValueCloseTo(Math.sqrt(2.0 / 3) / 2, within(1e-12));
        assertThat(along(Axis.Z, Grid.builder(3, 3, 3).build(), Movement.faces())
                        .deviation())
                .hasValue(0);
        assertThat(along(Axis.Z, Grid.builder(1, 1, 3).block(0, 0, 1).build(), Movement.faces())
                        .deviation())
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Axis.class)
    void isExactlyOneInAnOpenBox(Axis axis) {
        Grid open =
                Grid.builder(Box.between(new Cell(-2, 5, 1), new Cell(2, 8, 6))).build();
        for (int moves : new int[] {6, 18, 26}) {
            assertThat(along(axis, open, Movement.neighbours(moves)).value()).hasValue(1);
        }
        assertThat(along(axis, open, Movement.faces().withSpacing(2, 0.5, 40)).value())
                .hasValue(1);
        assertThat(along(axis, open, Movement.faces().withAgent(2, 3, 2)).value())
                .hasValue(1);
    }

    @Test
    void isTheMeanOverTheOutlets() {
        Tortuosity result = along(Axis.Z, FUNNEL, Movement.faces());
        assertThat(result.value()).hasValue(1.5);
        assertThat(result.straightDistance()).isEqualTo(2);
        assertThat(result.porosity()).isEqualTo(7.0 / 9);
        assertThat(result.inletCells()).isOne();
        assertThat(result.outletCells()).isEqualTo(3);
    }

    @Test
    void countsSpacingInBothDistancesAndWeightsInOne() {
        assertThat(along(Axis.Z, FUNNEL, Movement.faces().withSpacing(1, 1, 2)).value())
                .hasValue(1.25);
        Grid heavy = Grid.builder(1, 1, 3).weight(0, 0, 1, 4).build();
        assertThat(along(Axis.Z, heavy, Movement.faces()).value()).hasValue(2.5);
    }

    @Test
    void leavesOutOutletsThatNoRouteReaches() {
        Tortuosity result =
                along(Axis.Z, FUNNEL.toBuilder().block(2, 0, 1).block(1, 0, 2).build(), Movement.faces());
        assertThat(result.value()).hasValue(1);
        assertThat(result.outletCells()).isEqualTo(2);
        assertThat(result.reachedCells()).isOne();
    }

    @Test
    void hasNoValueIfAnySliceIsBlocked() {
        for (int z = 0; z < 3; z++) {
            Tortuosity result =
                    along(Axis.Z, Grid.builder(1, 1, 3).block(0, 0, z).build(), Movement.faces());
            assertThat(result.percolates()).isFalse();
            assertThat(result.value()).isEmpty();
        }
    }

    @Test
    void refusesAnAxisOfOneSlice() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> along(Axis.Y, FUNNEL, Movement.faces()))
                .withMessageContaining("along y needs at least 2 slices");
    }

    private static Tortuosity along(Axis axis, Grid grid, Movement movement) {
        return Tortuosity.along(axis, new FieldsOnly().create(grid, movement));
    }
}
