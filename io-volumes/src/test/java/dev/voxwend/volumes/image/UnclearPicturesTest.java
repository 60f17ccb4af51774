package dev.voxwend.volumes.image;

import static dev.voxwend.volumes.image.Drawings.drawn;
import static dev.voxwend.volumes.image.Drawings.png;
import static dev.voxwend.volumes.image.Drawings.saved;
import static dev.voxwend.volumes.image.Drawings.solved;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.volumes.common.Volumes;
import java.io.IOException;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Pictures in which a route could be found that the drawing does not mean. */
class UnclearPicturesTest {
    /** The teeth end at the top and the bottom, where no outer wall joins them. */
    private static final String COMB = """
            __#___#___#___#__
            G_#_#_#_#_#_#_#_R
            __#_#_#_#_#_#_#__
            ____#___#___#____
            """.replace('_', ' ');

    private static long steps(byte[] file, ReadOptions options) throws IOException {
        return solved(Volumes.read(file, options)).orElseThrow().steps();
    }

    @Test
    void marksAtTheTipsOfOneLineMayMeanThatTheLineIsTheWay() throws IOException {
        String lines = """
                _______________
                _G######_______
                _______#_____#_
                ___#####_____#_
                _______#######_
                _______#_______
                __######_______
                _______#####R__
                _______________
                _______________
                _______________
                _______________
                _______________
                """.replace('_', ' ');
        assertThatThrownBy(() -> Volumes.read(png(lines)))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("--open ..");
        assertThat(steps(png(lines), ReadOptions.defaults().withOpenValues(grey -> grey == 0)))
                .isEqualTo(17);
    }

    @Test
    void aBlankStripBesideAMazeWithoutAnOuterWallMayBeNoWay() throws IOException {
        String walled = COMB.lines().map(row -> "#" + row + "#\n").collect(Collectors.joining());
        byte[] bare = saved(drawn(walled, 3), "png");
        byte[] withStrip = saved(drawn(" ".repeat(19) + "\n" + walled, 3), "png");
        assertThatThrownBy(() -> Volumes.read(withStrip))
                .isInstanceOf(FormatException.class)
                .hasMessageContainingAll("crop", "--open");
        assertThat(steps(withStrip, ReadOptions.defaults().withOpenValues(grey -> grey > 128)))
                .isLessThan(steps(bare, ReadOptions.defaults()));
    }

    @Test
    void aRouteMayGoRoundAFewObstacles() throws IOException {
        assertThat(steps(png("       \n   #   \n G # R \n   #   \n       "), ReadOptions.defaults()))
                .isEqualTo(8);
    }

    @Test
    void twoDarkShadesMayNotBothBeFloor() {
        String shaded = """
                ___________
                _G--_-####_
                ___-_-_#_#_
                _---_-_#_#_
                _-___-_#_#_
                _-----_##R_
                ___________
                """.replace('_', ' ');
        assertThatThrownBy(() -> Volumes.read(saved(drawn(shaded, 4), "png")))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("--open ..");
    }
}
