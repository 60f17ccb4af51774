package dev.voxwend.volumes.nrrd;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Doubles;
import dev.voxwend.format.Geometry;
import dev.voxwend.format.Geometry.Point;
import dev.voxwend.format.Geometry.Space;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.internal.io.HeldFeatures;
import dev.voxwend.internal.io.SampleType;
import dev.voxwend.search.Feature;
import dev.voxwend.volumes.common.ArrayWriter;
import dev.voxwend.volumes.common.LengthUnits;
import dev.voxwend.volumes.common.NiftiForms;
import dev.voxwend.volumes.common.Placement;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes an attached header and raw little-endian samples. */
final class NrrdWriter extends ArrayWriter {
    private final @Nullable Geometry geometry;
    private final boolean plane;

    NrrdWriter(@Nullable Geometry geometry, boolean plane) {
        super(new HeldFeatures("nrrd", Feature.WEIGHTS, Feature.SPACING));
        this.geometry = geometry;
        this.plane = plane;
    }

    @Override
    public ArrayWriter forPlane() {
        return new NrrdWriter(geometry, true);
    }

    @Override
    public ArrayWriter withGeometry(Geometry place) {
        return new NrrdWriter(place, plane);
    }

    @Override
    protected void writeArray(Box bounds, SampleType type, Values values, OutputStream out) throws IOException {
        Geometry place = geometry == null ? null : Placement.cutTo(bounds, asItkSeesIt(geometry));
        int axes = plane && bounds.sizeZ() == 1 && (place == null || isFlat(place)) ? 2 : 3;
        List<String> lines = new ArrayList<>(List.of("NRRD0004"));
        lines.add("type: "
                + (type == SampleType.FLOAT32 ? "float" : type == SampleType.FLOAT64 ? "double" : type.numpyName()));
        lines.add("dimension: " + axes);
        lines.add("sizes: " + bounds.sizeX() + " " + bounds.sizeY() + (axes == 2 ? "" : " " + bounds.sizeZ()));
        lines.add("kinds:" + " domain".repeat(axes));
        if (place != null) {
            describe(axes == 2 ? place.inSpace(Space.UNSPECIFIED) : place, axes, lines);
        }
        lines.addAll(List.of("endian: little", "encoding: raw", "", ""));
        out.write(String.join("\n", lines).getBytes(UTF_8));
        for (int z = bounds.min().z(); z <= bounds.max().z(); z++) {
            writeLevel(bounds, z, type, values, out);
        }
    }

    /** ITK takes one of a NIfTI file's two places and converts it to millimetres, but converts no NRRD file. */
    private static Geometry asItkSeesIt(Geometry place) {
        NiftiForms forms = place.detail(NiftiForms.class).orElse(null);
        if (forms == null) {
            return place;
        }
        Geometry seen = forms.inItk().inSpace(place.space());
        return seen.unit().isEmpty() ? seen.withUnit(place.unit()) : LengthUnits.inMillimetres(seen);
    }

    /** ITK opens an array of two dimensions only if its space has two as well. */
    private static boolean isFlat(Geometry place) {
        return place.origin().z() == 0
                && place.direction(Axis.X).z() == 0
                && place.direction(Axis.Y).z() == 0;
    }

    private static void describe(Geometry place, int axes, List<String> lines) {
        lines.add(
                switch (place.space()) {
                    case RAS -> "space: right-anterior-superior";
                    case LAS -> "space: left-anterior-superior";
                    case LPS -> "space: left-posterior-superior";
                    case UNSPECIFIED -> "space dimension: " + axes;
                });
        lines.add("space directions: "
                + Arrays.stream(Axis.values(), 0, axes)
                        .map(axis -> vector(Placement.step(place, axis), axes))
                        .collect(Collectors.joining(" ")));
        Point origin = place.origin();
        lines.add("space origin: " + vector(new double[] {origin.x(), origin.y(), origin.z()}, axes));
        String unit = LengthUnits.inAscii(place.unit());
        if (!unit.isEmpty()) {
            lines.add("space units:" + (" \"" + unit + "\"").repeat(axes));
        }
    }

    private static String vector(double[] coordinates, int axes) {
        return "(" + Doubles.join(",", Arrays.copyOf(coordinates, axes)) + ")";
    }
}
