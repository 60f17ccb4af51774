package dev.voxwend.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.cli.testing.Cli;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PicturesTest {
    @TempDir
    Path folder;

    @Test
    void solvesAPictureWithNoOptionAndDrawsOverIt() throws IOException {
        Cli maze = new Cli().stdin("P2 5 3 255\n0 255 0 0 0\n0 255 255 200 0\n0 0 0 255 0\n");
        assertThat(maze.line("solve").expect(0).out()).contains("4 steps");
        Path solved = folder.resolve("solved.png");
        maze.line("solve -o", solved).expect(0);
        BufferedImage image = ImageIO.read(solved.toFile());
        assertThat(image.getWidth()).isEqualTo(5);
        assertThat(image.getRGB(2, 1)).isEqualTo(0xFF0066FF);
    }

    @Test
    void drawsOneGridOfOneLevel() {
        Path solved = folder.resolve("solved.png");
        assertThat(new Cli()
                        .stdin("2 1 1\nS\n\nE\n\n0 0 0\n")
                        .line("solve -o", solved)
                        .expect(2)
                        .err())
                .contains("one level");
        Cli twoCases = new Cli().stdin("1 1 2\nSE\n\n1 1 2\nES\n\n0 0 0\n");
        assertThat(twoCases.line("solve -o", solved).expect(2).err()).contains("--case");
        assertThat(solved).doesNotExist();
        twoCases.line("solve --case 2 -o", solved).expect(0);
        assertThat(solved).isNotEmptyFile();
    }

    @Test
    void aWideGapIsNotListedCellByCell() {
        String gap = "0 ".repeat(17) + "9 ".repeat(6) + "0 ".repeat(17);
        Cli maze = new Cli().stdin("P2 40 3 9\n" + gap.repeat(3) + "\n");
        assertThat(maze.line("solve").expect(0).out()).startsWith("17,0,0 or 5 others to 17,2,0 or 5 others: 2 steps");
    }
}
