package dev.voxwend.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Legend;
import dev.voxwend.move.Meaning;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClearanceTest {
    @Test
    void equalsTheLeastDistanceToEveryWall() {
        int[] widths = {1, 2, 9, 63, 64, 65, 128};
        double[] spacings = {1, 1, 0.08, 0.5, 7, 1e-50, 1e50};
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(31L * seed * seed);
            Cell min = new Cell(random.nextInt(9) - 4, random.nextInt(9) - 4, random.nextInt(9) - 4);
            int width = widths[seed % widths.length];
            int side = width > 9 ? 4 : 14;
            Box box = Box.between(
                    min, new Cell(min.x() + width - 1, min.y() + random.nextInt(side), min.z() + random.nextInt(side)));
            double share = new double[] {0, 0.003, 0.03, 0.3, 0.9}[seed % 5];
            List<Cell> walls =
                    cells(box).filter(cell -> random.nextDouble() < share).toList();
            GridBuilder grid = Grid.builder(box);
            walls.forEach(wall -> grid.block(wall.x(), wall.y(), wall.z()));
            double[] by = random.ints(3, 0, seed % 3 == 0 ? 1 : 7)
                    .mapToDouble(i -> spacings[i])
                    .toArray();
            Clearance clearance = Clearance.of(grid.build(), Movement.faces().withSpacing(by[0], by[1], by[2]));
            for (Cell cell : cells(box).toList()) {
                double least = Double.POSITIVE_INFINITY;
                for (Cell wall : walls) {
                    double x = by[0] * (wall.x() - cell.x());
                    double y = by[1] * (wall.y() - cell.y());
                    double z = by[2] * (wall.z() - cell.z());
                    least = Math.min(least, Math.sqrt(x * x + y * y + z * z));
                }
                if (clearance.at(cell) != least) {
                    assertThat(clearance.at(cell) / least)
                            .as("seed %s, %s", seed, cell)
                            .isCloseTo(1, within(1e-14));
                }
            }
        }
    }

    @Test
    void aBallMayTouchAWallOrTheEdge() {
        Grid grid = Grid.builder(9, 1, 1).block(0, 0, 0).build();
        Clearance room = Clearance.of(grid, Movement.faces().withSpacing(0.7, 1, 1));
        assertThat(room.openBeyond(1.75).openBits(0, 0, 0)).isEqualTo(0b001111000);
        assertThat(room.openBeyond(1.7500001).openBits(0, 0, 0)).isEqualTo(0b000110000);
        assertThat(room.through(List.of(Face.X_MAX)).openBeyond(1.75).openBits(0, 0, 0))
                .isEqualTo(0b111111000);
    }

    @Test
    void centringKeepsTheWeightsAndMeasuresFromTheRealWalls() {
        Grid grid = Grid.builder(7, 1, 1).block(0, 0, 0).weight(2, 0, 0, 3).build();
        Grid centred = Clearance.of(grid, Movement.faces()).centred(1);
        assertThat(centred.openBits(0, 0, 0)).isEqualTo(0b0111100);
        assertThat(centred.weight(2, 0, 0)).isEqualTo(0.75);
        assertThat(centred.weight(3, 0, 0)).isEqualTo(1.0 / 9);
        assertThat(centred.weight(5, 0, 0)).isEqualTo(1.0 / 4);
        Grid lone = Grid.builder(1, 1, 1).build();
        assertThat(Clearance.of(lone, Movement.faces()).centred(1e200)).isEqualTo(lone);
    }

    @Test
    void aLegendSaysWhatIsAWall() {
        Grid grid = Grid.builder(5, 1, 1)
                .type(0, 0, 0, 1)
                .block(1, 0, 0)
                .type(1, 0, 0, 2)
                .build();
        Movement movement = Movement.faces()
                .withLegend(Legend.empty().with(1, Meaning.HAZARD).with(2, Meaning.DOOR));
        assertThat(Clearance.of(grid, movement).at(4, 0, 0)).isEqualTo(3);
        Clearance withDoors = Clearance.of(grid, movement.withDoors(true));
        assertThat(withDoors.at(4, 0, 0)).isEqualTo(4);
        assertThat(Moves.on(withDoors.openBeyond(1), movement.withDoors(true)).canOccupy(1, 0, 0))
                .isFalse();
    }

    @Test
    void refusesAHugeGridAtOnce() {
        assertThatThrownBy(() -> Clearance.of(Grid.builder(1024, 1024, 2048).build(), Movement.faces()))
                .hasMessageContaining("at most 1800000000 cells");
    }

    private static Stream<Cell> cells(Box box) {
        return IntStream.range(0, (int) box.cellCount())
                .mapToObj(i -> new Cell(
                        box.min().x() + i % box.sizeX(),
                        box.min().y() + i / box.sizeX() % box.sizeY(),
                        box.min().z() + i / box.sizeX() / box.sizeY()));
    }
}
