package dev.voxwend.volumes.image;

import static dev.voxwend.volumes.image.Drawings.INKS;
import static dev.voxwend.volumes.image.Drawings.dig;
import static dev.voxwend.volumes.image.Drawings.drawn;
import static dev.voxwend.volumes.image.Drawings.paint;
import static dev.voxwend.volumes.image.Drawings.png;
import static dev.voxwend.volumes.image.Drawings.route;
import static dev.voxwend.volumes.image.Drawings.saved;
import static dev.voxwend.volumes.image.Drawings.solved;
import static dev.voxwend.volumes.image.Drawings.thinWalled;
import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.grid.Cell;
import dev.voxwend.search.Route;
import dev.voxwend.volumes.common.Volumes;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is drawn in and around the pictures that people have, besides light floor, dark walls and two plain ends. */
class FoundPicturesTest {
    /** The digits are the places for marks. */
    private static final String CLOSED = """
            #########
            #1  #   #
            ### # # #
            #   # # #
            # ### # #
            #     #2#
            #########
            """;

    /** Both gaps are on the left, so the outside would be a short cut. */
    private static final String GAPPED = """
            #########
            _       #
            ####### #
            _       #
            #########
            """.replace('_', ' ');

    private static String framed(String drawing, char frame) {
        String edge = String.valueOf(frame).repeat(drawing.indexOf('\n') + 2) + "\n";
        return edge + drawing.lines().map(row -> frame + row + frame + "\n").collect(Collectors.joining()) + edge;
    }

    private static String inverse(String drawing) {
        return drawing.replace('#', '_').replace(' ', '#').replace('_', ' ');
    }

    /** Whichever shade the floor has, and whatever lies round the maze, the route is the plain picture's or none is claimed. */
    @Test
    void theFloorIsFoundInEitherShade() throws IOException {
        Random random = new Random(26);
        int rounds = 24;
        int refused = 0;
        ReadOptions light = ReadOptions.defaults().withOpenValues(grey -> grey == 255);
        for (int round = 0; round < rounds; round++) {
            char[][] cells = new char[13 + 2 * random.nextInt(5)][];
            Arrays.setAll(cells, y -> "#".repeat(cells.length).toCharArray());
            dig(cells, 1, 1, random);
            // The ends are gaps, marks in the gaps, or marks within.
            int depth = round % 3 / 2;
            cells[depth][1 + 2 * random.nextInt(cells.length / 2)] = round % 3 == 0 ? ' ' : 'G';
            cells[cells.length - 1 - depth][1 + 2 * random.nextInt(cells.length / 2)] = round % 3 == 0 ? ' ' : 'R';
            String plain =
                    Arrays.stream(cells).map(row -> new String(row) + "\n").collect(Collectors.joining());
            long steps = solved(Volumes.read(png(plain), light)).orElseThrow().steps();
            assertThat(route(drawn(plain, 1)).steps()).as(plain).isEqualTo(steps);
            for (String drawing : List.of(framed(plain, ' '), inverse(plain), inverse(framed(plain, ' ')))) {
                try {
                    assertThat(route(drawn(drawing, 1)).steps()).as(drawing).isEqualTo(steps);
                } catch (FormatException doubt) {
                    assertThat(doubt).hasMessageContaining("--open ..");
                    refused++;
                }
            }
        }
        // Marks in a light outer wall on a dark page look just like marks in a passage round the maze.
        assertThat(refused).isLessThanOrEqualTo(rounds / 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"RR", "BB", "-o"})
    void twoMarksMayBeOfOneColourOrGrey(String inks) throws IOException {
        Route route = route(drawn(CLOSED.replace('1', inks.charAt(0)).replace('2', inks.charAt(1)), 1));
        assertThat(List.of(route.start(), route.end())).containsExactly(new Cell(1, 1, 0), new Cell(7, 5, 0));
    }

    @Test
    void darkWallsOfOneColourAreNoPartOfADarkFloorOfAnother() throws IOException {
        String inner =
                CLOSED.replace('#', 'B').replace(' ', '#').replace('1', 'G').replace('2', 'R');
        assertThat(Volumes.read(saved(drawn(framed(inner, ' '), 4), "png")).queries())
                .isEmpty();
    }

