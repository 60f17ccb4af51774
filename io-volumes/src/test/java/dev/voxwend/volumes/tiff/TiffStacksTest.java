package dev.voxwend.volumes.tiff;

import static dev.voxwend.volumes.common.Volumes.WEIGHTS;
import static dev.voxwend.volumes.common.Volumes.assertRefused;
import static dev.voxwend.volumes.common.Volumes.read;
import static dev.voxwend.volumes.common.Volumes.weighted;
import static dev.voxwend.volumes.tiff.TiffFiles.onePage;
import static dev.voxwend.volumes.tiff.TiffFiles.pages;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.voxwend.format.Geometry;
import dev.voxwend.format.Geometry.Point;
import dev.voxwend.format.Problem;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.volumes.common.Volumes;
import ij.ImagePlus;
import ij.ImageStack;
import ij.io.FileSaver;
import ij.io.Opener;
import ij.measure.Calibration;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TiffStacksTest {
    private static final String TWO_PAGES = "{\"shape\": [2, 2, 2]}";
    private static final String ONE_PAGE = "{\"shape\": [2, 2]}";

    /** Returns the grid of {@link TiffFiles#pages} with these pages, from 1. */
    private static Grid levels(int... numbers) {
        return weighted(2, 2, numbers.length, (x, y, z) -> numbers[z]);
    }

    private static String ome(String... pixels) {
        return "<OME UUID=\"here\"><Image><Pixels " + String.join("</Pixels></Image><Image><Pixels ", pixels)
                + "</Pixels></Image></OME>";
    }

    static byte[] twoSeries() {
        return pages(
                ome(
                        "SizeZ='2'><TiffData IFD='0' PlaneCount='2'/>",
                        "SizeZ='2' PhysicalSizeX='0.5' PhysicalSizeY='0.25' PhysicalSizeZ='300' PhysicalSizeZUnit='nm'>"
                                + "<TiffData IFD='2' FirstZ='1'/><TiffData IFD='3' FirstZ='0'/>"),
                "",
                "",
                "");
    }

    static byte[] calibrated() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new TiffWriter(TiffWriter.CLASSIC_LIMIT)
                .withGeometry(Geometry.spaced(0.3, 0.87890625, 7).withUnit("mm").withOrigin(new Point(-3, 0, 14)))
                .writeFloats(Box.between(new Cell(0, 0, 1), new Cell(2, 1, 4)), (x, y, z) -> (y + 2.0 * z) / x, out);
        return out.toByteArray();
    }

    @Test
    void oneOfSeveralSeriesMustBeChosen() throws IOException {
        assertRefused(twoSeries(), "holds 2 series; choose one with --array, from 1 to 2");
        assertThat(read(twoSeries(), WEIGHTS.withArray("1")).grid()).isEqualTo(levels(1, 2));
        Problem second = read(twoSeries(), WEIGHTS.withArray("2"));
        assertThat(second.grid()).isEqualTo(levels(4, 3));
        assertThat(second.geometry()).contains(Geometry.spaced(0.5, 0.25, 0.3).withUnit("um"));
        assertThatThrownBy(() -> read(twoSeries(), WEIGHTS.withArray("3"))).hasMessageContaining("must be 1 to 2");
    }

    @Test
    void aSeriesInAnotherFileIsNotOneOfThese() throws IOException {
        String text = ome(
                "SizeZ='2'><TiffData><UUID>elsewhere</UUID></TiffData>",
                "SizeZ='2'><TiffData><UUID>here</UUID></TiffData>");
        assertThat(read(pages(text, ""), WEIGHTS).grid()).isEqualTo(levels(1, 2));
    }

    @Test
    void tifffilesArraysAreSeriesUnlessEachIsOnePage() throws IOException {
        assertRefused(pages(TWO_PAGES, "", TWO_PAGES, ""), "--array");
        assertThat(read(pages(TWO_PAGES, "", ONE_PAGE), WEIGHTS.withArray("2")).grid())
                .isEqualTo(levels(3));
        assertThat(read(pages(ONE_PAGE, ONE_PAGE, ONE_PAGE), WEIGHTS).grid()).isEqualTo(levels(1, 2, 3));
        assertThat(read(pages(TWO_PAGES, TWO_PAGES), WEIGHTS).grid()).isEqualTo(levels(1, 2));
    }

    @Test
    void aVolumeOneCellWideKeepsItsShape() throws IOException {
        byte[] file = onePage("{\"shape\": [2, 3, 1]}", Map.of(TiffTag.IMAGE_WIDTH, 3), new byte[] {1, 2, 3, 4, 5, 6});
        assertThat(read(file, WEIGHTS).grid()).isEqualTo(weighted(1, 3, 2, (x, y, z) -> 1 + y + 3 * z));
    }

    @Test
    void readsWhatImageJCalibratedButCostsChangeOnlyOnRequest(@TempDir Path folder) throws IOException {
        ImagePlus image = new ImagePlus("", ImageStack.create(3, 2, 4, 16));
        Calibration calibration = image.getCalibration();
        calibration.setUnit("micron");
        calibration.pixelWidth = 0.5;
        calibration.pixelHeight = 0.25;
        calibration.pixelDepth = 7;
        calibration.xOrigin = 2;
        new FileSaver(image).saveAsTiffStack(folder.resolve("a.tif").toString());
        byte[] file = Files.readAllBytes(folder.resolve("a.tif"));

        assertThat(read(file).geometry())
                .contains(Geometry.spaced(0.5, 0.25, 7).withUnit("um").withOrigin(new Point(-1, 0, 0)));
        assertThat(read(file).movement()).isEqualTo(Movement.faces());
        assertThat(Volumes.warnings(file)).singleElement().asString().contains("0.5,0.25,7.0 um", "--spacing file");
        assertThat(read(file, WEIGHTS.withFileSpacing()).movement())
                .isEqualTo(Movement.faces().withSpacing(0.5, 0.25, 7));
    }

    @Test
    void imageJOpensDistancesAsACalibratedStack(@TempDir Path folder) throws IOException {
        ImagePlus image = new Opener()
                .openImage(Files.write(folder.resolve("a.tif"), calibrated()).toString());
        assertThat(image.getDimensions()).containsExactly(3, 2, 1, 4, 1);
        assertThat((float[]) image.getStack().getPixels(4))
                .containsExactly(Float.POSITIVE_INFINITY, 8, 4, Float.POSITIVE_INFINITY, 9, 4.5f);
        Calibration read = image.getCalibration();
        assertThat(read.getUnit()).isEqualTo("mm");
        assertThat(new double[] {read.pixelWidth, read.pixelHeight, read.pixelDepth, read.getX(0), read.getZ(0)})
                .containsExactly(new double[] {0.3, 0.87890625, 7, -3, 21}, within(1e-12));
        assertThat(read(calibrated()).geometry())
                .contains(Geometry.spaced(0.3, 0.87890625, 7).withUnit("mm").withOrigin(new Point(-3, 0, 21)));
    }
}
