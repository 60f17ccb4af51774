package dev.voxwend.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MapPanelsTest {
    @Test
    void panelsCoverAnyRouteAndFitTheWidth() {
        for (int seed = 0; seed < 100; seed++) {
            Random random = new Random(seed);
            List<Cell> route = new ArrayList<>(List.of(new Cell(400, 400, 400)));
            for (int i = random.nextInt(300); i > 0; i--) {
                Cell last = route.get(route.size() - 1);
                route.add(new Cell(
                        last.x() + random.nextInt(2),
                        last.y() - random.nextInt(2),
                        last.z() + random.nextInt(-40, 41) / 40));
            }
            int width = random.nextInt(20, 120);
            List<Box> panels = new MapPanels(new Cell(800, 800, 800), width).around(route);
            assertThat(panels).allMatch(panel -> panel.sizeX() <= width && panel.sizeZ() == 1);
            assertThat(route).allMatch(cell -> panels.stream().anyMatch(panel -> panel.contains(cell)));
        }
    }
}
