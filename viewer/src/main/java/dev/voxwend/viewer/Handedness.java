package dev.voxwend.viewer;

import dev.voxwend.format.Geometry;
import dev.voxwend.grid.Axis;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Keeps a picture from being a mirror image of its file.
 *
 * <p>The page draws columns to the right, rows toward the viewer and levels up, which is a left-handed set of axes. That
 * suits a text. The space of a scan or a robot's map is right-handed, so there one axis may have to run backwards.
 */
final class Handedness {
    private Handedness() {}

    /** Returns the axes of the grid that must run backwards in the picture. */
    static Set<Axis> reversedAxes(Scene scene) {
        List<Axis> axes = Window.axesFor(scene.upAxis());
        Set<Axis> reversed = EnumSet.noneOf(Axis.class);
        scene.space().ifPresent(space -> {
            if (volume(space.direction(axes.get(0)), space.direction(axes.get(1)), space.direction(axes.get(2))) > 0) {
                // Turning a stack of pictures over, and not each picture, leaves every one as its owner knows it.
                reversed.add(axes.get(scene.isStackOfPictures() ? 2 : 1));
            }
        });
        return reversed;
    }

    /** Returns the signed volume of the box with these edges, which is positive if they are right-handed. */
    private static double volume(Geometry.Point a, Geometry.Point b, Geometry.Point c) {
        return a.x() * (b.y() * c.z() - b.z() * c.y())
                + a.y() * (b.z() * c.x() - b.x() * c.z())
                + a.z() * (b.x() * c.y() - b.y() * c.x());
    }
}
