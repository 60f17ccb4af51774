package dev.voxwend.volumes.binvox;

import com.google.common.primitives.Longs;
import dev.voxwend.format.FormatException;
import dev.voxwend.format.Geometry;
import dev.voxwend.format.Geometry.Point;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.io.SampleType;
import dev.voxwend.internal.io.SingleGridFormat;
import dev.voxwend.internal.io.VolumeBuilder;
import dev.voxwend.internal.io.VolumeInput;
import dev.voxwend.volumes.common.HeaderFields;
import dev.voxwend.volumes.common.Placement;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** Voxelised meshes: a text header, then pairs of a value and a count, with y fastest, then z, then x. */
public final class BinvoxFormat extends SingleGridFormat {
    private static final String MAGIC = "#binvox";
    private static final int LONGEST_RUN = 255;

    /** Makes the provider. */
    public BinvoxFormat() {
        super("binvox", "voxelised meshes in binvox's run lengths; 0 is empty");
    }

    @Override
    public boolean recognises(byte[] head) {
        return text(head).startsWith(MAGIC);
    }

    @Override
    protected Problem readGrid(Source source, ReadOptions options) throws IOException {
        VolumeInput input = VolumeInput.of(source);
        HeaderFields fields = new HeaderFields(input);
        if (!fields.nextFilledLine().startsWith(MAGIC)) {
            throw input.fault("this is not a binvox file, which begins with " + MAGIC);
        }
        fields.readUpToData();
        long[] sides = fields.integers("dim", 3);
        GridBuilder grid = VolumeBuilder.openGrid(source.name(), sides[0], sides[2], sides[1]);
        double size = fields.has("scale") ? fields.numbers("scale", 1)[0] / (double) Longs.max(sides) : 1;
        double[] corner = fields.has("translate") ? fields.numbers("translate", 3) : new double[3];
        Placement placement = Placement.of(
                source.name(),
                () -> Geometry.spaced(size, size, size)
                        .withOrigin(new Point(corner[0] + size / 2, corner[1] + size / 2, corner[2] + size / 2)));
        byte[] runs = readRuns(input, grid.bounds().cellCount());
        input.finish("the last run");
        VolumeBuilder volume = new VolumeBuilder(source.name(), grid, SampleType.UINT8, options);
        putRuns(runs, grid.bounds(), volume);
        return placement.applyTo(volume.finish());
    }

    /** The first few runs touch every page of the grid, so all are checked before any is used. */
    private static byte[] readRuns(VolumeInput input, long cells) throws IOException {
        String what = "a grid of " + cells + " cells";
        input.require(2 * (cells / LONGEST_RUN), what);
        ByteArrayOutputStream runs = new ByteArrayOutputStream();
        long emptyRuns = 0;
        for (long left = cells; left > 0; ) {
            int value = input.read();
            int count = input.read();
            if (count < 0) {
                throw input.truncated(what);
            }
            if (count > left || (count == 0 && ++emptyRuns > cells)) {
                throw input.fault("the runs hold more than " + what + ", which the header claims");
            }
            runs.write(value);
            runs.write(count);
            left -= count;
        }
        return runs.toByteArray();
    }

    private static void putRuns(byte[] runs, Box box, VolumeBuilder volume) throws FormatException {
        volume.putBackground(0);
        long cell = 0;
        for (int i = 0; i < runs.length; i += 2) {
            long end = cell + (runs[i + 1] & 0xFF);
            while (runs[i] != 0 && cell < end) {
                int x = (int) (cell / box.sizeY() / box.sizeZ());
                int z = (int) (cell / box.sizeY() % box.sizeZ());
                int y = (int) (cell % box.sizeY());
                int length = (int) Math.min(end - cell, box.sizeY() - y);
                volume.putBox(Box.between(new Cell(x, y, z), new Cell(x, y + length - 1, z)), runs[i] & 0xFF);
                cell += length;
            }
            cell = end;
        }
    }
}
