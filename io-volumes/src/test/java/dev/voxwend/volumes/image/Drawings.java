package dev.voxwend.volumes.image;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.format.Problem;
import dev.voxwend.search.Route;
import dev.voxwend.search.Solvers;
import dev.voxwend.volumes.common.Volumes;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.IntUnaryOperator;
import javax.imageio.ImageIO;

/** Pictures that are made from text, with a character for each colour. */
final class Drawings {
    static final Map<Character, Integer> INKS = Map.ofEntries(
            entry('#', 0xFF000000),
            entry('-', 0xFF505050),
            entry('m', 0xFF808080),
            entry('o', 0xFFD0D0D0),
            entry(' ', 0xFFFFFFFF),
            entry('.', 0),
            entry('G', 0xFF22B14C),
            entry('g', 0xFF98C379),
            entry('d', 0xFF0F3E2A),
            entry('R', 0xFFED1C24),
            entry('r', 0xFFE06C75),
            entry('B', 0xFF0000FF),
            entry('Y', 0xFFFFE000));

    private Drawings() {}

    static BufferedImage drawn(String drawing, int zoom) {
        List<String> rows = drawing.lines().toList();
        int type = drawing.contains(".") ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB;
        BufferedImage image = new BufferedImage(zoom * rows.get(0).length(), zoom * rows.size(), type);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setRGB(x, y, INKS.get(rows.get(y / zoom).charAt(x / zoom)));
            }
        }
        return image;
    }

    static byte[] saved(BufferedImage image, String codec) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThat(ImageIO.write(image, codec, out)).isTrue();
        return out.toByteArray();
    }

    static byte[] png(String drawing) throws IOException {
        return saved(drawn(drawing, 1), "png");
    }

    static Optional<Route> solved(Problem maze) {
        assertThat(maze.queries()).hasSize(1);
        return Solvers.load()
                .named("auto")
                .create(maze.grid(), maze.movement())
                .solve(maze.queries().get(0))
                .route();
    }

    static Route route(BufferedImage image) throws IOException {
        return solved(Volumes.read(saved(image, "png"))).orElseThrow();
    }

    static void paint(BufferedImage image, char ink, BiPredicate<Integer, Integer> where) {
        for (int i = 0; i < image.getWidth() * image.getHeight(); i++) {
            if (where.test(i % image.getWidth(), i / image.getWidth())) {
                image.setRGB(i % image.getWidth(), i / image.getWidth(), INKS.get(ink));
            }
        }
    }

    /** Digs a maze without loops, with a wall round it. */
    static void dig(char[][] cells, int x, int y, Random random) {
        cells[y][x] = ' ';
        int first = random.nextInt(4);
        for (int turn = first; turn < first + 4; turn++) {
            int dx = List.of(1, 0, -1, 0).get(turn % 4);
            int dy = List.of(0, 1, 0, -1).get(turn % 4);
            int nextX = x + 2 * dx;
            int nextY = y + 2 * dy;
            if (Math.min(nextX, nextY) > 0 && Math.max(nextX, nextY) < cells.length && cells[nextY][nextX] == '#') {
                cells[y + dy][x + dx] = ' ';
                dig(cells, nextX, nextY, random);
            }
        }
    }

    /** Draws 7 by 7 rooms of 20 pixels from 20,20, on a larger page. */
    static BufferedImage thinWalled(boolean withGaps) {
        char[][] cells = new char[15][];
        Arrays.setAll(cells, y -> "#".repeat(cells.length).toCharArray());
        dig(cells, 1, 1, new Random(1));
        cells[0][1] = withGaps ? ' ' : '#';
        cells[14][13] = cells[0][1];
        IntUnaryOperator cell = pixel -> pixel / 20 * 2 - (pixel % 20 < 2 ? 2 : 1);
        BufferedImage image = drawn(" ", 260);
        paint(
                image,
                '#',
                (x, y) -> Math.min(x, y) >= 20
                        && Math.max(x, y) < 162
                        && cells[cell.applyAsInt(y)][cell.applyAsInt(x)] == '#');
        return image;
    }
}