    @Test
    void oneMarkOfAnyColourGoesWithTheOneGap() throws IOException {
        assertThat(route(drawn(CLOSED.replace('1', 'B').replace("2#", "  "), 1)).end())
                .isEqualTo(new Cell(8, 5, 0));
    }

    @Test
    void ofSeveralGreenMarksTheNearestWins() throws IOException {
        String drawing = CLOSED.replace('1', 'G').replace('2', 'R').replace("#     #", "#    G#");
        assertThat(route(drawn(drawing, 1)).start()).isEqualTo(new Cell(5, 5, 0));
    }

    @Test
    void theGapThatAMarkFillsIsNotItsOtherEnd() throws IOException {
        Problem maze = Volumes.read(saved(drawn(CLOSED.replace('1', ' ').replace("2#", " R"), 9), "png"));
        assertThat(maze.queries()).isEmpty();
    }

    @Test
    void aFrameRoundTheMazeIsNotItsOuterWall() throws IOException {
        assertThat(route(drawn(framed(framed(GAPPED, ' '), '#'), 1)).steps()).isEqualTo(16);
        String marked = GAPPED.replaceFirst("\n ", "\nG").replaceFirst("\n ", "\nR");
        assertThat(route(drawn(framed(framed(marked, ' '), '#'), 1)).steps()).isEqualTo(16);
    }

    @Test
    void anArrowInAGapDoesNotPartIt() throws IOException {
        BufferedImage image = drawn(GAPPED, 20);
        paint(image, '#', (x, y) -> x < 9 && y % 40 >= 24 && y % 40 < 36);
        assertThat(route(image).steps()).isEqualTo(140 + 21 + 140);
    }

    @Test
    void aFigureAgainstTheWallIsNoPartOfIt() throws IOException {
        String open = CLOSED.replace("#1", "  ").replace("2#", "  ");
        BufferedImage image = drawn(framed(open, ' '), 20);
        long steps = route(image).steps();
        paint(image, '#', (x, y) -> (y < 20 && x > 90 && x < 110) || (x < 20 && y > 100 && y < 120));
        assertThat(route(image).steps()).isEqualTo(steps);
    }

    @Test
    void aBannerAcrossThePageIsNoWall() throws IOException {
        String page = framed(framed(GAPPED, ' '), ' ') + "#".repeat(13) + "\n";
        assertThat(route(drawn(page, 1)).steps()).isEqualTo(16);
    }

    @Test
    void colourWithinAFigureBesideTheMazeIsNoMark() throws IOException {
        BufferedImage image = drawn(framed(framed(GAPPED, ' '), ' '), 10);
        paint(image, '#', (x, y) -> x >= 118 && y < 12);
        paint(image, 'R', (x, y) -> x >= 126 && y < 4);
        paint(image, '#', (x, y) -> x < 10 && y < 10);
        paint(image, 'G', (x, y) -> x < 3 && y < 3);
        assertThat(route(image).steps()).isEqualTo(70 + 11 + 70);
    }

    @Test
    void aLargeFigureBesideTheMazeIsNeitherWallNorMark() throws IOException {
        BufferedImage image = thinWalled(true);
        // The way out is a corner that is cut away, and the figure stands in it.
        paint(image, ' ', (x, y) -> x + y > 250);
        paint(image, '#', (x, y) -> Math.abs(x + y - 250) < 2 && Math.abs(x - y) > 30 && Math.max(x, y) < 162);
        long steps = route(image).steps();
        paint(image, '#', (x, y) -> Math.hypot(x - 175, y - 175) < 45);
        paint(image, 'R', (x, y) -> Math.hypot(x - 175, y - 175) < 6);
        assertThat(route(image).steps()).isEqualTo(steps);
    }

