package dev.voxwend.volumes.common;

/**
 * Marks the geometry of a NRRD or MetaImage file. ITK ignores the unit of those, but converts that of a NIfTI file to
 * millimetres, so naming the unit in a NIfTI output would move it away from its input.
 */
public enum UnitAsLabel {
    INSTANCE
}
