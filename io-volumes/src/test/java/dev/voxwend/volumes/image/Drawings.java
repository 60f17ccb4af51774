package dev.voxwend.volumes.image;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.format.Problem;
import dev.voxwend.search.Route;
import dev.voxwend.search.Solvers;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;

/** Pictures that are made from text, with a character for each colour. */
final class Drawings {
    static final Map<Character, Integer> INKS = Map.ofEntries(
            entry('#', 0xFF000000),
            entry('-', 0xFF505050),
            entry('o', 0xFFD0D0D0),
            entry(' ', 0xFFFFFFFF),
            entry('.', 0),
            entry('G', 0xFF22B14C),
            entry('g', 0xFF98C379),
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
}
