package dev.voxwend.viewer;

import static dev.voxwend.viewer.Browser.page;
import static dev.voxwend.viewer.Problems.FOUND;
import static dev.voxwend.viewer.Problems.across;
import static dev.voxwend.viewer.Problems.asking;
import static dev.voxwend.viewer.Problems.drawn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.format.Geometry;
import dev.voxwend.format.Problem;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Legend;
import dev.voxwend.move.Meaning;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Shape;
import dev.voxwend.search.Query;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** How the page shows a grid. */
class WorldsInBrowserTest {
    private static final String PURPLE = "b > r + 15 && r > g + 5";

    /** The file's y runs up the screen, as in a scanner's or a robot's space, so this is an L there. */
    @Test
    void aRightHandedSpaceIsNotMirrored() throws IOException {
        Problem letter = drawn("####/#.../#.../#...");
        Geometry mirrored = Geometry.spaced(1, 1, 1)
                .withDirections(new Geometry.Point(1, 0, 0), new Geometry.Point(0, -1, 0), new Geometry.Point(0, 0, 1));
        try (Tab tab =
                Browser.desktop(page(letter.withGeometry(Geometry.spaced(1, 1, 1)), letter.withGeometry(mirrored)))) {
            for (boolean footIsDown : List.of(true, false)) {
                for (String canvas : List.of("slice", "space")) {
                    String wall = "b > r + 20 && b < 215 && r > 110 && x > 0.6 * width && y ";
                    int below = tab.pixels(canvas, wall + "> height / 2");
                    int above = tab.pixels(canvas, wall + "< height / 2");
                    assertThat(footIsDown ? below : above)
                            .as(canvas)
                            .isGreaterThan(1000 + 3 * (footIsDown ? above : below));
                }
                tab.press("n");
                tab.page.waitForURL("**#2");
            }
        }
    }

    @Test
    void aRobotsMapIsReadInMetres() throws IOException {
        Problem depot = Problems.ofPublicFile("robots/depot.yaml");
        try (Tab tab =
                Browser.desktop(page(asking(depot, Query.between(new Cell(40, 150, 0), new Cell(570, 280, 0)))))) {
            assertThat(tab.text("#verdict")).isEqualTo("530 steps, cost 29.192 m");
            assertThat(tab.read("ArrowRight")).isEqualTo("40,150,0 (2.025, 7.825 m): open · start");
            assertThat(tab.page.locator("#labels span").allTextContents())
                    .contains("x, m", "y, m", "15", "25")
                    .doesNotContain("100");
        }
    }

    @Test
    void levelsRunAlongTheAxisThatIsUp() throws IOException {
        try (Tab tab = Browser.withoutWebGl(page(Scene.of(FOUND).up(Axis.Y)))) {
            assertThat(tab.text("#level-name")).isEqualTo("Level y = 0");
            assertThat(tab.read("ArrowRight", "ArrowDown")).isEqualTo("0,0,1: wall");
        }
    }

    @Test
    void unknownSpaceIsToldFromWallsAndDoesNotHideThem() throws IOException {
        Problem known = across(7, 7, 7, cell -> cell.equals(new Cell(3, 3, 3))).withQueries(List.of());
        Grid solid = Grid.builder(7, 7, 7).block(Box.sized(7, 7, 7)).build();
        Problem wrapped = Problem.of(solid, Movement.faces(), List.of())
                .withMissingCells(cell -> known.grid().isOpen(cell) ? Optional.of("unseen") : Optional.empty());
        try (Tab tab = Browser.desktop(page(known, wrapped))) {
            int oneWall = tab.picture("space");
            tab.press("n");
            tab.page.waitForSelector("#legend :text('unknown space')");
            assertThat(tab.picture("space")).isEqualTo(oneWall);
            assertThat(tab.read("ArrowRight")).isEqualTo("0,0,3: unknown space");
        }
    }

    @Test
    void eachEntryOfALegendHasAColourAndSaysIfTheMoverEntersIt() throws IOException {
        Legend legend = Legend.empty()
                .with('a', Meaning.OPEN, 2)
                .with('b', Meaning.OPEN, 9)
                .with('c', Meaning.HAZARD)
                .with('d', Meaning.HAZARD, 3)
                .with('e', Meaning.DOOR);
        try (Tab tab = Browser.withoutWebGl(
                page(drawn("abcde").withMovement(Movement.faces().withLegend(legend))))) {
            assertThat(tab.text("#legend .cells"))
                    .isEqualTo(
                            "Cells open at cost 2 open at cost 9 hazard, not entered hazard at cost 3 door, not entered");
            List<String> colours = tab.swatches(".cells");
            assertThat(colours).hasSize(5).doesNotHaveDuplicates();
            colours.forEach(
                    colour -> assertThat(tab.pixels("slice", colour)).as(colour).isGreaterThan(2000));
        }
    }

