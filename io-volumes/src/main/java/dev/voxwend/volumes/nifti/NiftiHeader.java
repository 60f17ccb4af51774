package dev.voxwend.volumes.nifti;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Geometry;
import dev.voxwend.format.Geometry.Point;
import dev.voxwend.format.Geometry.Space;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.grid.Axis;
import dev.voxwend.internal.io.CellRule;
import dev.voxwend.internal.io.SampleType;
import dev.voxwend.internal.io.ShortDecimals;
import dev.voxwend.internal.io.VolumeInput;
import dev.voxwend.internal.text.Wording;
import dev.voxwend.volumes.common.NiftiForms;
import dev.voxwend.volumes.common.Placement;
import dev.voxwend.volumes.common.SampleArray;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** What a header of either version says of its samples and their place. */
final class NiftiHeader {
    private static final int MOST_DIMENSIONS = 7;
    private static final int UNIT_BITS = 7;
    /** Within this ratio, the length of an sform's column is {@code pixdim} but for rounding. */
    private static final double ROUNDING = 1e-6;

    private final NiftiLayout layout;
    private final VolumeInput input;
    private final ByteBuffer fields;
    private final boolean wide;

    NiftiHeader(NiftiLayout layout, VolumeInput input) throws IOException {
        this.layout = layout;
        this.input = input;
        wide = layout == NiftiLayout.TWO;
        fields = ByteBuffer.wrap(input.take(layout.size, "the header"));
        if (fields.getInt(0) != layout.size) {
            fields.order(ByteOrder.LITTLE_ENDIAN);
        }
    }

    /** Returns whether the samples follow in this file, and are not in an {@code .img} beside it. */
    boolean holdsSamples() {
        return fields.get(layout.magic + 1) == '+';
    }

    long dataOffset() throws FormatException {
        double offset = wide ? (double) fields.getLong(layout.voxOffset) : fields.getFloat(layout.voxOffset);
        if (!(offset >= 0 && offset <= Integer.MAX_VALUE)) {
            throw input.fault("vox_offset is " + offset + "; expected the place of the samples, within 2 GB");
        }
        // The standard takes a smaller offset to mean the first place possible.
        return Math.max((long) offset, holdsSamples() ? layout.size + 4 : 0);
    }

    SampleArray array() throws FormatException {
        long dimensions = dim(0);
        if (dimensions < 2 || dimensions > MOST_DIMENSIONS) {
            throw input.fault("the image has " + Wording.count(dimensions, "dimension") + "; expected two or three");
        }
        for (int axis = 4; axis <= dimensions; axis++) {
            if (dim(axis) != 1) {
                throw input.fault("the image is a series of " + dim(axis) + " volumes along dimension " + axis
                        + "; save one of them as a file of its own");
            }
        }
        long[] sides = dimensions == 2 ? new long[] {dim(1), dim(2)} : new long[] {dim(1), dim(2), dim(3)};
        int code = fields.getChar(layout.datatype);
        for (SampleType type : SampleType.values()) {
            if (NiftiLayout.codeOf(type) == code) {
                return new SampleArray(input.name(), sides, type, fields.order());
            }
        }
        throw input.fault("the datatype is " + code + "; expected integers or floats of up to 64 bits,"
                + " not colours or complex numbers");
    }

    CellRule rule(ReadOptions options) {
        double slope = real(layout.sclSlope, 0);
        double intercept = real(layout.sclSlope, 1);
        CellRule rule = CellRule.of(options);
        return slope == 0 || !Double.isFinite(slope)
                ? rule
                : rule.scaled(slope, Double.isFinite(intercept) ? intercept : 0);
    }

    Geometry geometry() {
        int units = wide ? fields.getInt(layout.xyztUnits) : fields.get(layout.xyztUnits);
        NiftiNote note = NiftiNote.parse(new String(fields.array(), layout.descrip, NiftiNote.LENGTH, US_ASCII));
        String coded = NiftiLayout.unitOf(units & UNIT_BITS);
        int qformCode = code(0) > 0 && (code(1) <= 0 || hasUsableQform()) ? code(0) : 0;
        int sformCode = Math.max(0, code(1));
        Geometry qform =
                qformCode > 0 ? qform() : sformCode > 0 ? sform() : Geometry.spaced(pixdim(1), pixdim(2), pixdim(3));
        Geometry sform = sformCode > 0 ? sform() : qform;
        return (note.spaceless() ? sform.inSpace(Space.UNSPECIFIED) : sform)
                .withUnit(coded.isEmpty() ? note.unit() : coded)
                .withDetail(new NiftiForms(qform.withUnit(coded), qformCode, sform.withUnit(coded), sformCode));
    }

    /** Nonsense in a qform does no harm where there is an sform. */
    private boolean hasUsableQform() {
        try {
            qform();
            return true;
        } catch (IllegalArgumentException unusable) {
            return false;
        }
    }

    private Geometry sform() {
        double[][] columns = new double[4][3];
        for (int i = 0; i < 12; i++) {
            columns[i % 4][i / 4] = real(layout.quaternB, NiftiLayout.SROW + i);
        }
        Geometry geometry = Placement.fromSteps(Arrays.copyOf(columns, 3), columns[3]);
        return geometry.withSpacing(
                        statedIfClose(geometry.spacing(Axis.X), pixdim(1)),
                        statedIfClose(geometry.spacing(Axis.Y), pixdim(2)),
                        statedIfClose(geometry.spacing(Axis.Z), pixdim(3)))
                .withSpace(Space.RAS);
    }

    private static double statedIfClose(double length, double stated) {
        return Math.abs(length / stated - 1) < ROUNDING ? stated : length;
    }

    private Geometry qform() {
        double b = real(layout.quaternB, 0);
        double c = real(layout.quaternB, 1);
        double d = real(layout.quaternB, 2);
        // What is left of a half turn is only rounding, which the root would magnify.
        double rest = 1 - (b * b + c * c + d * d);
        double a = rest < (wide ? 1e-15 : 1e-7) ? 0 : Math.sqrt(rest);
        double flip = real(layout.pixdim, 0) < 0 ? -1 : 1;
        return Geometry.spaced(pixdim(1), pixdim(2), pixdim(3))
                .withDirections(
                        new Point(a * a + b * b - c * c - d * d, 2 * (b * c + a * d), 2 * (b * d - a * c)),
                        new Point(2 * (b * c - a * d), a * a + c * c - b * b - d * d, 2 * (c * d + a * b)),
                        new Point(
                                flip * 2 * (b * d + a * c),
                                flip * 2 * (c * d - a * b),
                                flip * (a * a + d * d - b * b - c * c)))
                .withOrigin(new Point(real(layout.quaternB, 3), real(layout.quaternB, 4), real(layout.quaternB, 5)))
                .withSpace(Space.RAS);
    }

    /** Writers leave 0 for a spacing that they do not know. */
    private double pixdim(int axis) {
        double spacing = Math.abs(real(layout.pixdim, axis));
        return spacing == 0 ? 1 : spacing;
    }

    private long dim(int index) {
        return wide ? fields.getLong(layout.dim + 8 * index) : fields.getShort(layout.dim + 2 * index);
    }

    private int code(int index) {
        return wide ? fields.getInt(layout.qformCode + 4 * index) : fields.getShort(layout.qformCode + 2 * index);
    }

    private double real(int field, int index) {
        return wide ? fields.getDouble(field + 8 * index) : ShortDecimals.of(fields.getFloat(field + 4 * index));
    }
}
