package dev.voxwend.volumes.common;

/** The values of the cells of a robot's map. */
public final class Occupancy {
    public static final int FREE = 0;
    public static final int OCCUPIED = 1;
    public static final int UNKNOWN = 2;

    private Occupancy() {}
}