    @Test
    void weightsAreDrawnAsTheirKeyAndReadExactly() throws IOException {
        GridBuilder grid = Grid.builder(5, 2, 1);
        double[] weights = {1, 2, 3, 1000, 0.1234567};
        for (int x = 0; x < weights.length; x++) {
            grid.weight(x, 0, 0, weights[x]);
        }
        try (Tab tab =
                Browser.desktop(page(Scene.of(grid.build(), Movement.faces().withSpacing(1, 1.00123456789, 1))))) {
            assertThat(tab.text("#subtitle")).contains("1.001").doesNotContain("1.0012");
            assertThat(tab.text("#legend .weights")).isEqualTo("Weights 0.123 1 2 3 1000");
            for (String colour : tab.swatches(".weights").subList(1, 5)) {
                assertThat(tab.pixels("slice", colour)).as(colour).isGreaterThan(1000);
                assertThat(tab.pixels("space", colour)).as(colour).isGreaterThan(2000);
            }
            assertThat(tab.read("ArrowRight", "Shift+ArrowRight")).isEqualTo("4,0,0: weight 0.1234567");
            int fitted = tab.picture("slice");
            tab.press("+");
            assertThat(tab.picture("slice")).isNotEqualTo(fitted);
            tab.press("0");
            assertThat(tab.picture("slice")).isEqualTo(fitted);
        }
    }

    @Test
    void costlyCellsOfOtherLevelsShowAroundTheRoute() throws IOException {
        Grid hill = Grid.builder(2, 2, 8)
                .weight(1, 0, 4, 9)
                .weight(0, 1, 4, 9)
                .weight(1, 1, 4, 9)
                .build();
        try (Tab tab = Browser.desktop(
                page(Scene.of(hill, Movement.faces(), Query.between(new Cell(0, 0, 0), new Cell(0, 0, 7)))))) {
            int withBoxes = tab.pixels("space", PURPLE);
            tab.press("c");
            assertThat(withBoxes - tab.pixels("space", PURPLE)).isGreaterThan(1000);
        }
    }

    @Test
    void mergedFacesCoverEachExposedFaceOnce() throws IOException {
        try (Tab tab = Browser.withoutWebGl(page(FOUND))) {
            Object faults = tab.page.evaluate("""
                    async () => {
                      const [{ exposedFaces }, { Mask }] = await Promise.all([import("faces.js"), import("mask.js")]);
                      const steps = [[-1, 0, 0], [1, 0, 0], [0, 0, -1], [0, 0, 1], [0, -1, 0], [0, 1, 0]];
                      const faults = [];
                      for (let seed = 1, dice = 1; seed <= 60; seed++) {
                        const roll = () => (dice = (dice * 48271) % 2147483647) / 2147483647;
                        const size = [1 + (seed % 7), 1 + (seed % 5), 1 + (seed % 4)], apart = seed % 9 === 0;
                        const bits = new Uint8Array(20).map(() => (seed % 3 ? ~(1 << (roll() * 12)) : roll() * 256));
                        const mask = new Mask(size, bits), wanted = [], got = [];
                        for (let l = 0; l < size[2]; l++) mask.forEachOn(l, (c, r) => steps.forEach(([x, y, z], side) => {
                          if ((apart && z) || !mask.has(c + x, r + y, l + z)) wanted.push([c, l, r, side].join());
                        }));
                        const { corners, spans, count } = exposedFaces(mask, apart);
                        for (let at = 0; at < 4 * count; at += 4)
                          for (let c = 0; c < spans[at]; c++)
                            for (let l = 0; l < spans[at + 1]; l++)
                              for (let r = 0; r < spans[at + 2]; r++)
                                got.push([corners[at] + c, corners[at + 1] + l, corners[at + 2] + r, corners[at + 3]].join());
                        if (String(got.sort()) !== String(wanted.sort())) faults.push(seed);
                      }
                      return [faults, exposedFaces(new Mask([8, 5, 4], new Uint8Array(20).fill(255)), false).count];
                    }""");
            assertThat(faults)
                    .as("the seeds that fail, and the rectangles of a box")
                    .isEqualTo(List.of(List.of(), 6));
        }
    }

    @Test
    void aLargeMapIsDrawnOnlyWhenSomethingChanges() throws IOException {
        Problem building = Problems.ofPublicFile("robots/geb079.bt");
        try (Tab tab =
                Browser.desktop(page(asking(building, Query.between(new Cell(30, 94, 16), new Cell(440, 94, 17)))))) {
            assertThat(tab.text("#verdict")).endsWith("cost 33.141 m");
            assertThat(tab.text("#legend")).contains("unknown space");
            assertThat(tab.routePixels("space")).isGreaterThan(400);
            tab.page.evaluate(
                    "() => { window.drawings = 0; WebGL2RenderingContext.prototype.clear = () => drawings++; }");
            tab.page.hover("#slice");
            tab.page.selectOption("#speed", "4");
            tab.read("ArrowRight", "+");
            tab.picture("slice");
            assertThat(tab.number("drawings")).isZero();
            tab.press("w", "w");
            tab.picture("slice");
            assertThat(tab.number("drawings")).isPositive();
        }
    }

    @Test
    void blocksAndFeetHaveTheirTrueHeights() throws IOException {
        Legend legend = Legend.empty()
                .with('c', Meaning.SOLID)
                .withShape('c', Shape.between(0, 2))
                .with('s', Meaning.SLAB);
        Problem steps = drawn("ScsE", "....", "....")
                .withMovement(Movement.faces().withWalking(Axis.Z, 1, 3).withLegend(legend));
        try (Tab tab = Browser.withoutWebGl(page(steps))) {
            assertThat(tab.read("ArrowRight", "ArrowRight"))
                    .matches("1,0,0: solid from 0 to 0.125 high .* feet 0.125 above its floor");
            assertThat(tab.read("ArrowRight")).isEqualTo("2,0,0: slab from 0 to 0.5 high");
            assertThat(tab.read("]")).matches("2,0,1: open .* feet 0.5 below its floor");
        }
    }
}
