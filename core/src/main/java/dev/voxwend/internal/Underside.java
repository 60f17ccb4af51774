package dev.voxwend.internal;

import java.util.Optional;

/**
 * A grid that may be a crop, and then remembers what lay just under it. That says where a walker has a floor.
 *
 * <p>The grid's own types are parameters here, because this package must not depend on the one that uses it.
 */
public interface Underside<GridT, AxisT> {
    /** Returns the layer of cells under a crop. Any other grid has none, and its underside is solid. */
    Optional<GridT> layerBeneath(AxisT up);
}
