package dev.voxwend.volumes.nifti;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.voxwend.internal.io.SampleType;
import java.nio.ByteBuffer;
import java.util.Optional;

/** Where the two versions keep the fields of a header, under the names that the standard gives them. */
enum NiftiLayout {
    ONE(348, 344, "1\0", 70, 40, 76, 108, 112, 123, 148, 252, 256),
    TWO(540, 4, "2\0\r\n\32\n", 12, 16, 104, 168, 176, 500, 240, 344, 352);

    /** How far {@code srow_x} lies after {@code quatern_b}, in reals. */
    static final int SROW = 6;

    final int size;
    final int magic;
    /** What follows {@code n+} in a single file, or {@code ni} in the header of a pair. */
    final String magicEnd;
    /** Followed by {@code bitpix}. */
    final int datatype;

    final int dim;
    final int pixdim;
    final int voxOffset;
    /** Followed by {@code scl_inter}. */
    final int sclSlope;

    final int xyztUnits;
    final int descrip;
    /** Followed by {@code sform_code}. */
    final int qformCode;
    /** Followed by the rest of the quaternion, its offset, and the three rows of the sform. */
    final int quaternB;

    NiftiLayout(
            int size,
            int magic,
            String magicEnd,
            int datatype,
            int dim,
            int pixdim,
            int voxOffset,
            int sclSlope,
            int xyztUnits,
            int descrip,
            int qformCode,
            int quaternB) {
        this.size = size;
        this.magic = magic;
        this.magicEnd = magicEnd;
        this.datatype = datatype;
        this.dim = dim;
        this.pixdim = pixdim;
        this.voxOffset = voxOffset;
        this.sclSlope = sclSlope;
        this.xyztUnits = xyztUnits;
        this.descrip = descrip;
        this.qformCode = qformCode;
        this.quaternB = quaternB;
    }

    /** Returns the version of a header in either byte order. */
    static Optional<NiftiLayout> of(byte[] head) {
        String text = new String(head, ISO_8859_1);
        for (NiftiLayout layout : values()) {
            String version = layout.magicEnd.substring(0, 2);
            if (text.startsWith("n+" + version, layout.magic) || text.startsWith("ni" + version, layout.magic)) {
                int size = ByteBuffer.wrap(head).getInt();
                if (size == layout.size || Integer.reverseBytes(size) == layout.size) {
                    return Optional.of(layout);
                }
            }
        }
        return Optional.empty();
    }

    /** Returns the standard's code for a type, or -1 if it has none. */
    static int codeOf(SampleType type) {
        return switch (type) {
            case UINT8 -> 2;
            case INT16 -> 4;
            case INT32 -> 8;
            case FLOAT32 -> 16;
            case FLOAT64 -> 64;
            case INT8 -> 256;
            case UINT16 -> 512;
            case UINT32 -> 768;
            case INT64 -> 1024;
            case UINT64 -> 1280;
            case FLOAT16 -> -1;
        };
    }

    /** Returns the unit of length that a code stands for, or an empty string. */
    static String unitOf(int code) {
        return switch (code) {
            case 1 -> "m";
            case 2 -> "mm";
            case 3 -> "um";
            default -> "";
        };
    }
}
