package dev.voxwend.cli.engine.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.cli.testing.Cli;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapReportTest {
    private static final String ESCAPE = "\u001b";

    @Test
    void drawsLevelsSideBySideAndMarksChangesOfLevel() {
        assertThat(map(new Cli().stdin(Samples.FOUND + Samples.TRAPPED))).isEqualTo("""
                Case 1: 0,0,0 to 3,2,0: 7 steps, cost 7
                S start  G goal  * route  U goes up  D goes down  o arrives  # wall

                z=0    z=1
                S*U#   ##o#
                .###   ##**
                ..#G   ###D

                Case 2: 0,0,0 to 3,1,0: no route
                S start  G goal  # wall

                z=0
                S.#.
                .#.G
                """);
    }

    @Test
    void wrapsAtTheWidth() {
        Cli cli = new Cli().stdin(Samples.dungeon(10, 1, 3, cell -> false));
        assertThat(map(cli.env("COLUMNS", 36))).contains("\nz=0          z=1          z=2\n");
        assertThat(map(cli.env("COLUMNS", 35))).contains("\nz=0          z=1\n", "\n\nz=2\n");
    }

    @Test
    void coloursOnlyATerminalThatWantsIt(@TempDir Path folder) {
        Cli cli = new Cli().stdin(Samples.FOUND).env("COLUMNS", 80);
        String plain = map(cli);
        String coloured = map(cli.watched());
        assertThat(plain).doesNotContain(ESCAPE);
        assertThat(coloured).contains(ESCAPE);
        assertThat(coloured.replaceAll(ESCAPE + "\\[[\\d;]*m", "")).isEqualTo(plain);
        cli.run("solve", "--report", "map", "-o", folder.resolve("map.txt")).expect(0);
        assertThat(folder.resolve("map.txt")).hasContent(plain);
        assertThat(map(cli.env("NO_COLOR", ""))).isEqualTo(coloured);
        assertThat(map(cli.env("NO_COLOR", "1"))).isEqualTo(plain);
    }

    @Test
    void showsOnlyThePartOfALargeGridAroundTheRoute() {
        Cli cli = new Cli().stdin(Samples.dungeon(200, 60, 3, cell -> cell.x() == 104));
        assertThat(cli.run("solve", "--report", "map", "--from", "100,0,1", "--to", "102,0,1")
                        .expect(0)
                        .out())
                .endsWith("""
                Only the part around the route is shown.

                z=1
                x=97..105
                y=0..3
                ...S*G.#.
                .......#.
                .......#.
                .......#.
                """);
        assertThat(map(cli)).contains("around the start and goal", "x=0..3", "x=196..199");
    }

    @Test
    void oneHeavyWeightHidesNoOther() {
        String options = "-f matrix --weights --from 0,0 --to 0,0";
        assertThat(map("1 1 3 2 1000\n", options))
                .contains(". weight 1  1 weight 2  2 weight 3  3 weight 1000\n", "\nS.213\n");
        assertThat(map("1 1 2 3 4 5 6 7 8 9 10 1000\n", options)).contains("by rank, up to 1000", "\nS.1234567899\n");
    }

    @Test
    void showsTypesAndKindsOfStep() {
        assertThat(map(
                        "S=~.!E\n_~H|!,\n",
                        "-f maze --doors --swim --link 3,0:5,0 --link 2,1:3,0:9 --legend ==door"
                                + " --legend ~=water --legend !=hazard --legend _=slab --legend |=fence --legend H=ladder"
                                + " --legend ,=open:3"))
                .endsWith("""
                S start  G goal  w by swimming  d in a door  > link begins  # wall  ! hazard
                , open at cost 3  _ slab  | fence  ~ water
                Steps: 1 door, 1 swim, 1 move, 1 link

                z=0
                Sdw>!G
                _~>|!,
                """);
    }

    @Test
    void showsARegionAndWhereTheNearestRouteEnds() {
        assertThat(map("S....\n...#E\n", "-f maze --within 1")).contains("\nS****\n...#G\n");
        assertThat(map("S...E..\n", "-f maze --within 1")).contains("g near enough", "\nS***Gg.\n");
        assertThat(map("S..#E\n", "-f maze --nearest")).contains("X ends short", "\nS*X#G\n");
    }

    @Test
    void showsSegmentsTurnsAndMargins() {
        assertThat(map("S......\n.......\n......E\n", "-f maze --any-angle"))
                .contains("1 segment", "\nS*.....\n..***..\n.....*G\n");
        assertThat(map("S..\n#..\n..E\n", "-f maze --fewest-turns")).contains("+ turns", "\nS*+\n#.*\n..G\n");
        assertThat(map(".......\n.S...E.\n.......\n...#...\n", "-f maze --radius 0.6"))
                .contains(": too near a wall", "\n:::::::\n:S***G:\n:..:..:\n:::#:::\n");
    }

    private static String map(String input, String options) {
        return new Cli()
                .stdin(input)
                .line("solve --report map " + options)
                .expect(0)
                .out();
    }

    private static String map(Cli cli) {
        return cli.run("solve", "--report", "map").expect(0).out();
    }
}
