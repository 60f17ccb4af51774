package dev.voxwend.viewer;

import static dev.voxwend.viewer.Browser.page;
import static dev.voxwend.viewer.Problems.FOUND;
import static dev.voxwend.viewer.Problems.TRAPPED;
import static dev.voxwend.viewer.Problems.across;
import static dev.voxwend.viewer.Problems.asking;
import static dev.voxwend.viewer.Problems.drawn;
import static dev.voxwend.viewer.Problems.query;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.BoundingBox;
import dev.voxwend.format.Problem;
import dev.voxwend.grid.Cell;
import dev.voxwend.search.Query;
import dev.voxwend.search.Solvers;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

/** Working the page. Every tab also asserts that nothing was logged and nothing was fetched. */
class ControlsInBrowserTest {
    @Test
    void eachControlChangesThePicture() throws IOException {
        try (Tab tab = Browser.desktop(page(FOUND, TRAPPED))) {
            assertThat(tab.text("#verdict")).isEqualTo("7 steps");
            assertThat(tab.routePixels("space")).isGreaterThan(200);
            tab.drag("#progress", 0.5, 0);
            assertThat(tab.routePixels("space")).isZero();
            tab.drag("#progress", 0.5, 1);
            tab.page.focus("#space");
            int before = tab.picture("space");
            for (String action : List.of(
                    "ArrowLeft",
                    "ArrowUp",
                    "Shift+ArrowRight",
                    "+",
                    "a",
                    "c",
                    "]",
                    "w",
                    "s",
                    "t",
                    ",",
                    "#space",
                    "#level",
                    "#spread",
                    "#theme")) {
                if (action.startsWith("#")) {
                    tab.drag(action, 0.6, 0.2);
                } else {
                    tab.press(action);
                }
                int after = tab.picture("space");
                assertThat(after).as("the picture after %s", action).isNotEqualTo(before);
                before = after;
            }
            tab.page.click("#next");
            tab.awaitText("verdict", "No route");
            assertThat(tab.text("#detail")).isEqualTo("From 0,0,0 to 3,1,0 · 3 cells can be reached");
            assertThat(tab.picture("space")).isNotEqualTo(before);
        }
    }

    @Test
    void replaysEachSolverWithTheCountThatSolveGives() throws IOException {
        try (Tab tab = Browser.withoutWebGl(page(Scene.of(FOUND), "bfs", "dfs", "astar"))) {
            assertThat(tab.text("#notes")).contains("no WebGL");
            assertThat(tab.page.isVisible("#stage > #slice")).isTrue();
            for (String solver : List.of("dfs", "bfs", "astar")) {
                tab.page.click("#searches tr:has-text('" + solver + "')");
                assertThat(tab.text("tr:has(:checked)"))
                        .isEqualTo(solver + " 7 7 "
                                + Solvers.load()
                                        .named(solver)
                                        .create(FOUND.grid(), FOUND.movement())
                                        .solve(query(FOUND))
                                        .expanded());
                assertThat(tab.text("#solver")).isEqualTo("by " + solver);
            }
            tab.drag("#progress", 0.5, 0);
            assertThat(tab.text("#position")).startsWith("0 of");
            assertThat(tab.routePixels("slice")).isZero();
            tab.page.selectOption("#speed", "4");
            tab.page.click("#play");
            tab.awaitText("play", "Replay");
            assertThat(tab.routePixels("slice")).isGreaterThan(200);
        }
    }

    @Test
    void spacePlaysAfterAClickAndPressesAControlReachedByTab() throws IOException {
        try (Tab tab = Browser.withoutWebGl(page(Scene.of(across(30, 30, 1, cell -> false)), "bfs"))) {
            tab.page.selectOption("#speed", "0.1");
            tab.page.click("#theme");
            tab.press("Space");
            assertThat(tab.text("#play")).isEqualTo("Pause");
            tab.press("Space");
            assertThat(tab.text("#play")).isNotEqualTo("Pause");
            assertThat(tab.page.getAttribute("html", "data-theme")).isEqualTo("dark");
            tab.page.focus("#slice");
            tab.press("Shift+Tab", "Space");
            assertThat(tab.page.getAttribute("html", "data-theme")).isEqualTo("light");
            assertThat(tab.text("#play")).isNotEqualTo("Pause");
        }
    }

