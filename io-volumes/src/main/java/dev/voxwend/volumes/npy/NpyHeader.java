package dev.voxwend.volumes.npy;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.voxwend.format.FormatException;
import dev.voxwend.internal.io.SampleType;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The start of an npy file: a version, then a Python dictionary with the array's type, order and shape. */
final class NpyHeader {
    private static final int LONGEST_DICTIONARY = 65_535;
    /** The most bytes that a header can take. */
    static final int LONGEST = 12 + LONGEST_DICTIONARY;

    private static final Pattern NUMBER_TYPE = Pattern.compile("([<>|=]?)([biuf])(\\d{1,2})");

    // Python 2 wrote an L after long integers.
    private static final Pattern SIDE = Pattern.compile("\\s*(\\d{1,18})L?\\s*");

    final int length;
    final SampleType type;
    final ByteOrder byteOrder;
    final boolean fortranOrder;
    final boolean holdsBooleans;

    /** The sides, slowest first: two or three of them. */
    final List<Long> shape;

    private final String source;
    private final InputStream stream;
    private final String dictionary;

    NpyHeader(String source, InputStream stream) throws IOException {
        this.source = source;
        this.stream = stream;
        if (!new String(stream.readNBytes(6), ISO_8859_1).equals(NpyFormat.MAGIC)) {
            throw fault("this is not an npy file, which begins with \\x93NUMPY; write one with numpy.save");
        }
        byte[] version = take(2);
        if (version[0] < 1 || version[0] > 3) {
            throw fault("npy version " + (version[0] & 0xFF) + " is not known; expected 1, 2 or 3");
        }
        int sizeBytes = version[0] == 1 ? 2 : 4;
        long size = ByteBuffer.wrap(Arrays.copyOf(take(sizeBytes), Long.BYTES))
                .order(ByteOrder.LITTLE_ENDIAN)
                .getLong();
        if (size > LONGEST_DICTIONARY) {
            throw fault("the header claims " + size + " bytes, past the limit of " + LONGEST_DICTIONARY);
        }
        dictionary = new String(take((int) size), ISO_8859_1);
        length = 8 + sizeBytes + (int) size;
        String descr = entry("descr", "(\\[|['\"][!-~]{1,20}?['\"])").replaceAll("['\"]", "");
        type = sampleType(descr);
        holdsBooleans = descr.contains("b");
        byteOrder = descr.startsWith(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
        fortranOrder = entry("fortran_order", "(True|False)").equals("True");
        shape = sides(entry("shape", "\\(([\\s!-(*-~]{0,400})\\)"));
    }

    private SampleType sampleType(String descr) throws FormatException {
        Matcher parts = NUMBER_TYPE.matcher(descr);
        SampleType found = parts.matches()
                ? SampleType.of(parts.group(2).replace('b', 'u').charAt(0), Integer.parseInt(parts.group(3)))
                        .orElse(null)
                : null;
        if (found == null) {
            String held = descr.equals("[")
                    ? "structured records"
                    : descr.contains("O") ? "Python objects" : "values of type " + descr;
            throw fault("the array holds " + held + "; expected bool, integers or floats of up to 64 bits");
        }
        return found;
    }

    private List<Long> sides(String tuple) throws FormatException {
        List<Long> sides = new ArrayList<>();
        for (String part : tuple.split(",", -1)) {
            Matcher side = SIDE.matcher(part);
            if (side.matches()) {
                sides.add(Long.valueOf(side.group(1)));
            } else if (!part.isBlank()) {
                throw fault("the shape has a side of " + part.strip() + "; expected a number of cells");
            }
        }
        // A side of 1 moves no sample. Batches and channels are usually first or last, so those go first.
        while (sides.size() > 3 && sides.contains(1L)) {
            sides.remove(sides.get(0) == 1 ? 0 : sides.lastIndexOf(1L));
        }
        if (sides.size() != 2 && sides.size() != 3) {
            throw fault("the array has the shape (" + tuple + "); expected two or three dimensions");
        }
        return sides;
    }

    private String entry(String key, String valuePattern) throws FormatException {
        Matcher entry =
                Pattern.compile("['\"]" + key + "['\"]\\s*:\\s*" + valuePattern).matcher(dictionary);
        if (!entry.find()) {
            throw fault("the header has no readable '" + key + "'");
        }
        return entry.group(1);
    }

    private byte[] take(int count) throws IOException {
        byte[] bytes = stream.readNBytes(count);
        if (bytes.length < count) {
            throw fault("the file is truncated: it ends inside the header");
        }
        return bytes;
    }

    private FormatException fault(String message) {
        return new FormatException(source, message);
    }
}
