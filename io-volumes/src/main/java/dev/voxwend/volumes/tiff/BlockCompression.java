package dev.voxwend.volumes.tiff;

import java.io.IOException;

/** The ways of packing a strip that can be read. */
enum BlockCompression {
    NONE(1),
    DEFLATE(1032),
    LZW(4096),
    PACK_BITS(64),
    ZSTANDARD(32_768),

    /** One bit can stand for a whole row, however wide. */
    FAX(8);

    private final int greatestRatio;

    BlockCompression(int greatestRatio) {
        this.greatestRatio = greatestRatio;
    }

    static BlockCompression of(ImageDirectory directory) throws IOException {
        int code = (int) directory.number(TiffTag.COMPRESSION, 1);
        return switch (code) {
            case 1 -> NONE;
            case 2, 3, 4 -> FAX;
            case 5 -> LZW;
            case 8, 32946 -> DEFLATE;
            case 32773 -> PACK_BITS;
            case 34926, 50000 -> ZSTANDARD;
            default ->
                throw directory.fault("is compressed with " + nameOf(code)
                        + "; save it uncompressed, or with Deflate, LZW, PackBits or Zstandard");
        };
    }

    /** Returns whether this many packed bytes could possibly unpack to these rows. */
    boolean canHold(long packedBytes, int rows, int rowBytes) {
        return (double) packedBytes * greatestRatio >= (double) rows * (this == FAX ? 1 : rowBytes);
    }

    boolean hasChecksum() {
        return this == DEFLATE || this == ZSTANDARD;
    }

    private static String nameOf(int code) {
        return switch (code) {
            case 6, 7 -> "JPEG";
            case 33003, 33005, 34712 -> "JPEG 2000";
            case 34925 -> "LZMA";
            case 50001 -> "WebP";
            default -> "method " + code;
        };
    }
}
