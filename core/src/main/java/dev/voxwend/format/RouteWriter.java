package dev.voxwend.format;

import dev.voxwend.search.Route;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/**
 * Draws routes on their grid.
 *
 * @since 2.0
 */
@FunctionalInterface
public interface RouteWriter {
    /**
     * Writes one picture, over the problem's {@linkplain Problem#picture own} if it has one, and leaves the stream open.
     *
     * @throws FormatException if the format cannot show this grid
     */
    void write(Problem problem, List<Route> routes, OutputStream out) throws IOException;
}
