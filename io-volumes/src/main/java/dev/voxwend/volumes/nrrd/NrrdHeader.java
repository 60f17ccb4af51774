package dev.voxwend.volumes.nrrd;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Geometry.Space;
import dev.voxwend.internal.io.NumberText;
import dev.voxwend.internal.io.SampleType;
import dev.voxwend.internal.io.VolumeInput;
import dev.voxwend.volumes.common.HeaderFields;
import dev.voxwend.volumes.common.LengthUnits;
import dev.voxwend.volumes.common.Placement;
import dev.voxwend.volumes.common.SampleArray;
import dev.voxwend.volumes.common.UnitAsLabel;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The fields of a header, as far as they concern one number for each cell. */
final class NrrdHeader {
    private static final int MOST_AXES = 16;
    private static final Pattern VECTOR = Pattern.compile("\\([^()]*\\)|none");
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"");
    private static final Pattern COMPONENT_KINDS =
            Pattern.compile(".*(color|vector|normal|gradient|complex|matrix|quaternion|point|list|time)");

    final Encoding encoding;

    private final VolumeInput input;
    private final HeaderFields fields;
    private final long[] sizes;
    /** The indices of the axes that become x, y and perhaps z. Any other has one sample. */
    private final List<Integer> axes = new ArrayList<>();
    /** For each axis its step in space, which is empty for {@code none}; no steps if the header has none. */
    private final List<double[]> steps = new ArrayList<>();

    NrrdHeader(VolumeInput input) throws IOException {
        this.input = input;
        fields = new HeaderFields(input);
        if (!fields.nextFilledLine().startsWith(NrrdFormat.MAGIC)) {
            throw input.fault("this is not a NRRD file, which begins with NRRD0001 to NRRD0005");
        }
        for (String line = fields.nextLine(); line != null && !line.isEmpty(); line = fields.nextLine()) {
            boolean usersOwn = line.contains(":=") && line.indexOf(":=") == line.indexOf(':');
            if (!line.startsWith("#") && !usersOwn) {
                fields.add(line, ':');
            }
            if (fields.has("data file") && fields.text("data file").matches("LIST( .*)?|\\S*%\\d*d\\S* .*")) {
                throw fields.expected("data file", "one file; join the pieces, as with 'unu save'");
            }
        }
        encoding = switch (fields.text("encoding").toLowerCase(Locale.ROOT)) {
            case "raw" -> Encoding.RAW;
            case "gzip", "gz" -> Encoding.GZIP;
            case "ascii", "text", "txt" -> Encoding.TEXT;
            default -> throw fields.expected("encoding", "raw, gzip or text");
        };
        sizes = fields.integers("sizes", (int) fields.integer("dimension", 2, MOST_AXES));
        readSteps();
        chooseAxes();
    }

    Optional<String> dataFile() throws FormatException {
        return fields.has("data file") ? Optional.of(fields.text("data file")) : Optional.empty();
    }

    long lineSkip() throws FormatException {
        return fields.has("line skip") ? fields.integer("line skip", 0, Integer.MAX_VALUE) : 0;
    }

    /** Returns -1 if the samples are the last bytes of their file. */
    long byteSkip() throws FormatException {
        return fields.has("byte skip") ? fields.integer("byte skip", -1, Integer.MAX_VALUE) : 0;
    }

    SampleArray array() throws FormatException {
        SampleType type = type();
        boolean ordered = type.bytes() > 1 && encoding != Encoding.TEXT;
        ByteOrder order = switch (ordered ? fields.text("endian").toLowerCase(Locale.ROOT) : "little") {
            case "little" -> ByteOrder.LITTLE_ENDIAN;
            case "big" -> ByteOrder.BIG_ENDIAN;
            default -> throw fields.expected("endian", "little or big");
        };
        return new SampleArray(
                input.name(), axes.stream().mapToLong(axis -> sizes[axis]).toArray(), type, order);
    }

    Optional<Placement> placement() throws FormatException {
        if (steps.isEmpty()
                && Stream.of("spacings", "axis mins", "space origin").noneMatch(fields::has)) {
            return Optional.empty();
        }
        double[][] chosen =
                steps.isEmpty() ? alignedSteps() : axes.stream().map(steps::get).toArray(double[][]::new);
        double[] origin = fields.has("space origin")
                ? fields.numbers(
                        "space origin", Math.max(2, fields.words("space origin").size()))
                : steps.isEmpty() ? firstCentre(chosen) : new double[0];
        String unitField = fields.firstOf("space units", "units");
        Matcher quoted = QUOTED.matcher(fields.has(unitField) ? fields.text(unitField) : "");
        List<String> units = quoted.results()
                .map(found -> LengthUnits.symbol(found.group(1)))
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
        if (units.size() > 1) {
            throw fields.expected(unitField, "one unit of length for all the axes");
        }
        String unit = units.isEmpty() ? "" : units.get(0);
        Space space = switch (fields.keyword("space", "").replaceFirst("-time$", "")) {
            case "ras", "rast", "right-anterior-superior" -> Space.RAS;
            case "las", "last", "left-anterior-superior" -> Space.LAS;
            case "lps", "lpst", "left-posterior-superior" -> Space.LPS;
            default -> Space.UNSPECIFIED;
        };
        return Optional.of(Placement.of(
                input.name(),
                () -> Placement.fromSteps(chosen, origin)
                        .withUnit(unit)
                        .withSpace(space)
                        .withDetail(UnitAsLabel.INSTANCE)));
    }

    private double[][] alignedSteps() throws FormatException {
        double[][] aligned = new double[axes.size()][3];
        for (int i = 0; i < aligned.length; i++) {
            int axis = axes.get(i);
            double stated = perAxis("spacings", axis);
            // The first and last nodes lie on the ends of an axis, while cells fill it.
            double fromEnds = (perAxis("axis maxs", axis) - perAxis("axis mins", axis))
                    / (double) (sizes[axis] - (hasNodes(axis) ? 1 : 0));
            aligned[i][i] = !Double.isNaN(stated) ? stated : Double.isFinite(fromEnds) ? fromEnds : 1;
        }
        return aligned;
    }

    /** An axis begins at the edge of its first cell, unless its samples are said to be nodes. */
    private double[] firstCentre(double[][] aligned) throws FormatException {
        double[] centre = new double[3];
        for (int i = 0; i < aligned.length; i++) {
            int axis = axes.get(i);
            double least = perAxis("axis mins", axis);
            centre[i] = Double.isNaN(least) ? 0 : least + (hasNodes(axis) ? 0 : aligned[i][i] / 2);
        }
        return centre;
    }

    private boolean hasNodes(int axis) throws FormatException {
        String centers = fields.firstOf("centerings", "centers");
        List<String> centring = fields.has(centers) ? fields.words(centers) : List.of();
        return axis < centring.size() && centring.get(axis).equalsIgnoreCase("node");
    }

    private double perAxis(String name, int axis) throws FormatException {
        return fields.has(name) ? fields.numbers(name, sizes.length)[axis] : Double.NaN;
    }

    private void readSteps() throws FormatException {
        if (!fields.has("space directions")) {
            return;
        }
        for (Matcher vector = VECTOR.matcher(fields.keyword("space directions", "")); vector.find(); ) {
            String[] parts = vector.group().equals("none")
                    ? new String[0]
                    : vector.group().replaceAll("[()\\s]", "").split(",", -1);
            steps.add(Arrays.stream(parts)
                    .mapToDouble(part -> Objects.requireNonNullElse(NumberText.parse(part), Double.NaN))
                    .toArray());
        }
        if (steps.size() != sizes.length) {
            throw fields.expected("space directions", "a vector or 'none' for each of " + sizes.length + " axes");
        }
    }

    private void chooseAxes() throws FormatException {
        List<String> kinds = fields.has("kinds") ? fields.words("kinds") : List.of();
        for (int axis = 0; axis < sizes.length; axis++) {
            boolean components = (!steps.isEmpty() && steps.get(axis).length == 0)
                    || (axis < kinds.size()
                            && COMPONENT_KINDS
                                    .matcher(kinds.get(axis).toLowerCase(Locale.ROOT))
                                    .matches());
            if (!components) {
                axes.add(axis);
            } else if (sizes[axis] != 1) {
                throw input.fault("each cell has " + sizes[axis]
                        + " values, such as channels or moments; save one of them as a file of its own");
            }
        }
        for (int i = axes.size() - 1; i >= 0 && axes.size() > 3; i--) {
            if (sizes[axes.get(i)] == 1) {
                axes.remove(i);
            }
        }
        if (axes.size() < 2 || axes.size() > 3) {
            throw fields.expected("sizes", "two or three dimensions of space");
        }
    }

    private SampleType type() throws FormatException {
        return switch (fields.text("type").toLowerCase(Locale.ROOT).replaceFirst("_t$", "")) {
            case "int8", "signed char" -> SampleType.INT8;
            case "uint8", "uchar", "unsigned char" -> SampleType.UINT8;
            case "int16", "short", "short int", "signed short", "signed short int" -> SampleType.INT16;
            case "uint16", "ushort", "unsigned short", "unsigned short int" -> SampleType.UINT16;
            case "int32", "int", "signed int" -> SampleType.INT32;
            case "uint32", "uint", "unsigned int" -> SampleType.UINT32;
            case "int64", "longlong", "long long", "long long int", "signed long long", "signed long long int" ->
                SampleType.INT64;
            case "uint64", "ulonglong", "unsigned long long", "unsigned long long int" -> SampleType.UINT64;
            case "float" -> SampleType.FLOAT32;
            case "double" -> SampleType.FLOAT64;
            default -> throw fields.expected("type", "an integer type, float or double");
        };
    }

    enum Encoding {
        RAW,
        GZIP,
        TEXT
    }
}
