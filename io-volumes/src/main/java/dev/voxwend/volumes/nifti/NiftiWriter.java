package dev.voxwend.volumes.nifti;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.voxwend.format.Geometry;
import dev.voxwend.format.Geometry.Point;
import dev.voxwend.format.Geometry.Space;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.internal.io.HeldFeatures;
import dev.voxwend.internal.io.SampleType;
import dev.voxwend.search.Feature;
import dev.voxwend.volumes.common.ArrayWriter;
import dev.voxwend.volumes.common.NiftiForms;
import dev.voxwend.volumes.common.Placement;
import dev.voxwend.volumes.common.UnitAsLabel;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Writes a single little-endian file: version 1, or version 2 if a side is too long for that. */
final class NiftiWriter extends ArrayWriter {
    private final Geometry geometry;
    private final boolean plane;

    NiftiWriter() {
        this(Geometry.spaced(1, 1, 1), false);
    }

    private NiftiWriter(Geometry geometry, boolean plane) {
        super(new HeldFeatures("nifti", Feature.WEIGHTS, Feature.SPACING));
        this.geometry = geometry;
        this.plane = plane;
    }

    @Override
    public ArrayWriter forPlane() {
        return new NiftiWriter(geometry, true);
    }

    @Override
    public ArrayWriter withGeometry(Geometry place) {
        return new NiftiWriter(place, plane);
    }

    @Override
    protected void writeArray(Box bounds, SampleType type, Values values, OutputStream out) throws IOException {
        boolean wide = Math.max(bounds.sizeX(), Math.max(bounds.sizeY(), bounds.sizeZ())) > Short.MAX_VALUE;
        NiftiLayout layout = wide ? NiftiLayout.TWO : NiftiLayout.ONE;
        // Four bytes of zero after the header say that it has no extension.
        ByteBuffer header = ByteBuffer.allocate(layout.size + 4).order(ByteOrder.LITTLE_ENDIAN);
        header.putInt(0, layout.size).put(layout.magic, ("n+" + layout.magicEnd).getBytes(ISO_8859_1));
        header.position(layout.datatype)
                .putShort((short) NiftiLayout.codeOf(type))
                .putShort((short) (8 * type.bytes()));
        int[] dim = {plane && bounds.sizeZ() == 1 ? 2 : 3, bounds.sizeX(), bounds.sizeY(), bounds.sizeZ(), 1, 1, 1, 1};
        header.position(layout.dim);
        for (int side : dim) {
            if (wide) {
                header.putLong(side);
            } else {
                header.putShort((short) side);
            }
        }
        NiftiForms forms = formsOf(bounds);
        if (wide) {
            header.putLong(layout.voxOffset, header.capacity());
            header.position(layout.qformCode).putInt(forms.qformCode()).putInt(forms.sformCode());
        } else {
            header.putFloat(layout.voxOffset, (float) header.capacity());
            header.position(layout.qformCode)
                    .putShort((short) forms.qformCode())
                    .putShort((short) forms.sformCode());
        }
        putReals(header.position(layout.sclSlope), wide, 1, 0);
        putUnit(header, layout, forms);
        putPlace(header, layout, forms.qform(), forms.sform());
        out.write(header.array());
        for (int z = bounds.min().z(); z <= bounds.max().z(); z++) {
            writeLevel(bounds, z, type, values, out);
        }
    }

    /** Returns the input's own forms if it was NIfTI, and otherwise the same place in RAS, the only space of NIfTI. */
    private NiftiForms formsOf(Box bounds) {
        NiftiForms own = geometry.detail(NiftiForms.class).orElse(null);
        if (own != null && own.qformCode() + own.sformCode() > 0) {
            return new NiftiForms(
                    Placement.cutTo(bounds, own.qform()),
                    own.qformCode(),
                    Placement.cutTo(bounds, own.sform()),
                    own.sformCode());
        }
        Geometry place = Placement.cutTo(bounds, geometry);
        place = own != null ? place.withUnit(own.sform().unit()) : place;
        if (geometry.detail(UnitAsLabel.class).isPresent() && !place.unit().equals("mm")) {
            place = place.withUnit("");
        }
        if (place.withSpacing(1, 1, 1).withUnit("").equals(Geometry.spaced(1, 1, 1))) {
            return new NiftiForms(place, 0, place, 0);
        }
        Geometry ras = place.inSpace(Space.RAS);
        return new NiftiForms(ras, ras.hasRightAngles() ? NiftiForms.SCANNER : 0, ras, NiftiForms.SCANNER);
    }

    private void putUnit(ByteBuffer header, NiftiLayout layout, NiftiForms forms) {
        String uncoded = geometry.unit();
        for (byte code = 1; code <= 3; code++) {
            if (NiftiLayout.unitOf(code).equals(forms.sform().unit())) {
                header.put(layout.xyztUnits, code);
                uncoded = "";
            }
        }
        header.put(layout.descrip, new NiftiNote(geometry.space() == Space.UNSPECIFIED, uncoded).bytes());
    }

    private static void putPlace(ByteBuffer header, NiftiLayout layout, Geometry qform, Geometry sform) {
        boolean wide = layout == NiftiLayout.TWO;
        double flip = Placement.isRightHanded(qform) ? 1 : -1;
        putReals(
                header.position(layout.pixdim),
                wide,
                flip,
                qform.spacing(Axis.X),
                qform.spacing(Axis.Y),
                qform.spacing(Axis.Z),
                1,
                1,
                1,
                1);
        putReals(header.position(layout.quaternB), wide, quaternion(qform, flip));
        putReals(
                header,
                wide,
                qform.origin().x(),
                qform.origin().y(),
                qform.origin().z());
        double[] origin = {
            sform.origin().x(), sform.origin().y(), sform.origin().z()
        };
        for (int row = 0; row < 3; row++) {
            for (Axis axis : Axis.values()) {
                putReals(header, wide, Placement.step(sform, axis)[row]);
            }
            putReals(header, wide, origin[row]);
        }
    }

    /** Returns b, c and d of the rotation whose columns are the directions, with the last one flipped or not. */
    private static double[] quaternion(Geometry ras, double flip) {
        Point x = ras.direction(Axis.X);
        Point y = ras.direction(Axis.Y);
        Point up = ras.direction(Axis.Z);
        Point z = new Point(flip * up.x(), flip * up.y(), flip * up.z());
        // Row i is the quaternion times four times its own part i, so the row with the largest diagonal is the most
        // exact.
        double[][] products = {
            {1 + x.x() + y.y() + z.z(), y.z() - z.y(), z.x() - x.z(), x.y() - y.x()},
            {y.z() - z.y(), 1 + x.x() - y.y() - z.z(), x.y() + y.x(), z.x() + x.z()},
            {z.x() - x.z(), x.y() + y.x(), 1 - x.x() + y.y() - z.z(), y.z() + z.y()},
            {x.y() - y.x(), z.x() + x.z(), y.z() + z.y(), 1 - x.x() - y.y() + z.z()}
        };
        int best = 0;
        for (int i = 1; i < products.length; i++) {
            best = products[i][i] > products[best][best] ? i : best;
        }
        double[] row = products[best];
        double length = Math.sqrt(Arrays.stream(row).map(part -> part * part).sum()) * (row[0] < 0 ? -1 : 1);
        return new double[] {row[1] / length, row[2] / length, row[3] / length};
    }

    private static void putReals(ByteBuffer header, boolean wide, double... reals) {
        for (double real : reals) {
            if (wide) {
                header.putDouble(real);
            } else {
                header.putFloat((float) real);
            }
        }
    }
}
