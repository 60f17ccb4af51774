package dev.voxwend.volumes.tiff;

import dev.voxwend.format.FormatException;
import dev.voxwend.internal.io.SampleType;
import dev.voxwend.internal.io.SeekableInput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The fields of one page. Counts and offsets take four bytes in TIFF and eight in BigTIFF. */
final class ImageDirectory {
    private static final int MOST_FIELDS = 65_535;
    private static final int RATIONAL = 5;
    private static final int PREVIEW_OR_MASK = 1 | 4;

    /** The page's name in messages. */
    final String name;

    private final SeekableInput input;
    private final SampleType word;
    private final int entrySize;

    /** The entries, followed by the offset of the next directory. */
    private final ByteBuffer entries;

    private String description = "";

    private ImageDirectory(SeekableInput input, ByteOrder order, SampleType word, long offset, int number)
            throws IOException {
        this.input = input;
        this.word = word;
        name = "page " + number;
        entrySize = 4 + 2 * word.bytes();
        SampleType countType = word == SampleType.UINT64 ? word : SampleType.UINT16;
        String what = "the directory of " + name;
        long count = countType.bitsAt(
                ByteBuffer.wrap(input.read(offset, countType.bytes(), what)).order(order), 0);
        if (count < 1 || count > MOST_FIELDS) {
            throw input.fault(what + " claims " + Long.toUnsignedString(count) + " fields");
        }
        entries = ByteBuffer.wrap(input.read(offset + countType.bytes(), count * entrySize + word.bytes(), what))
                .order(order);
    }

    /** Follows the chain of directories from the header to its end. */
    static List<ImageDirectory> readAll(SeekableInput input) throws IOException {
        ByteBuffer magic = ByteBuffer.wrap(input.read(0, 4, "the header"));
        ByteOrder order = magic.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
        SampleType word = magic.order(order).getShort(2) == '+' ? SampleType.UINT64 : SampleType.UINT32;
        long offset = word.bitsAt(
                ByteBuffer.wrap(input.read(word.bytes(), word.bytes(), "the header"))
                        .order(order),
                0);
        List<ImageDirectory> directories = new ArrayList<>();
        Set<Long> seen = new HashSet<>();
        while (offset != 0) {
            if (!seen.add(offset)) {
                throw input.fault("the pages form a loop: page " + directories.size() + " leads to an earlier one");
            }
            ImageDirectory directory = new ImageDirectory(input, order, word, offset, directories.size() + 1);
            directories.add(directory);
            offset = word.bitsAt(directory.entries, directory.entries.limit() - word.bytes());
        }
        return directories;
    }

    static List<ImageDirectory> withoutPreviews(List<ImageDirectory> all) throws IOException {
        List<ImageDirectory> pages = new ArrayList<>();
        for (ImageDirectory directory : all) {
            if ((directory.number(TiffTag.NEW_SUBFILE_TYPE, 0) & PREVIEW_OR_MASK) == 0) {
                pages.add(directory);
            }
        }
        return pages;
    }

    ByteOrder byteOrder() {
        return entries.order();
    }

    boolean has(TiffTag tag) {
        return find(tag) >= 0;
    }

    long number(TiffTag tag) throws IOException {
        return numbers(tag)[0];
    }

    long number(TiffTag tag, long whenAbsent) throws IOException {
        return has(tag) ? number(tag) : whenAbsent;
    }

    /** Returns the numbers of a field that must be there and have at least one. */
    long[] numbers(TiffTag tag) throws IOException {
        int entry = find(tag);
        if (entry < 0) {
            throw fault("has no " + tag);
        }
        SampleType type = switch (entries.getShort(entry + 2)) {
            case 1 -> SampleType.UINT8;
            case 3, 8 -> SampleType.UINT16;
            case 4, 9 -> SampleType.UINT32;
            case 16, 17 -> SampleType.UINT64;
            default -> throw fault("has something other than whole numbers as its " + tag);
        };
        ByteBuffer bytes = ByteBuffer.wrap(content(tag, entry, type.bytes())).order(byteOrder());
        long[] numbers = new long[bytes.limit() / type.bytes()];
        if (numbers.length == 0) {
            throw fault("has an empty " + tag);
        }
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = type.bitsAt(bytes, i * type.bytes());
        }
        return numbers;
    }

    /** Returns the text of a field, or an empty string. */
    String text(TiffTag tag) throws IOException {
        return has(tag) ? new String(content(tag, find(tag), 1), StandardCharsets.UTF_8).replace("\0", "") : "";
    }

    /** Returns 1 / the fraction in a field. Writers leave zeros there for a resolution that they do not know. */
    double inverseOf(TiffTag tag, double whenAbsent) throws IOException {
        int entry = find(tag);
        if (entry < 0 || entries.getShort(entry + 2) != RATIONAL) {
            return whenAbsent;
        }
        ByteBuffer parts = ByteBuffer.wrap(content(tag, entry, Long.BYTES)).order(byteOrder());
        return parts.limit() == 0 || parts.getInt(0) == 0 || parts.getInt(4) == 0
                ? whenAbsent
                : (double) SampleType.UINT32.bitsAt(parts, 4) / SampleType.UINT32.bitsAt(parts, 0);
    }

    /** Returns words that are equal for pages that can be stacked. */
    String describe() throws IOException {
        if (description.isEmpty()) {
            long format = number(TiffTag.SAMPLE_FORMAT, 1);
            description = number(TiffTag.IMAGE_WIDTH) + " x " + number(TiffTag.IMAGE_LENGTH) + ", "
                    + number(TiffTag.BITS_PER_SAMPLE, 1) + "-bit "
                    + (format == 3 ? "float" : format == 2 ? "signed" : "unsigned");
        }
        return description;
    }

    /** Says how this page differs from another, in words that follow its name. */
    String unlike(ImageDirectory other) throws IOException {
        return "is " + describe() + ", but " + other.name + " is " + other.describe();
    }

    /** Returns a fault, in words that follow the page's name. */
    FormatException fault(String predicate) {
        return input.fault(name + " " + predicate);
    }

    private byte[] content(TiffTag tag, int entry, int bytesEach) throws IOException {
        long count = word.bitsAt(entries, entry + 4);
        int value = entry + 4 + word.bytes();
        if (count < 0 || count > input.lengthUpTo(count)) {
            throw fault(
                    "claims " + Long.toUnsignedString(count) + " values as its " + tag + ", more than the file holds");
        }
        if (count * bytesEach > word.bytes()) {
            return input.read(word.bitsAt(entries, value), count * bytesEach, "the " + tag + " of " + name);
        }
        byte[] inline = new byte[(int) count * bytesEach];
        entries.get(value, inline);
        return inline;
    }

    private int find(TiffTag tag) {
        for (int entry = 0; entry + entrySize <= entries.limit(); entry += entrySize) {
            if (entries.getChar(entry) == tag.code) {
                return entry;
            }
        }
        return -1;
    }
}
