package dev.voxwend.volumes.vox;

import static dev.voxwend.volumes.common.Volumes.assertRefused;
import static dev.voxwend.volumes.common.Volumes.read;
import static dev.voxwend.volumes.vox.VoxFile.dictionary;
import static dev.voxwend.volumes.vox.VoxFile.ints;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.voxwend.format.Problem;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.volumes.common.Mutations;
import dev.voxwend.volumes.common.Volumes;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VoxTest {
    /** A quarter turn about z, which takes x to y. */
    private static final String QUARTER_TURN = "17";

    @Test
    void readsAModelAndPassesOverOtherChunks() throws IOException {
        VoxFile file = new VoxFile()
                .chunk("META", ints(1, 2))
                .model(4, 3, 2, 3, 0, 1, 200)
                .chunk("RGBA", new byte[1024]);
        assertThat(cells(file)).isEqualTo("4x3x2 3,0,1=200");
        assertThat(read(file.bytes()).grid())
                .isEqualTo(Grid.builder(4, 3, 2).block(3, 0, 1).build());
        assertThat(read(file.bytes()).valueSummary()).hasValue("0 (96%), 200 (4%)");
    }

    /** 105 is the specification's example, whose rows are 0 1 0, 0 0 -1 and -1 0 0. */
    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "4; 4x3x2 0,0,0=1 3,1,0=2",
                "17; 3x4x2 2,0,0=1 1,3,0=2",
                "20; 4x3x2 3,0,0=1 0,1,0=2",
                "105; 3x2x4 1,1,0=2 0,1,3=1"
            })
    void turnsAModel(String rotation, String expected) throws IOException {
        assertThat(cells(new VoxFile()
                        .model(4, 3, 2, 0, 0, 0, 1, 3, 1, 0, 2)
                        .transform(0, 1, "_r", rotation)
                        .shape(1, 0)))
                .isEqualTo(expected);
    }

    @Test
    void placesAModelByItsCentreRoundedDown() throws IOException {
        VoxFile file = twoDots().model(5, 1, 1, 0, 0, 0, 3);
        file.transform(0, 1)
                .group(1, 2, 4)
                .transform(2, 3)
                .shape(3, 0)
                .transform(4, 5, "_t", "10 -2 3")
                .shape(5, 2);
        assertThat(cells(file)).isEqualTo("13x3x4 0,2,0=1 8,0,3=3");
    }

    @Test
    void turnsAChildsTranslationWithItsGroup() throws IOException {
        VoxFile file = twoDots().transform(0, 1, "_r", QUARTER_TURN).group(1, 2, 4);
        file.transform(2, 3).shape(3, 0).transform(4, 5, "_t", "5 2 0").shape(5, 1);
        assertThat(cells(file)).isEqualTo("3x6x1 2,0,0=1 0,5,0=2");
    }

    /** Mirrored in x and then turned, x goes to -y and y to -x. The other way round, they would only swap. */
    @Test
    void appliesAChildsRotationBeforeItsParents() throws IOException {
        VoxFile file = new VoxFile()
                .model(4, 2, 1, 0, 0, 0, 1)
                .transform(0, 1, "_r", QUARTER_TURN)
                .group(1, 2);
        assertThat(cells(file.transform(2, 3, "_r", "20").shape(3, 0))).isEqualTo("2x4x1 1,3,0=1");
    }

    @Test
    void letsTheLaterOfTwoOverlappingModelsCount() throws IOException {
        assertThat(cells(twoDots()
                        .transform(0, 1)
                        .group(1, 2, 4)
                        .transform(2, 3)
                        .shape(3, 0)
                        .transform(4, 5)
                        .shape(5, 1)))
                .isEqualTo("1x1x1 0,0,0=2");
    }

    @Test
    void leavesOutHiddenObjectsAndLayers() throws IOException {
        VoxFile file = twoDots()
                .transform(0, 1)
                .group(1, 2, 4, 6)
                .transform(2, 3)
                .shape(3, 0)
                .shape(5, 1)
                .chunk("nTRN", ints(4), dictionary("_hidden", "1"), ints(5, -1, 0, 1), dictionary())
                .chunk("nTRN", ints(6), dictionary(), ints(5, -1, 7, 1), dictionary())
                .chunk("LAYR", ints(7), dictionary("_hidden", "1"), ints(-1));
        assertThat(cells(file)).isEqualTo("1x1x1 0,0,0=1");
        assertThat(Volumes.warnings(file.bytes())).containsExactly("in: hidden objects and layers are left out");
    }

    @Test
    void readsTheFirstFrameOfAnAnimation() throws IOException {
        VoxFile packed =
                new VoxFile().chunk("PACK", ints(2)).model(2, 1, 1, 1, 0, 0, 1).model(3, 3, 3, 0, 0, 0, 2);
        VoxFile keyed = twoDots()
                .transform(0, 1)
                .chunk(
                        "nSHP",
                        ints(1),
                        dictionary(),
                        ints(2, 0),
                        dictionary("_f", "5"),
                        ints(1),
                        dictionary("_f", "0"));
        assertThat(cells(packed)).isEqualTo("2x1x1 1,0,0=1");
        assertThat(cells(keyed)).isEqualTo("1x1x1 0,0,0=2");
        for (VoxFile file : List.of(packed, keyed)) {
            assertThat(Volumes.warnings(file.bytes()))
                    .singleElement()
                    .asString()
                    .contains("only its first frame");
        }
    }

    @Test
    void cutsALargeGridIntoModelsThatFitTogether() throws IOException {
        Grid grid = Volumes.weighted(515, 257, 3, (x, y, z) -> Math.min(1, Volumes.pattern(x, y, z)));
        assertThat(read(Volumes.write("vox", Problem.of(grid, Movement.faces(), List.of())))
                        .grid())
                .isEqualTo(grid);
    }

    @Test
    void refusesFaultyModels() {
        byte[] whole = twoDots().bytes();
        assertRefused(Arrays.copyOf(whole, whole.length - 1), "truncated");
        assertRefused(Arrays.copyOf(whole, whole.length + 1), "more follow");
        assertRefused(new VoxFile().bytes(), "no model");
        assertRefused(new VoxFile().model(2, 0, 2).bytes(), "a side of 0");
        assertRefused(new VoxFile().model(2, 2, 2, 0, 2, 0, 1).bytes(), "a voxel at 0,2,0, outside its model");
        assertRefused(new VoxFile().chunk("SIZE", ints(2, 2, 2)).bytes(), "no XYZI chunk");
        assertRefused(new VoxFile().chunk("XYZI", ints(0)).bytes(), "no SIZE chunk");
        assertRefused(
                new VoxFile()
                        .chunk("SIZE", ints(2, 2, 2))
                        .chunk("XYZI", ints(2_000_000_000))
                        .bytes(),
                "claims 2000000000 voxels");
    }

    @Test
    void refusesFaultyScenes() {
        assertRefused(twoDots().transform(0, 1).bytes(), "needs the node 1");
        assertRefused(twoDots().transform(0, 1).shape(1, 2).bytes(), "needs the model 2");
        assertRefused(twoDots().transform(0, 1).group(1, 0).bytes(), "loop");
        assertRefused(twoDots().transform(0, 1).shape(0, 0).bytes(), "repeats the node 0");
        assertRefused(twoDots().transform(0, 1, "_r", "0").bytes(), "rotation 0");
        assertRefused(twoDots().transform(0, 1, "_t", "1 2").bytes(), "faulty translation");
        assertRefused(
                twoDots()
                        .group(0, 1, 2)
                        .shape(1, 0)
                        .transform(2, 1, "_t", "9000000 0 0")
                        .bytes(),
                "size limit");
    }

    private static VoxFile twoDots() {
        return new VoxFile().model(1, 1, 1, 0, 0, 0, 1).model(1, 1, 1, 0, 0, 0, 2);
    }

    /** Returns the size, then each filled cell with its palette index. */
    private static String cells(VoxFile file) throws IOException {
        Grid grid = read(file.bytes(), Volumes.WEIGHTS).grid();
        Box box = grid.bounds();
        StringJoiner text = new StringJoiner(" ").add(box.sizeX() + "x" + box.sizeY() + "x" + box.sizeZ());
        for (int z = 0; z < box.sizeZ(); z++) {
            for (int y = 0; y < box.sizeY(); y++) {
                for (int x = 0; x < box.sizeX(); x++) {
                    if (grid.isOpen(x, y, z)) {
                        text.add(x + "," + y + "," + z + "=" + (int) grid.weight(x, y, z));
                    }
                }
            }
        }
        return text.toString();
    }

    @Test
    void valuesAreTheIndicesThatTheEditorShows() throws IOException {
        byte[] places = new byte[256];
        for (int i = 0; i < places.length; i++) {
            places[i] = (byte) (i < 3 ? (i + 1) % 3 + 1 : i + 1);
        }
        VoxFile file = new VoxFile().model(4, 1, 1, 0, 0, 0, 2, 1, 0, 0, 3, 2, 0, 0, 1, 3, 0, 0, 4);
        assertThat(Volumes.read(file.chunk("IMAP", places).bytes(), Volumes.WEIGHTS)
                        .grid())
                .isEqualTo(Volumes.weighted(4, 1, 1, (x, y, z) -> x + 1));
        byte[] broken = file.chunk("IMAP", new byte[256]).bytes();
        assertThat(Volumes.read(broken).grid().countOpen()).isZero();
        assertThatThrownBy(() -> Volumes.read(broken, Volumes.WEIGHTS)).hasMessageContaining("IMAP");
    }

    @Test
    void survivesDamage() {
        Mutations.assertReadOrRefused(new VoxFormat(), new VoxConformanceTest().samples());
    }
}