    @Test
    void theReadoutFollowsTheLevelAndTheCase() throws IOException {
        try (Tab tab = Browser.withoutWebGl(page(drawn("S.E", ".#."), drawn("S/#/E")))) {
            tab.page.hover("#slice");
            assertThat(tab.text("#readout")).isEqualTo("1,0,0: open · step 1");
            tab.press("]");
            assertThat(tab.text("#readout")).isEqualTo("1,0,1: wall");
            tab.press("[");
            assertThat(tab.text("#readout")).isEqualTo("1,0,0: open · step 1");
            tab.press("n");
            tab.awaitText("verdict", "No route");
            assertThat(tab.text("#readout")).isEqualTo("0,1,0: wall");
        }
    }

    @Test
    void aPhoneScrollsZoomsAndReadsAndHasLargeButtons() throws IOException {
        Problem dotted = across(21, 21, 2, cell -> cell.x() % 2 == 0 && cell.y() % 2 == 0);
        try (Tab tab = Browser.phone(page(Scene.of(dotted), "bfs", "astar").add(Scene.of(dotted)), 360, 700)) {
            assertThat(tab.page
                            .locator("button:visible, select:visible, [type=range], summary, tbody tr")
                            .all())
                    .hasSizeGreaterThan(15)
                    .allSatisfy(
                            control -> assertThat(Math.min(control.boundingBox().width, control.boundingBox().height))
                                    .isGreaterThanOrEqualTo(44));
            assertThat(tab.number("document.documentElement.scrollWidth")).isEqualTo(360);

            tab.page.locator("#slice").scrollIntoViewIfNeeded();
            int fitted = tab.picture("slice");
            tab.touch("#slice", new int[] {-20, 0, -60, 0}, new int[] {20, 0, 60, 0});
            await(() -> tab.picture("slice") != fitted);
            for (int i = 0; i < 3; i++) {
                tab.touch("#slice", new int[] {-150, 0, 300, 0});
            }
            assertThat(tab.pixels("slice", Tab.WALL))
                    .as("a pan leaves some of the level in sight")
                    .isPositive();
            // The browser turns touches into clicks and scrolling some time later, on another thread.
            await(() -> {
                tab.page.tap("#slice-fit");
                return tab.picture("slice") == fitted;
            });
            // The rulers push the picture a little off the middle.
            BoundingBox box = tab.page.locator("#slice").boundingBox();
            tab.page.touchscreen().tap(box.x + box.width / 2 + 17, box.y + box.height / 2 + 9);
            tab.awaitText("readout", "10,10,0: wall");

            int read = tab.picture("slice");
            double scrolled = tab.number("scrollY");
            tab.touch("#slice", new int[] {0, -60, 0, 160});
            await(() -> tab.number("scrollY") < scrolled - 50);
            assertThat(tab.picture("slice")).isEqualTo(read);
        }
    }

    private static void await(BooleanSupplier condition) {
        for (int tries = 1; !condition.getAsBoolean(); tries++) {
            assertThat(tries).as("tries").isLessThan(25);
            LockSupport.parkNanos(200_000_000);
        }
    }

    @Test
    void aPhoneHeldSidewaysScrollsPastThePicture() throws IOException {
        try (Tab tab = Browser.phone(page(FOUND), 667, 331)) {
            tab.touch("#space", new int[] {0, 40, 0, -120});
            await(() -> tab.number("scrollY") > 50);
        }
    }

