package dev.voxwend.viewer;

import dev.voxwend.analysis.Centreline;
import dev.voxwend.analysis.Skeleton;
import dev.voxwend.format.Geometry;
import dev.voxwend.internal.text.Json;

/** Centrelines and skeletons, as the page takes them. */
final class Curves {
    private static final Geometry IN_CELLS = Geometry.spaced(1, 1, 1);

    private Curves() {}

    static Json of(Centreline line, Window window) {
        double[] positions = line.points(IN_CELLS).stream()
                .flatMap(point -> window.position(point.x(), point.y(), point.z()).stream())
                // A hundredth of a cell is too little to see, and rounding to it makes the page much smaller.
                .mapToDouble(position -> Math.rint(position * 128) / 128)
                .toArray();
        return new Json().put("points", Packed.doubles(positions)).put("length", line.length());
    }

    static Json of(Skeleton skeleton, Window window) {
        return new Json()
                .put("ends", skeleton.ends())
                .put("junctions", skeleton.junctions())
                .put("loops", skeleton.loops())
                .put("length", skeleton.length())
                .put(
                        "branches",
                        skeleton.branches().stream()
                                .map(branch -> of(branch.centreline(), window))
                                .toList());
    }
}
