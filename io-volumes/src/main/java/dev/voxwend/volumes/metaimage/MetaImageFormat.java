package dev.voxwend.volumes.metaimage;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Geometry.Space;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.internal.io.CellRule;
import dev.voxwend.internal.io.SampleType;
import dev.voxwend.internal.io.SingleGridFormat;
import dev.voxwend.internal.io.VolumeInput;
import dev.voxwend.volumes.common.HeaderFields;
import dev.voxwend.volumes.common.NamedFile;
import dev.voxwend.volumes.common.Placement;
import dev.voxwend.volumes.common.SampleArray;
import dev.voxwend.volumes.common.UnitAsLabel;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Locale;

/** ITK's MetaImage: lines of {@code Name = value}, then the samples or the name of their file. */
public final class MetaImageFormat extends SingleGridFormat {
    private static final String FIRST_FIELD = "^\\w+\\s*=";
    private static final String DIMENSIONS = "(?im)^\\h*(NDims|DimSize)\\h*=";
    private static final String DATA_FILE = "ElementDataFile";
    private static final int MOST_AXES = 10;

    /** Makes the provider. */
    public MetaImageFormat() {
        super("metaimage", "ITK's MetaImage, .mha or .mhd, with its spacing and position");
    }

    @Override
    public boolean recognises(byte[] head) {
        String text = headerText(head);
        return occurs(FIRST_FIELD, text) && occurs(DIMENSIONS, text);
    }

    @Override
    protected Problem readGrid(Source source, ReadOptions options) throws IOException {
        source.requireText();
        VolumeInput input = VolumeInput.of(source);
        HeaderFields fields = new HeaderFields(input);
        while (!fields.has(DATA_FILE)) {
            fields.add(fields.nextFilledLine(), '=');
        }
        if (!fields.keyword("ObjectType", "image").equals("image")) {
            throw fields.expected("ObjectType", "Image");
        }
        int axes = (int) fields.integer("NDims", 2, MOST_AXES);
        SampleArray array = array(source, fields, axes);
        Placement placement = placement(source, fields, axes);
        String dataFile = fields.text(DATA_FILE);
        if (dataFile.equalsIgnoreCase("LOCAL")) {
            return placement.applyTo(readSamples(fields, array, input, CellRule.of(options)));
        }
        if (dataFile.matches("LIST( .*)?|.*%\\d*d\\S* .*")) {
            throw fields.expected(DATA_FILE, "LOCAL or one file; save the slices as one volume");
        }
        try (Source data = NamedFile.open(source, dataFile, options)) {
            return placement.applyTo(readSamples(fields, array, VolumeInput.of(data), CellRule.of(options)));
        }
    }

    private static SampleArray array(Source source, HeaderFields fields, int axes) throws FormatException {
        long[] sides = fields.integers("DimSize", axes);
        if (Arrays.stream(sides).skip(3).anyMatch(side -> side != 1)) {
            throw fields.expected("DimSize", "two or three dimensions; save one volume as a file of its own");
        }
        if (!fields.keyword("ElementNumberOfChannels", "1").equals("1")) {
            throw fields.expected("ElementNumberOfChannels", "1; save one channel as a file of its own");
        }
        SampleType type = switch (fields.text("ElementType").toUpperCase(Locale.ROOT)) {
            case "MET_CHAR" -> SampleType.INT8;
            case "MET_UCHAR" -> SampleType.UINT8;
            case "MET_SHORT" -> SampleType.INT16;
            case "MET_USHORT" -> SampleType.UINT16;
            case "MET_INT", "MET_LONG" -> SampleType.INT32;
            case "MET_UINT", "MET_ULONG" -> SampleType.UINT32;
            case "MET_LONG_LONG" -> SampleType.INT64;
            case "MET_ULONG_LONG" -> SampleType.UINT64;
            case "MET_FLOAT" -> SampleType.FLOAT32;
            case "MET_DOUBLE" -> SampleType.FLOAT64;
            default -> throw fields.expected("ElementType", "one number for each cell, such as MET_SHORT");
        };
        boolean bigEndian = flag(fields, fields.firstOf("BinaryDataByteOrderMSB", "ElementByteOrderMSB"), false);
        return new SampleArray(
                source.name(),
                Arrays.copyOf(sides, Math.min(axes, 3)),
                type,
                bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    }

    private static Placement placement(Source source, HeaderFields fields, int axes) throws FormatException {
        String spacing = fields.firstOf("ElementSpacing", "ElementSize");
        String matrix = fields.firstOf("TransformMatrix", "Rotation", "Orientation");
        String offset = fields.firstOf("Origin", "Offset", "Position");
        double[][] steps = new double[Math.min(axes, 3)][Math.min(axes, 3)];
        // Each row of the matrix is the direction of one axis.
        for (int axis = 0; axis < steps.length; axis++) {
            double length = fields.has(spacing) ? fields.numbers(spacing, axes)[axis] : 1;
            for (int i = 0; i < steps.length; i++) {
                double part =
                        fields.has(matrix) ? fields.numbers(matrix, axes * axes)[axis * axes + i] : i == axis ? 1 : 0;
                steps[axis][i] = part;
            }
            // The matrix is rounded, and must not change the spacing.
            double norm = Math.sqrt(
                    Arrays.stream(steps[axis]).map(part -> part * part).sum());
            steps[axis] =
                    Arrays.stream(steps[axis]).map(part -> part / norm * length).toArray();
        }
        double[] origin = fields.has(offset) ? fields.numbers(offset, axes) : new double[0];
        String unit = fields.keyword("DistanceUnits", "").replace("?", "");
        return Placement.of(
                source.name(),
                () -> Placement.fromSteps(steps, origin)
                        .withUnit(unit)
                        .withSpace(Space.LPS)
                        .withDetail(UnitAsLabel.INSTANCE));
    }

    private static Problem readSamples(HeaderFields fields, SampleArray array, VolumeInput file, CellRule rule)
            throws IOException {
        long start = fields.has("HeaderSize") ? fields.integer("HeaderSize", -1, Integer.MAX_VALUE) : 0;
        boolean compressed = flag(fields, "CompressedData", false);
        if (start < 0 && !compressed) {
            file.passAllBut(array.bytes());
        } else {
            file.pass(Math.max(0, start - file.position()), "what comes before the samples");
        }
        if (!flag(fields, "BinaryData", true)) {
            return array.readText(file, rule);
        }
        // A data file that is gzip has been unpacked on opening, and what is not gzip is zlib.
        boolean unpacked =
                file.isPacked() && file.position() == 0 && file.name().endsWith(".gz");
        return array.read(compressed && !unpacked ? file.gunzipped().orElseGet(file::inflated) : file, rule);
    }

    private static boolean flag(HeaderFields fields, String name, boolean otherwise) throws FormatException {
        return switch (fields.keyword(name, String.valueOf(otherwise))) {
            case "true", "1" -> true;
            case "false", "0" -> false;
            default -> throw fields.expected(name, "True or False");
        };
    }
}