    @Test
    void theKeyboardKeepsItsFocusFromCaseToCase() throws IOException {
        try (Tab tab =
                Browser.withoutWebGl(page(Scene.of(FOUND), "bfs", "astar").add(Scene.of(TRAPPED)))) {
            tab.page.focus("#next");
            tab.press("Enter");
            tab.awaitText("verdict", "No route");
            assertThat(tab.page.evaluate("document.activeElement.id + document.activeElement.disabled"))
                    .isEqualTo("nextfalse");
            tab.page.click("#searches tr:has-text('astar') input");
            tab.press("p");
            tab.awaitText("verdict", "7 steps");
            assertThat(tab.text("tr:has(:focus)")).startsWith("astar");
        }
    }

    @Test
    void settingsOutlastAChangeOfCaseAndTheCaseOutlastsAReload() throws IOException {
        try (Tab tab = Browser.withoutWebGl(page(FOUND, drawn("S#E", "...", "...")))) {
            tab.press("w", "c", "n");
            tab.awaitText("verdict", "4 steps");
            assertThat(tab.page.evaluate("walls.value + cut.checked")).isEqualTo("hiddentrue");
            tab.page.reload();
            tab.awaitText("verdict", "4 steps");
        }
    }

    @Test
    void theButtonsStepThroughAReplayThatTellsVisitsFromCells() throws IOException {
        Problem room = across(6, 6, 1, cell -> cell.x() == 3 && cell.y() > 0);
        Set<Cell> cells = new HashSet<>();
        long visits = Solvers.load()
                .named("dfs")
                .create(room.grid(), room.movement())
                .solve(query(room).withListener((x, y, z) -> cells.add(new Cell(x, y, z))))
                .expanded();
        assertThat(visits).isGreaterThan(cells.size());
        try (Tab tab = Browser.withoutWebGl(page(Scene.of(room), "dfs"))) {
            tab.page.click("#step-back");
            tab.page.click("#step-back");
            tab.page.click("#step-on");
            assertThat(tab.text("#position"))
                    .isEqualTo((visits - 1) + " of " + visits + " visits to " + cells.size() + " cells");
        }
    }

    @Test
    void theWheelKeepsACornerUnderThePointerAndTheRulersInSight() throws IOException {
        try (Tab tab = Browser.withoutWebGl(page(across(150, 60, 1, cell -> false)))) {
            BoundingBox box = tab.page.locator("#slice").boundingBox();
            tab.page.mouse().move(box.x + box.width - 20, box.y + box.height / 2 + 90);
            String before = tab.text("#readout");
            assertThat(before).startsWith("14");
            int whole = tab.picture("slice");
            for (int notch = 0; notch < 8; notch++) {
                tab.page.mouse().wheel(0, -100);
            }
            await(() -> tab.picture("slice") != whole);
            assertThat(tab.text("#readout")).isEqualTo(before);
            assertThat(tab.pixels("slice", "y < 30 && r < 150"))
                    .as("the upper ruler")
                    .isGreaterThan(30);
            assertThat(tab.pixels("slice", "x < 46 && r < 150"))
                    .as("the left ruler")
                    .isGreaterThan(30);
        }
    }

    @Test
    void theLevelViewOpensOnAShortRouteInALargeMap() throws IOException {
        Query corner = Query.between(new Cell(900, 900, 0), new Cell(910, 900, 0));
        try (Tab tab = Browser.withoutWebGl(page(asking(across(1000, 1000, 1, cell -> false), corner)))) {
            tab.page.hover("#slice");
            assertThat(tab.text("#readout")).matches("90\\d,(89|90)\\d,0: .*");
            assertThat(tab.routePixels("slice")).isGreaterThan(200);
        }
    }

    @Test
    void markupInATitleStaysTextInANarrowWindow() throws IOException {
        String name = "<!--<script><img src=x onerror=\"console.error('run')\">&amp;$1\\<!-- embedded -->.txt";
        try (Tab tab = Browser.withoutWebGl(new Viewer(name).add(Scene.of(FOUND)))) {
            tab.page.setViewportSize(360, 700);
            assertThat(tab.text("#title")).isEqualTo(name);
            assertThat(tab.number("document.images.length")).isZero();
            assertThat(tab.number("document.documentElement.scrollWidth")).isLessThanOrEqualTo(360);
        }
    }
}
