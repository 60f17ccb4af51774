package dev.voxwend.volumes.image;

import static dev.voxwend.volumes.image.Drawings.INKS;
import static dev.voxwend.volumes.image.Drawings.drawn;
import static dev.voxwend.volumes.image.Drawings.png;
import static dev.voxwend.volumes.image.Drawings.saved;
import static dev.voxwend.volumes.image.Drawings.solved;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import dev.voxwend.search.Route;
import dev.voxwend.volumes.common.Samples;
import dev.voxwend.volumes.common.Volumes;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PictureTest {
    /** From gap to gap it is 16 steps inside, and 8 round the outside. */
    private static final String WITH_MARGIN = """
            ___________
            _# #######_
            _#       #_
            _####### #_
            _        #_
            _#########_
            ___________
            """.replace('_', ' ');

    private static final String MARKED = """
            #########
            #G  #   #
            ### # # #
            #     #R#
            #########
            """;

    private static BufferedImage withRoute(Problem problem, Route route) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new ImageFormat().routeWriter().orElseThrow().write(problem, List.of(route), out);
        return ImageIO.read(new ByteArrayInputStream(out.toByteArray()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpg", "gif", "bmp"})
    void leadsFromTheGreenMarkToTheRed(String codec) throws IOException {
        Problem maze = Volumes.read(saved(drawn(MARKED, 11), codec));
        Route route = solved(maze).orElseThrow();
        assertThat(route.start()).isEqualTo(new Cell(16, 16, 0));
        assertThat(route.end()).isEqualTo(new Cell(82, 38, 0));
        // 66 pixels across, and 17 down, 12 up and 17 down again.
        assertThat(route.steps()).isEqualTo(112);
        assertThat(maze.suggestedThreshold()).isEmpty();
    }

    @Test
    void leadsFromGapToGapAndNeverRoundTheOutside() throws IOException {
        ReadOptions chosen = ReadOptions.defaults().withOpenValues(grey -> grey == 255);
        for (Problem maze : List.of(
                Volumes.read(png(WITH_MARGIN)),
                Volumes.read(png(WITH_MARGIN.replace(' ', '.'))),
                Volumes.read(png(WITH_MARGIN), chosen))) {
            assertThat(solved(maze).orElseThrow().steps()).isEqualTo(16);
            assertThat(maze.whyMissing(new Cell(0, 0, 0))).get().asString().contains("outer wall");
        }
        ReadOptions legend = ReadOptions.defaults().withType(grey -> grey > 127, 1);
        assertThat(Volumes.read(png(WITH_MARGIN), legend).grid().isOpen(0, 0, 0))
                .isTrue();
    }

    @Test
    void oneMarkTakesTheOtherGap() throws IOException {
        Route route = solved(Volumes.read(png(WITH_MARGIN.replace("\n         #", "\nG        #"))))
                .orElseThrow();
        assertThat(List.of(route.start(), route.end())).containsExactly(new Cell(0, 4, 0), new Cell(2, 1, 0));
        assertThat(route.steps()).isEqualTo(17);
    }

    @Test
    void theSpaceRoundAnObstacleIsNoMargin() throws IOException {
        assertThat(Volumes.read(png("     \n ### \n ### \n ### \n     ")).grid().countOpen())
                .isEqualTo(16);
    }

    @Test
    void greenWallsAreNoMark() throws IOException {
        Problem hedges = Volumes.read(png(WITH_MARGIN.replace('#', 'G')));
        assertThat(hedges.markedStarts()).isEmpty();
        assertThat(solved(hedges).orElseThrow().steps()).isEqualTo(16);
    }

    @Test
    void lightOnTransparencyStaysApartFromIt() throws IOException {
        assertThat(Volumes.read(png(MARKED.replaceAll("[GR]", " ").replace('#', '.')))
                        .grid()
                        .countOpen())
                .isEqualTo(15);
    }

    @Test
    void theHigherOfTwoValuesIsLightHoweverDark() throws IOException {
        Problem mask = Volumes.read(Samples.file("P2 3 1 255\n0 1 1\n"));
        assertThat(mask.grid().countOpen()).isEqualTo(2);
        assertThat(mask.openValues()).hasValue("1..");
    }

    @Test
    void aPaleStretchOfASmoothedWallIsStillWall() throws IOException {
        BufferedImage image = drawn(WITH_MARGIN, 8);
        // The wall across the middle fades from black to a light grey.
        for (int i = 0; i < 8 * 24; i++) {
            image.setRGB(39 - i / 8, 24 + i % 8, 0x010101 * (8 * (i / 8)));
        }
        assertThat(solved(Volumes.read(saved(image, "png"))).orElseThrow().cells())
                .anyMatch(cell -> cell.x() >= 64);
    }

    @Test
    void saysThatThereIsNoRouteOnlyIfNoShadeCanHaveBeenMisjudged() throws IOException {
        assertThat(solved(Volumes.read(png(MARKED.replace("#     #", "#   # #")))))
                .isEmpty();
        byte[] paintedOver = png(MARKED.replace("#     #", "#   B #"));
        assertThat(Volumes.read(paintedOver).queries()).isEmpty();
        assertThat(Volumes.warnings(paintedOver)).singleElement().asString().contains("--open");
        assertThat(solved(Volumes.read(paintedOver, ReadOptions.defaults().withOpenValues(grey -> grey > 0))))
                .isPresent();
    }

    @ParameterizedTest
    @ValueSource(strings = {"BR", "GB", "BY", "gr", "Yr"})
    void anyTwoColoursThatStandOnceAreTheEnds(String inks) throws IOException {
        String drawing = MARKED.replace('R', '2').replace('G', inks.charAt(0)).replace('2', inks.charAt(1));
        Route route = solved(Volumes.read(png(drawing))).orElseThrow();
        assertThat(List.of(route.start(), route.end())).containsExactly(new Cell(1, 1, 0), new Cell(7, 3, 0));
        assertThat(route.steps()).isEqualTo(12);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#########\n#B  Y  R#\n#########",
                "#########\n#  BY   #\n#########",
                "B     Y\n       \n#######\n#     #\n#######"
            })
    void threeColoursOrOneFigureOrACaptionAreNoEnds(String drawing) throws IOException {
        assertThat(Volumes.read(png(drawing)).queries()).isEmpty();
    }

    @Test
    void aRouteThatIsPaintedInIsFloor() throws IOException {
        // The way round the paint takes 10 steps.
        assertThat(solved(Volumes.read(png("#########\n#GBBBBBR#\n# ##### #\n#       #\n#########")))
                        .orElseThrow()
                        .steps())
                .isEqualTo(6);
        assertThat(solved(Volumes.read(png("#R#######\n#RRRRRRR#\n# #####R#\n#     #R#\n#######R#")))
                        .orElseThrow()
                        .steps())
                .isEqualTo(10);
    }

    @Test
    void colouredWallsAreNoPaintedRoute() throws IOException {
        String frame = "###########\n".repeat(2);
        String framed = frame + MARKED.replace('#', 'B').replaceAll("(?m)^(.+)$", "#$1#") + frame;
        assertThat(solved(Volumes.read(png(framed))).orElseThrow().steps()).isEqualTo(12);
    }

    /** Draws tiles of 9 pixels, with a line of one pixel before each. */
    private static BufferedImage ruled(String drawing, char line) {
        BufferedImage image = drawn(drawing, 10);
        for (int i = 0; i < image.getWidth() * image.getHeight(); i++) {
            if (i % 10 == 0 || i / image.getWidth() % 10 == 0) {
                image.setRGB(i % image.getWidth(), i / image.getWidth(), INKS.get(line));
            }
        }
        return image;
    }

    @Test
    void theLinesBetweenLightTilesAreFloor() throws IOException {
        // 60 pixels across, and 16 down, 12 up and 16 down again.
        assertThat(solved(Volumes.read(saved(ruled(MARKED, '#'), "png")))
                        .orElseThrow()
                        .steps())
                .isEqualTo(104);
    }

    @Test
    void aDarkerLineBetweenTilesMayBeAWall() throws IOException {
        BufferedImage image = ruled("G  R\n    \n    ", '-');
        IntStream.range(0, 20).forEach(y -> image.setRGB(20, y, INKS.get('#')));
        assertThat(Volumes.read(saved(image, "png")).queries()).isEmpty();
    }

    @Test
    void lightTilesThatCloseTheRimMayBeTheWalls() throws IOException {
        String inverse = "         \n G## ### \n   # # # \n ##### R \n         ";
        assertThatThrownBy(() -> Volumes.read(saved(ruled(inverse, '-'), "png")))
                .hasMessageContaining("dark floor");
        String walked = inverse.replaceFirst(" {9}", "o".repeat(9));
        assertThat(solved(Volumes.read(saved(ruled(walked, '-'), "png")))).isPresent();
    }

    @Test
    void aDarkFloorInsideALightOuterWallIsNotTakenForItsWalls() throws IOException {
        String comb = "_".repeat(15) + "\n_G_#_#_#_#_#_R_\n_#_#_#_#_#_#_#_\n_#############_\n" + "_".repeat(15);
        String gapped = comb.replace("\n_G", "\n##").replace("R_", "##");
        for (String drawing : List.of(comb, gapped)) {
            assertThat(solved(Volumes.read(png(drawing.replace('_', ' '))))
                            .orElseThrow()
                            .steps())
                    .isEqualTo(drawing.equals(comb) ? 16 : 18);
        }
    }

    @Test
    void aHairlineRoundThePictureDoesNotCloseItsGaps() throws IOException {
        BufferedImage image = drawn("# #####\n#     #\n#     #\n#     #\n##### #", 40);
        for (int x = 0; x < image.getWidth(); x++) {
            image.setRGB(x, 0, INKS.get('#'));
            image.setRGB(x, image.getHeight() - 1, INKS.get('#'));
        }
        assertThat(solved(Volumes.read(saved(image, "png"))).orElseThrow().steps())
                .isEqualTo(121 + 199);
    }

    @Test
    void marksAreNotJoinedAlongThinLightLines() throws IOException {
        BufferedImage image = drawn("G#####R\n#######\n#######", 12);
        for (int y : new int[] {11, 23, 35}) {
            IntStream.range(12, 72).forEach(x -> image.setRGB(x, y, INKS.get(' ')));
        }
        IntStream.range(11, 36).forEach(y -> image.setRGB(40, y, INKS.get(' ')));
        assertThat(solved(Volumes.read(saved(image, "png"))).orElseThrow().cells())
                .allMatch(cell -> image.getRGB(cell.x(), cell.y()) != INKS.get(' '));
    }

    @Test
    void aWallAcrossALightFieldIsNoDarkFloor() throws IOException {
        Problem field = Volumes.read(png("     #     \n".repeat(7)));
        assertThat(field.grid().countOpen()).isEqualTo(70);
    }

    @Test
    void chosenValuesOfAColourTableAreItsIndices() throws IOException {
        byte[] levels = {0, -1, 0};
        IndexColorModel table = new IndexColorModel(2, 3, levels, new byte[] {0, 0, -1}, new byte[3]);
        BufferedImage labels = new BufferedImage(4, 1, BufferedImage.TYPE_BYTE_BINARY, table);
        labels.getRaster().setPixels(0, 0, 4, 1, new int[] {0, 1, 2, 2});
        assertThat(Volumes.read(saved(labels, "png"), Volumes.WEIGHTS).grid())
                .isEqualTo(Volumes.weighted(4, 1, 1, (x, y, z) -> Math.min(x, 2)));
    }

    @Test
    void refusesAJpegThatIsCutShort() throws IOException {
        byte[] whole = saved(drawn(MARKED, 11), "jpg");
        Samples.assertRefused(Arrays.copyOf(whole, whole.length - 200), "the image is damaged");
    }

    @Test
    void drawsTheRouteOverThePictureAndChangesNothingElse() throws IOException {
        Problem maze = Volumes.read(png(WITH_MARGIN));
        Route route = solved(maze).orElseThrow();
        BufferedImage before = drawn(WITH_MARGIN, 1);
        BufferedImage after = withRoute(maze, route);
        for (int i = 0; i < 11 * 7; i++) {
            Cell cell = new Cell(i % 11, i / 11, 0);
            assertThat(after.getRGB(cell.x(), cell.y()))
                    .isEqualTo(route.cells().contains(cell) ? 0xFF0066FF : before.getRGB(cell.x(), cell.y()));
        }
    }

    @Test
    void enlargesAGridThatWasNoPicture() throws IOException {
        Grid grid = Grid.builder(3, 2, 1).block(1, 1, 0).build();
        Problem plain =
                Problem.of(grid, Movement.faces(), List.of(Query.between(new Cell(0, 0, 0), new Cell(2, 0, 0))));
        BufferedImage image = withRoute(plain, solved(plain).orElseThrow());
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(600, 400);
        assertThat(IntStream.range(0, 6).map(i -> image.getRGB(i % 3 * 200 + 199, i / 3 * 200) & 0xFFFFFF))
                .containsExactly(0x00C800, 0x0066FF, 0xFF0000, 0xFFFFFF, 0, 0xFFFFFF);
    }

    @Test
    void marksOnADarkFloorAreNotJoinedAlongTheWalls() throws IOException {
        byte[] framed = png("#########\n#       #\n# G# #R #\n#  # #  #\n#  ###  #\n#       #\n#########");
        assertThatThrownBy(() -> Volumes.read(framed))
                .hasMessageContaining("dark floor")
                .hasMessageContaining("--open ..");
        ReadOptions dark = ReadOptions.defaults().withOpenValues(grey -> grey < 100);
        assertThat(solved(Volumes.read(framed, dark)).orElseThrow().steps()).isEqualTo(8);
    }
}