    @Test
    void twoDarkDotsInAClosedMazeAreItsEnds() throws IOException {
        BufferedImage image = thinWalled(false);
        paint(image, '#', (x, y) -> Math.min(Math.hypot(x - 30, y - 30), Math.hypot(x - 150, y - 150)) < 6);
        Route route = route(image);
        assertThat(List.of(route.start(), route.end())).containsExactly(new Cell(30, 30, 0), new Cell(150, 150, 0));
        paint(image, '#', (x, y) -> Math.hypot(x - 90, y - 90) < 6);
        assertThat(Volumes.read(saved(image, "png")).queries()).isEmpty();
    }

    @Test
    void aMazeOnASheetIsFoundAmongWhatLiesOnTheTable() throws IOException {
        BufferedImage image = thinWalled(true);
        long steps = route(image).steps();
        paint(image, '#', (x, y) -> Math.min(x, y) < 8 || Math.max(x, y) > 172);
        paint(image, 'o', (x, y) -> x > 200 && y % 70 < 40);
        paint(image, 'R', (x, y) -> x < 20 && y > 240);
        assertThat(route(image).steps()).isEqualTo(steps);
    }

    @Test
    void paleRulingMayBeUnevenAmongThickWalls() throws IOException {
        BufferedImage image = drawn(CLOSED.replace('1', 'G').replace('2', 'R'), 20);
        int steps = route(image).steps();
        BufferedImage plain = drawn(CLOSED.replace('1', ' ').replace('2', ' '), 20);
        BiPredicate<Integer, Integer> onFloor = (x, y) -> plain.getRGB(x, y) == INKS.get(' ');
        paint(image, '-', (x, y) -> onFloor.test(x, y) && (x % 20 == 0 || y % 20 == 0));
        paint(image, 'o', (x, y) -> onFloor.test(x, y) && x == 40);
        assertThat(route(image).steps()).isBetween(steps, steps + 8);
    }

    @Test
    void greyMarksAreFoundInAScaledPicture() throws IOException {
        BufferedImage image = drawn(CLOSED.replace('1', '-').replace('2', 'o'), 12);
        for (int x = 0; x < image.getWidth(); x++) {
            image.setRGB(x, 11, 0x010101 * (1 + x % 7));
        }
        assertThat(route(image).start()).isEqualTo(new Cell(17, 17, 0));
    }

    @Test
    void aBitmapMayLeaveOutWhereItsPixelsBegin() throws IOException {
        byte[] file = saved(drawn(GAPPED, 1), "bmp");
        Arrays.fill(file, 2, 14, (byte) 0);
        assertThat(solved(Volumes.read(file)).orElseThrow().steps()).isEqualTo(16);
    }

    @Test
    void aSpeckOfGreenInAnIconBesideTheMazeIsNoStart() throws IOException {
        BufferedImage image = thinWalled(false);
        paint(image, 'G', (x, y) -> x < 2 && y < 2);
        paint(image, 'R', (x, y) -> Math.hypot(x - 150, y - 150) < 6);
        assertThat(Volumes.read(saved(image, "png")).queries()).isEmpty();
    }

    @Test
    void aPlainFloorMayBeGrey() throws IOException {
        assertThat(solved(Volumes.read(saved(drawn(GAPPED.replace(' ', '-'), 21).getSubimage(0, 18, 171, 69), "jpg"))))
                .isPresent();
    }

    @Test
    void cracksBetweenStrokesAreNoWays() throws IOException {
        BufferedImage image = drawn(GAPPED, 20);
        paint(image, ' ', (x, y) -> x % 20 == 10 && y >= 40 && y < 60);
        assertThat(route(image).steps()).isEqualTo(140 + 21 + 140);
    }

    @Test
    void theOutlineOfAFigureDoesNotWallItIn() throws IOException {
        BufferedImage image = drawn(CLOSED.replace('1', ' ').replace('2', 'R'), 15);
        paint(image, '#', (x, y) -> Math.hypot(x - 22, y - 22) < 7);
        paint(image, 'G', (x, y) -> Math.hypot(x - 22, y - 22) < 5);
        assertThat(route(image).start()).isEqualTo(new Cell(22, 22, 0));
    }

