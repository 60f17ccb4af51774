package dev.voxwend.move;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import java.util.ArrayList;
import java.util.List;

/**
 * The estimate from a cell to the nearest cell of a ball around 0,0,0.
 *
 * <p>In open space this is the exact cost, and it has to be. If it were lower by even one step, as that of the ball's
 * bounding box is, A* would expand every cell of every shortest route before it ended.
 *
 * <p>A ball of cells is a union of boxes around its centre. An estimate never shrinks with distance along any axis, so
 * only the largest of those boxes matter, and each is known by its corner.
 */
final class BallEstimate implements CellTree.Metric {
    /** A ball of 90 cells' radius has this many rows along x. For a larger one, its bounding box has to do. */
    private static final int MOST_ROWS = 8192;

    private final Moves moves;

    /** A large ball has thousands of boxes, of which a tree looks at few. */
    private final CellTree corners;

    /** Takes the offset to a box's corner. Along an axis on which that is not negative, the box has been reached. */
    private final CellTree.Metric beyondCorner;

    /** Takes the length that every cell of the ball is nearer than. */
    BallEstimate(Moves moves, List<Cell> centres, double beyondRadius) {
        this.moves = moves;
        Box bounds = moves.grid.bounds();
        int reachX = (int) Math.min(Integer.MAX_VALUE - 1, beyondRadius / moves.length(1, 0, 0));
        int reachY = (int) Math.min(Integer.MAX_VALUE - 1, beyondRadius / moves.length(0, 1, 0));
        int reachZ = (int) Math.min(Integer.MAX_VALUE - 1, beyondRadius / moves.length(0, 0, 1));
        // A ball around a cell of the grid reaches no further than the grid is long, which on one level saves most
        // boxes.
        boolean inside = centres.stream().allMatch(bounds::contains);
        int lastY = inside ? Math.min(reachY, bounds.sizeY() - 1) : reachY;
        int lastZ = inside ? Math.min(reachZ, bounds.sizeZ() - 1) : reachZ;
        List<Cell> boxes = (lastY + 1L) * (lastZ + 1L) > MOST_ROWS || reachX > 1 << 20
                ? List.of(new Cell(reachX, reachY, reachZ))
                : largestBoxes(beyondRadius, reachX, lastY, lastZ);
        corners = new CellTree(boxes, new double[boxes.size()]);
        beyondCorner = (x, y, z) -> moves.estimate(Math.min(0, x), Math.min(0, y), Math.min(0, z));
    }

    private List<Cell> largestBoxes(double beyondRadius, int reachX, int lastY, int lastZ) {
        List<Cell> found = new ArrayList<>();
        for (int z = 0; z <= lastZ; z++) {
            for (int y = 0, x = reachX; y <= lastY; y++) {
                while (x >= 0 && moves.length(x, y, z) >= beyondRadius) {
                    x--;
                }
                boolean inWider = y < lastY && moves.length(x, y + 1, z) < beyondRadius;
                boolean inTaller = z < lastZ && moves.length(x, y, z + 1) < beyondRadius;
                if (x >= 0 && !inWider && !inTaller) {
                    found.add(new Cell(x, y, z));
                }
            }
        }
        return found;
    }

    /** Every estimate is the same in all directions along an axis, so the offset is taken to the side of the corners. */
    @Override
    public double across(int dx, int dy, int dz) {
        return corners.least(Math.abs(dx), Math.abs(dy), Math.abs(dz), beyondCorner, Double.POSITIVE_INFINITY);
    }
}
