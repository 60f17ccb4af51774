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
import dev.voxwend.format.ReadOptions;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.volumes.common.Samples;
import dev.voxwend.volumes.common.Volumes;
import ij.ImagePlus;
import ij.ImageStack;
import ij.io.FileSaver;
import ij.io.Opener;
import ij.measure.Calibration;
import ij.process.ShortProcessor;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
    void costsFollowWhatImageJCalibrated(@TempDir Path folder) throws IOException {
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
        assertThat(read(file).movement()).isEqualTo(Movement.neighbours(26).withSpacing(0.5, 0.25, 7));
        assertThat(Volumes.warnings(file)).isEmpty();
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

    private static byte[] saved(ImagePlus image, Path folder) throws IOException {
        new FileSaver(image).saveAsTiff(folder.resolve("1.tif").toString());
        return Files.readAllBytes(folder.resolve("1.tif"));
    }

    @ParameterizedTest
    @CsvSource({"inch, 0.01, 1, false", "cm, 0.0084666667, 1, false", "cm, 0.01, 1, true", "inch, 0.01, 0.02, true"})
    void aPrintResolutionIsNoCalibration(
            String unit, double pixel, double depth, boolean calibrated, @TempDir Path folder) throws IOException {
        ImagePlus image = new ImagePlus("", ImageStack.create(3, 2, 4, 8));
        image.getCalibration().setUnit(unit);
        image.getCalibration().pixelWidth = pixel;
        image.getCalibration().pixelHeight = pixel;
        image.getCalibration().pixelDepth = depth;
        assertThat(read(saved(image, folder)).movement())
                .isEqualTo(calibrated ? Movement.neighbours(26).withSpacing(pixel, pixel, depth) : Movement.faces());
    }

    @Test
    void slicesAtAnUnknownDistanceStayInCells() throws IOException {
        String flat = "PhysicalSizeX='0.5' PhysicalSizeY='0.5'>";
        assertThat(read(pages(ome("SizeZ='2' " + flat), "")).geometry()).isEmpty();
        assertThat(read(pages(ome(flat))).movement())
                .isEqualTo(Movement.neighbours(26).withSpacing(0.5, 0.5, 1));
    }

    @Test
    void seriesOfOnePageAreLevelsOnlyOnTheUsersWord() throws IOException {
        byte[] file = pages(ome(">", ">"), "");
        assertRefused(file, "--array all");
        assertThat(read(file, WEIGHTS.withArray("all")).grid()).isEqualTo(levels(1, 2));
    }

    @ParameterizedTest
    @CsvSource({"0, -32768, 1", "0, -1024, 0.5", "1, 3, 2", "3, -7, 0.25"})
    void valuesAreThoseThatImageJShows(int function, double first, double second, @TempDir Path folder)
            throws IOException {
        ImagePlus image = new ImagePlus("", new ShortProcessor(2, 1, new short[] {12, (short) 33468}, null));
        double[] coefficients = Arrays.copyOf(new double[] {first, second, 0x1p-20, 0, 0x1p-60}, function + 2);
        image.getCalibration().setFunction(function, coefficients, "HU");
        byte[] file = saved(image, folder);
        Calibration shown =
                new Opener().openImage(folder.resolve("1.tif").toString()).getCalibration();
        for (Problem read : List.of(read(file), Samples.read(folder, ReadOptions.defaults()))) {
            assertThat(read.commonestValues().keySet().stream().map(Double::floatValue))
                    .containsExactly((float) shown.getCValue(12), (float) shown.getCValue(33468));
        }
        image.getCalibration().setFunction(Calibration.EXPONENTIAL, new double[] {1, 1e-4}, "HU");
        assertRefused(saved(image, folder), "other than a polynomial");
    }
}
