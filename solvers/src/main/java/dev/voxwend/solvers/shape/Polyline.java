package dev.voxwend.solvers.shape;

import dev.voxwend.search.Trail;

/** Adds the points of a route on one level to a trail, and leaves out those at which it goes straight on. */
public final class Polyline {
    private final Trail trail;
    private final int z;
    private int addedX;
    private int addedY;

    /** The latest point, which is held back until it is known whether the route bends there. */
    private int heldX;

    private int heldY;

    /** Begins with the first point. */
    public Polyline(Trail trail, int x, int y, int z) {
        this.trail = trail;
        this.z = z;
        heldX = x;
        heldY = y;
        addHeld();
    }

    public void lineTo(int x, int y) {
        if ((long) (heldX - addedX) * (y - heldY) != (long) (heldY - addedY) * (x - heldX)) {
            addHeld();
        }
        heldX = x;
        heldY = y;
    }

    /** Ends the route at the latest point. */
    public void end() {
        if (heldX != addedX || heldY != addedY) {
            addHeld();
        }
    }

    private void addHeld() {
        trail.add(heldX, heldY, z);
        addedX = heldX;
        addedY = heldY;
    }
}
