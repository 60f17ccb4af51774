package dev.voxwend.viewer;

import static dev.voxwend.viewer.Browser.page;
import static dev.voxwend.viewer.Problems.FOUND;
import static dev.voxwend.viewer.Problems.TRAPPED;
import static dev.voxwend.viewer.Problems.across;
import static dev.voxwend.viewer.Problems.asking;
import static dev.voxwend.viewer.Problems.drawn;
import static dev.voxwend.viewer.Problems.query;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.voxwend.analysis.Centreline;
import dev.voxwend.analysis.Skeleton;
import dev.voxwend.format.Formats;
import dev.voxwend.format.Problem;
import dev.voxwend.format.PublishedCost;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Goal;
import dev.voxwend.move.Legend;
import dev.voxwend.move.Link;
import dev.voxwend.move.Meaning;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import dev.voxwend.search.Solvers;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What the page says and draws of a query. */
class RoutesInBrowserTest {
    @Test
    void theReadoutFollowsTheRoute() throws IOException {
        try (Tab tab = Browser.withoutWebGl(page(FOUND))) {
            assertThat(tab.read("ArrowRight")).isEqualTo("0,0,0: open · start");
            assertThat(tab.read("ArrowRight", "ArrowRight")).isEqualTo("2,0,0: open · step 2, goes up");
            assertThat(tab.read("]", "ArrowRight", "ArrowDown", "ArrowDown"))
                    .isEqualTo("3,2,1: open · step 6, goes down");
            assertThat(tab.read("[")).isEqualTo("3,2,0: open · goal · step 7");
        }
    }

    @Test
    void aFailedSearchShowsItsCause() throws IOException {
        Query fromWall = Query.between(new Cell(2, 0, 0), new Cell(0, 0, 0));
        Viewer page = page(Scene.of(asking(TRAPPED, fromWall)).explainingWith(query -> Optional.of("it is in mid-air")))
                .add(Scene.of(asking(FOUND, query(FOUND).withMaxCost(5))))
                .add(Scene.of(Problems.read("hdu1253", "1\n1 2 4 3\n0 0 0 0\n0 1 1 0\n")
                                .get(0))
                        .judgedBy(Formats.load().named("hdu1253").answerWriter().orElseThrow()));
        try (Tab tab = Browser.withoutWebGl(page)) {
            assertThat(tab.text(".verdict")).contains("The start is blocked", "It is in mid-air");
            tab.next("No route within 5");
            assertThat(tab.text("#detail")).endsWith("The shortest route costs 7, over the limit of 5");
            tab.next("No route within 3");
            assertThat(tab.text("#detail")).endsWith("costs 4, over the limit of 3 · The judge's answer is -1");
        }
    }

    @Test
    void aPortalIsNoWallAndSaysWhereItLeads() throws IOException {
        List<Problem> cases = Problems.read("hdu2102", "2\n1 3 9\nS#*\n\n*.P\n1 3 9\nS#*\n\n**P\n");
        try (Tab tab = Browser.withoutWebGl(page(cases.get(0), cases.get(1)))) {
            assertThat(tab.read("ArrowRight", "ArrowRight")).isEqualTo("1,0,0: portal to 1,0,1");
            assertThat(tab.text("#legend")).contains("Cells portal");
            tab.press("n");
            tab.awaitText("readout", "1,0,0: portal that leads nowhere, since it faces a wall");
            assertThat(tab.text(".verdict")).contains("No route", "1 cell can be reached");
        }
    }

    @Test
    void aPublishedLengthIsShownAndADifferenceIsMarked() throws IOException {
        Problem right = FOUND.withPublishedCosts(List.of(new PublishedCost(7.004, 0.005)));
        Problem wrong = FOUND.withPublishedCosts(List.of(new PublishedCost(7.006, 0.005)));
        try (Tab tab = Browser.withoutWebGl(page(right, wrong))) {
            assertThat(tab.text("#detail")).endsWith("· Published length: 7.004");
            assertThat(tab.page.locator("#query option").allTextContents())
                    .containsExactly("Case 1 · 7 steps", "Case 2 · 7 steps ≠");
            tab.press("n");
            tab.page.waitForSelector("#detail.differs");
            assertThat(tab.text("#detail")).endsWith("differs from the published length: 7.006");
        }
    }

    @Test
    void aCroppedReplayExplainsItsCount() throws IOException {
        Scene corridor = Scene.of(drawn("S........E")).crop(Box.between(new Cell(2, 0, 0), new Cell(4, 0, 0)));
        try (Tab tab = Browser.withoutWebGl(page(corridor, "dijkstra"))) {
            assertThat(tab.text("#position")).isEqualTo("3 of 3 cells in view");
            assertThat(tab.text("#notes")).contains("also counts the 7 outside");
        }
    }

