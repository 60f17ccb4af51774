package dev.voxwend.solvers.index;

import dev.voxwend.grid.Box;
import dev.voxwend.internal.math.Rounding;
import java.io.IOException;

/**
 * A contraction hierarchy: places in order of rank, and arcs such that some shortest route between any two first only
 * rises in rank and then only falls. It is immutable.
 */
final class Hierarchy {
    final Places places;

    /** The arcs that leave each node for a higher one. */
    final UpwardArcs up;

    /** The arcs that enter each node from a higher one. They are the same object where every move can be undone. */
    final UpwardArcs down;

    /** A difference between two costs of a route that rounding cannot explain. */
    final double beyondRounding;

    Hierarchy(Places places, UpwardArcs up, UpwardArcs down) {
        this.places = places;
        this.up = up;
        this.down = down;
        beyondRounding = Rounding.WHOLE_ROUTE * Math.max(up.greatestCost(), down.greatestCost());
    }

    void write(TableWriter out) {
        places.write(out);
        out.add(up == down ? 1 : 2);
        up.write(out);
        if (up != down) {
            down.write(out);
        }
    }

    static Hierarchy read(TableReader in, Box bounds) throws IOException {
        Places places = Places.read(in, bounds);
        int directions = in.integer();
        TableReader.require(directions == 1 || directions == 2, "the number of directions");
        UpwardArcs up = UpwardArcs.read(in, places.count());
        return new Hierarchy(places, up, directions == 1 ? up : UpwardArcs.read(in, places.count()));
    }
}
