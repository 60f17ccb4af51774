package dev.voxwend.volumes.image;

import static dev.voxwend.volumes.image.Drawings.INKS;
import static dev.voxwend.volumes.image.Drawings.drawn;
import static dev.voxwend.volumes.image.Drawings.paint;
import static dev.voxwend.volumes.image.Drawings.route;
import static dev.voxwend.volumes.image.Drawings.saved;
import static dev.voxwend.volumes.image.Drawings.thinWalled;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.search.Route;
import dev.voxwend.volumes.common.Volumes;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A camera lights the page unevenly, and may store it on its side. */
class PhotographsTest {
    /** Returns the page under a lamp at a random place. The far corner gets half the light, and the ink is never black. */
    private static BufferedImage lit(BufferedImage page, Random random) {
        BufferedImage photo = new BufferedImage(page.getWidth(), page.getHeight(), BufferedImage.TYPE_INT_RGB);
        int lampX = random.nextInt(page.getWidth());
        int lampY = random.nextBoolean() ? 0 : page.getHeight();
        double brightest = 0.55 + 0.4 * random.nextDouble();
        double ink = 0.2 + 0.35 * random.nextDouble();
        for (int y = 0; y < page.getHeight(); y++) {
            for (int x = 0; x < page.getWidth(); x++) {
                double light = brightest * Math.pow(0.5, Math.hypot(x - lampX, y - lampY) / page.getWidth());
                double shade = ink + (1 - ink) * (page.getRGB(x, y) & 0xFF) / 255;
                photo.setRGB(x, y, 0x010101 * (int) (255 * light * shade + 3 * random.nextDouble()));
            }
        }
        return photo;
    }

    @Test
    void unevenLightChangesNoWall() throws IOException {
        Random random = new Random(7);
        for (boolean withGaps : new boolean[] {true, false}) {
            BufferedImage page = thinWalled(withGaps);
            Grid plain = Volumes.read(saved(page, "png")).grid();
            for (int round = 0; round < 8; round++) {
                assertThat(Volumes.read(saved(lit(page, random), "png")).grid()).isEqualTo(plain);
            }
        }
    }

    @Test
    void paleWallsWithinABlackOneAreWalls() throws IOException {
        BufferedImage page = thinWalled(true);
        BufferedImage pale = thinWalled(true);
        paint(pale, 'm', (x, y) -> Math.min(x, y) > 21 && Math.max(x, y) < 160 && page.getRGB(x, y) == INKS.get('#'));
        Random random = new Random(9);
        for (int round = 0; round < 4; round++) {
            assertThat(route(lit(pale, random)).steps()).isEqualTo(route(page).steps());
        }
    }

    @Test
    void aWideGreyObstacleIsNoShadow() throws IOException {
        BufferedImage page = thinWalled(false);
        paint(page, '-', (x, y) -> x > 170);
        Random random = new Random(8);
        for (int round = 0; round < 4; round++) {
            Grid grid = Volumes.read(saved(lit(page, random), "png")).grid();
            assertThat(grid.isOpen(168, 100, 0)).isTrue();
            assertThat(List.of(new Cell(172, 100, 0), new Cell(255, 100, 0))).noneMatch(grid::isOpen);
        }
    }

    /** The page is seen at a slant, and the lens bends each side inward by half the wall's thickness. */
    @Test
    void anOuterWallMayBow() throws IOException {
        BufferedImage page = thinWalled(true);
        BufferedImage photo = drawn(" ", 720);
        paint(photo, '#', (x, y) -> {
            double across = (x + 0.1 * y - 396) / 280;
            double down = (y - 360) / 280.0;
            int pageX = (int) (91 + 71 * across * (1 + 0.014 * (1 - down * down)));
            int pageY = (int) (91 + 71 * down * (1 + 0.014 * (1 - across * across)));
            return Math.min(pageX, pageY) >= 0 && page.getRGB(pageX, pageY) == INKS.get('#');
        });
        Route route = route(photo);
        assertThat(route.start().x()).isBetween(115, 190);
        assertThat(route.end().x()).isBetween(525, 605);
        assertThat((double) route.steps()).isCloseTo(route(page).steps() * 280.0 / 71, withinPercentage(10));
    }

    /** The wall has one gap, at the top, and is thick but for one stretch. */
    @Test
    void aThinStretchOfABowedWallIsNoGap() throws IOException {
        BufferedImage photo = drawn(" ", 900);
        paint(photo, '#', (x, y) -> {
            double across = Math.abs(x - 450) / 400.0;
            double down = Math.abs(y - 450) / 200.0;
            double depth = Math.min(400 * (1 - across) + 4 * down * down, 200 * (1 - down) + 4 * across * across);
            return (across > 0.1 || y > 450) && depth >= 0 && depth < (x > 450 && down < 0.2 ? 2 : 20);
        });
        assertThat(Volumes.read(saved(photo, "png")).queries()).isEmpty();
    }

    /** Each row is an orientation of Exif, and where it shows the stored pixels 4,4 and 20,4 of 41 by 25. */
    @ParameterizedTest
    @CsvSource({
        "1, 4, 4, 20, 4",
        "2, 36, 4, 20, 4",
        "3, 36, 20, 20, 20",
        "4, 4, 20, 20, 20",
        "5, 4, 4, 4, 20",
        "6, 20, 4, 20, 20",
        "7, 20, 36, 20, 20",
        "8, 4, 36, 4, 20",
        "9, 4, 4, 20, 4"
    })
    void aPhotographIsTurnedAsAViewerShowsIt(short orientation, int x, int y, int otherX, int otherY)
            throws IOException {
        BufferedImage stored = drawn(" ", 41).getSubimage(0, 0, 41, 25);
        paint(stored, '#', (atX, atY) -> atY == 4 && (atX == 4 || atX == 20));
        for (ByteOrder order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)) {
            Grid grid = Volumes.read(withOrientation(saved(stored, "jpg"), orientation, order))
                    .grid();
            assertThat(grid.bounds().sizeX()).isEqualTo(orientation >= 5 && orientation <= 8 ? 25 : 41);
            assertThat(List.of(new Cell(x, y, 0), new Cell(otherX, otherY, 0))).noneMatch(grid::isOpen);
            assertThat(grid.countOpen()).isEqualTo(41 * 25 - 2);
        }
    }

    private static byte[] withOrientation(byte[] jpeg, short orientation, ByteOrder order) {
        ByteBuffer file = ByteBuffer.allocate(jpeg.length + 48);
        int afterJfif = 20;
        file.put(jpeg, 0, afterJfif).putShort((short) 0xFFE1).putShort((short) 46);
        file.put(("Exif\0\0" + (order == ByteOrder.BIG_ENDIAN ? "MM" : "II")).getBytes(StandardCharsets.US_ASCII));
        file.order(order).putShort((short) 42).putInt(8).putShort((short) 2);
        file.putShort((short) 0x100).putShort((short) 4).putInt(1).putInt(41);
        file.putShort((short) 0x112).putShort((short) 3).putInt(1).putShort(orientation);
        file.putShort((short) 0).putInt(0);
        return file.put(jpeg, afterJfif, jpeg.length - afterJfif).array();
    }
}