    @Test
    void showsTypesLinksAndKindsOfStep() throws IOException {
        Movement movement = Movement.faces()
                .withLegend(Legend.empty().with('~', Meaning.WATER, 2).with('=', Meaning.DOOR))
                .withSwimming(true)
                .withDoors(true)
                .withLinks(List.of(new Link(new Cell(4, 0, 0), new Cell(6, 0, 0), 0.5)));
        try (Tab tab = Browser.desktop(page(drawn("S=~~.#E/##~~###").withMovement(movement)))) {
            assertThat(tab.text("#legend"))
                    .contains("Link", "Steps 1 door 2 swim 1 move 1 link", "Cells door water at cost 2");
            for (String canvas : List.of("space", "slice")) {
                assertThat(tab.pixels(canvas, "r < 20 && g > 140 && b > 140"))
                        .as("swimming")
                        .isGreaterThan(200);
                assertThat(tab.pixels(canvas, "r < 110 && g < 80 && b > 170"))
                        .as("the link")
                        .isGreaterThan(200);
                assertThat(tab.pixels(canvas, "r > 80 && g > r + 30 && b > g + 30"))
                        .as("water")
                        .isGreaterThan(2000);
            }
            tab.page.focus("#slice");
            tab.press("ArrowRight", "ArrowRight", "ArrowRight");
            assertThat(tab.text("#readout")).isEqualTo("2,0,0: water at cost 2 · step 2, swim");
            tab.press("ArrowRight", "ArrowRight");
            assertThat(tab.text("#readout")).contains("link to 6,0,0 at cost 0.5");
        }
    }

    @Test
    void showsAGoalRegionTheNearestRouteAndShapes() throws IOException {
        Query near = Query.toward(new Cell(0, 0, 0), Goal.within(1, List.of(new Cell(6, 0, 0))));
        Problem room = drawn("S..../....E/...../..#..");
        Viewer page = page(
                asking(drawn("S..#..E"), near.withPartialRoute()),
                asking(room, query(room).withAnyAngle()),
                asking(room, query(room).withFewestTurns()));
        try (Tab tab = Browser.withoutWebGl(page)) {
            assertThat(tab.text("#detail")).contains("to within 1", "of 6,0,0", "The nearest is 2,0,0, at cost 2");
            assertThat(tab.text("#legend")).contains("Goal Near enough to the goal Nearest");
            assertThat(tab.read("ArrowRight", "Shift+ArrowRight", "ArrowLeft"))
                    .isEqualTo("5,0,0: open · near enough to the goal");
            for (String verdict : List.of("1 segment, cost 4.123", "5 steps, 1 turn")) {
                tab.next(verdict);
                assertThat(tab.routePixels("slice")).isGreaterThan(1000);
            }
        }
    }

    @Test
    void showsKeysLocksBrokenWallsWaypointsAndTheState() throws IOException {
        Problem maze =
                drawn("aSA#.E").withMovement(Movement.faces().withKey('a', 'A').withBreaks(1, 0));
        try (Tab tab = Browser.withoutWebGl(page(asking(maze, query(maze).withVia(List.of(new Cell(4, 0, 0))))))) {
            assertThat(tab.text("#legend"))
                    .contains("Waypoint", "1 break", "key a lock A", "From step 1: keys a, 0 of 1");
            assertThat(tab.read("ArrowRight", "ArrowLeft")).startsWith("0,0,0: key a · step 1, move, keys a");
            assertThat(tab.read("ArrowRight", "ArrowRight", "ArrowRight"))
                    .startsWith("3,0,0: wall · step 4, break, keys a, 1 of 1 walls broken");
            assertThat(tab.read("ArrowRight")).startsWith("4,0,0: open · waypoint 1");
            assertThat(tab.pixels(
                            "slice", "r == 46 && g == 139 && b == 87 || Math.abs(r - 48) < 9 && Math.abs(g - 141) < 9"))
                    .as("the key and the lock, in one colour")
                    .isGreaterThan(8000);
        }
    }

    @Test
    void showsACentrelineAndASkeleton() throws IOException {
        // A T of three pipes, each five cells wide.
        Problem fork = across(
                45,
                30,
                7,
                at -> Math.abs(at.z() - 3) > 2
                        || at.x() % 44 == 0
                        || at.y() == 29
                        || (Math.abs(at.y() - 3) > 2 && (Math.abs(at.x() - 22) > 2 || at.y() == 0)));
        Grid grid = fork.grid().toBuilder().block(0, 0, 0).block(44, 29, 6).build();
        Movement movement = Movement.neighbours(26);
        Query along = Query.between(new Cell(24, 10, 3), new Cell(24, 25, 3));
        Skeleton skeleton = Skeleton.of(grid, movement);
        Centreline line = Centreline.of(
                Solvers.load()
                        .named("auto")
                        .create(grid, movement)
                        .solve(along)
                        .route()
                        .orElseThrow(),
                grid,
                movement);
        Viewer page = page(Scene.of(grid, movement).skeleton(skeleton))
                .add(Scene.of(grid, movement, along).centrelines(route -> Optional.of(line)));
        try (Tab tab = Browser.desktop(page)) {
            assertThat(tab.text(".verdict")).startsWith("3 branches, ").endsWith("3 ends · 1 junction · 0 loops");
            for (String colour :
                    List.of("g > r + 50 && g > b + 25", "r > g + 60 && b > g + 15", "r > b + 150 && g > b + 120")) {
                assertThat(tab.pixels("space", colour)).as(colour).isGreaterThan(100);
                assertThat(tab.pixels("slice", colour)).as(colour).isGreaterThan(100);
            }
            tab.press("n");
            tab.page.waitForSelector("#legend :text('Centreline')");
            assertThat(Double.parseDouble(tab.text("#verdict").replace("Centreline of ", "")))
                    .isCloseTo(line.length(), within(0.001));
            assertThat(tab.routePixels("space")).isGreaterThan(200);
        }
    }
}
