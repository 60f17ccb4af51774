package dev.voxwend.volumes.common;

import dev.voxwend.format.Geometry;

/**
 * The two places that a NIfTI header can give one volume, such as in the scanner and in an atlas. Programs differ in
 * which they take, so an output lies over its input in all of them only if it carries both.
 *
 * @param qform the rigid one, or where its code is 0 the spacing alone
 * @param qformCode what it is a place in, or 0 if the header has none
 * @param sform the general one, or where its code is 0 the same as the other
 * @param sformCode what it is a place in, or 0 if the header has none
 */
public record NiftiForms(Geometry qform, int qformCode, Geometry sform, int sformCode) {
    /** The code of the scanner's own space. */
    public static final int SCANNER = 1;

    /** Returns the place that ITK and 3D Slicer take. nibabel, like our reader, always takes the sform. */
    public Geometry inItk() {
        boolean takesSform = qformCode == 0 || (sformCode == SCANNER && sform.hasRightAngles());
        return takesSform ? sform : qform;
    }
}
