package dev.voxwend.volumes.tiff;

import java.util.Locale;

/** The fields of a directory that bear on a volume, in the order of their codes. */
enum TiffTag {
    NEW_SUBFILE_TYPE(254),
    IMAGE_WIDTH(256),
    IMAGE_LENGTH(257),
    BITS_PER_SAMPLE(258),
    COMPRESSION(259),
    PHOTOMETRIC_INTERPRETATION(262),
    FILL_ORDER(266),
    IMAGE_DESCRIPTION(270),
    STRIP_OFFSETS(273),
    SAMPLES_PER_PIXEL(277),
    ROWS_PER_STRIP(278),
    STRIP_BYTE_COUNTS(279),
    X_RESOLUTION(282),
    Y_RESOLUTION(283),
    PLANAR_CONFIGURATION(284),
    T4_OPTIONS(292),
    RESOLUTION_UNIT(296),
    PREDICTOR(317),
    TILE_WIDTH(322),
    TILE_LENGTH(323),
    TILE_OFFSETS(324),
    TILE_BYTE_COUNTS(325),
    EXTRA_SAMPLES(338),
    SAMPLE_FORMAT(339),
    IMAGE_DEPTH(32997),
    GDAL_NODATA(42113);

    final int code;

    TiffTag(int code) {
        this.code = code;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ') + " (tag " + code + ")";
    }
}