    /** The outline of the red arrow closes its gap, and the outside would be the shorter way. */
    @Test
    void theOutlineOfAnArrowDoesNotCloseItsGap() throws IOException {
        BufferedImage image = drawn(framed(framed(GAPPED, ' '), ' '), 12);
        paint(image, 'G', (x, y) -> x >= 12 && x < 24 && y >= 38 && y < 46);
        paint(image, 'R', (x, y) -> x >= 12 && x < 28 && y >= 62 && y < 70);
        int steps = route(image).steps();
        paint(image, '#', (x, y) -> x >= 10 && x < 30 && y >= 60 && y < 72 && image.getRGB(x, y) != INKS.get('R'));
        assertThat(route(image).steps()).isBetween(steps, steps + 4);
    }

    @Test
    void theAxesOfAPlotDoNotCloseTheGaps() throws IOException {
        BufferedImage image = drawn(framed(GAPPED, ' '), 30);
        int steps = route(image).steps();
        paint(image, '#', (x, y) -> Math.min(x, y) == 30 && x < 300 && y < 180);
        assertThat(route(image).steps()).isEqualTo(steps);
    }

    @Test
    void twoDotsOfOneColourNeedNoOuterWallInACrispDrawing() throws IOException {
        assertThat(route(drawn("B  #    \n   #    \n   #  # \n      # \n      #B", 1))
                        .steps())
                .isEqualTo(15);
    }

    @Test
    void besideAPlainMarkTheOtherMayBeVeryDark() throws IOException {
        BufferedImage image = thinWalled(true);
        paint(image, 'R', (x, y) -> Math.hypot(x - 150, y - 150) < 6);
        paint(image, 'd', (x, y) -> Math.hypot(x - 90, y - 90) < 6);
        assertThat(route(image).start()).isEqualTo(new Cell(90, 90, 0));
    }

    @Test
    void aRouteMayBePaintedAsARowOfTiles() throws IOException {
        BufferedImage image = drawn(GAPPED.replace(' ', 'B'), 20);
        paint(image, ' ', (x, y) -> x % 20 == 10 && x < 140 && y % 40 >= 20);
        assertThat(route(image).steps()).isEqualTo(140 + 21 + 140);
    }

    @Test
    void aPaintedRouteMayChangeItsColourOnTheWay() throws IOException {
        String wall = "#".repeat(16) + "\n";
        assertThat(route(drawn(wall.repeat(2) + "BBBBBYYYYYYRRRRR\n" + wall.repeat(2), 1))
                        .steps())
                .isEqualTo(15);
    }

    @Test
    void aRouteThatIsPaintedIntoAClosedMazeShowsItsEnds() throws IOException {
        Route route = route(drawn("#######\n#RRRRR#\n# ###R#\n# #RRR#\n#######", 1));
        assertThat(List.of(route.start(), route.end())).containsExactly(new Cell(1, 1, 0), new Cell(3, 3, 0));
    }

    @Test
    void aNickInTheWallIsNoWayThrough() throws IOException {
        String room = ("#" + " ".repeat(38) + "#\n").repeat(38);
        assertThat(Volumes.read(png("#### # " + "#".repeat(33) + "\n" + room + "#".repeat(40)))
                        .queries())
                .isEmpty();
    }

    @Test
    void aToolbarIsNoCorridor() throws IOException {
        String dark = "#".repeat(20) + "\n";
        assertThat(Volumes.read(png(dark + " ".repeat(20) + "\n" + dark.repeat(10)))
                        .queries())
                .isEmpty();
    }

    @Test
    void theButtonsOfAWindowAreNoMarks() throws IOException {
        BufferedImage image =
                drawn("         \n".repeat(2) + CLOSED.replace('1', 'G').replace('2', 'R'), 21);
        paint(image, 'R', (x, y) -> Math.hypot(x - 12, y - 10) < 7);
        paint(image, 'Y', (x, y) -> Math.hypot(x - 32, y - 10) < 7);
        paint(image, 'G', (x, y) -> Math.hypot(x - 52, y - 10) < 7);
        Route route = route(image);
        assertThat(List.of(route.start(), route.end())).containsExactly(new Cell(31, 73, 0), new Cell(157, 157, 0));
    }
}
