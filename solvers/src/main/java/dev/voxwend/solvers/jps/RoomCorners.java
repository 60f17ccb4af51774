package dev.voxwend.solvers.jps;

import dev.voxwend.grid.Cell;
import dev.voxwend.search.Trail;
import dev.voxwend.solvers.space.Directions;
import dev.voxwend.solvers.space.Faces;
import java.util.HashMap;
import java.util.Map;

/**
 * The corners of a grid with six moves, numbered as scans find them. A jump goes along z, then y, then x, so one scan fans
 * out over a whole room, and finds the few corners at its doors.
 */
final class RoomCorners extends JumpCorners {
    /** A scan of more rows has found a hall over 64 cells across, which a sweep floods sooner than its corners are scanned. */
    static final int MOST_ROWS = 8192;

    private final VoxelMap map;
    private final Map<Cell, Integer> numbers = new HashMap<>();
    private final int[] faceOfDirection = new int[Directions.BLOCK];
    private final int mostRows;
    private int rows;

    RoomCorners(VoxelMap map, int mostKept, int mostRows) {
        super(6, 16, mostKept);
        this.map = map;
        this.mostRows = mostRows;
        for (int face = 0; face < 6; face++) {
            faceOfDirection[direction(face)] = face;
        }
    }

    @Override
    int direction(int face) {
        return Directions.of(Faces.dx(face), Faces.dy(face), Faces.dz(face));
    }

    @Override
    long length(int dx, int dy, int dz) {
        return WholeLengths.withoutDiagonals(dx, dy, dz);
    }

    @Override
    Sight sightOf(Cell target) {
        return (fromX, fromY, fromZ) -> {
            // Backward, so that the walls of the target's own room soon end most tries.
            int x = target.x();
            int y = target.y();
            int z = target.z();
            while (x != fromX || y != fromY || z != fromZ) {
                if (x != fromX) {
                    x += Integer.signum(fromX - x);
                } else if (y != fromY) {
                    y += Integer.signum(fromY - y);
                } else {
                    z += Integer.signum(fromZ - z);
                }
                if (!map.tileAt(x, y, z).isOpen(x, y, z)) {
                    return false;
                }
            }
            return true;
        };
    }

    @Override
    void traceBack(int x, int y, int z, int dx, int dy, int dz, Trail trail) {
        for (int step = 1; step <= Math.abs(dx); step++) {
            trail.add(x + step * Integer.signum(dx), y, z);
        }
        for (int step = 1; step <= Math.abs(dy); step++) {
            trail.add(x + dx, y + step * Integer.signum(dy), z);
        }
        for (int step = 1; step <= Math.abs(dz); step++) {
            trail.add(x + dx, y + dy, z + step * Integer.signum(dz));
        }
    }

    @Override
    void scan(int x, int y, int z, int in) {
        rows = 0;
        fanOut(x, y, z, successors(x, y, z, in));
    }

    private void fanOut(int x, int y, int z, int moves) {
        for (int rest = moves; rest != 0; rest &= rest - 1) {
            follow(x, y, z, Integer.numberOfTrailingZeros(rest));
        }
    }

    /** Makes a move that is known to be legal, and goes on to a wall or a corner, fanning out along the earlier axes. */
    private void follow(int firstX, int firstY, int firstZ, int move) {
        int x = firstX;
        int y = firstY;
        int z = firstZ;
        isAbandoned |= ++rows > mostRows;
        for (int onward = 1 << move; (onward >> move & 1) != 0 && !isAbandoned; ) {
            int steps = Directions.dx(move) == 0 ? 1 : map.stepsToStop(map.tileAt(x, y, z), x, y, z, move);
            if (steps < 0) {
                return;
            }
            x += steps * Directions.dx(move);
            y += Directions.dy(move);
            z += Directions.dz(move);
            onward = successors(x, y, z, move);
            if ((onward & ~map.pruning.natural(move)) != 0) {
                int corner = numbers.computeIfAbsent(new Cell(x, y, z), at -> addCorner(at.x(), at.y(), at.z()));
                add(corner << MOVE_BITS | faceOfDirection[move]);
                return;
            }
            fanOut(x, y, z, onward & ~(1 << move));
        }
    }

    private int successors(int x, int y, int z, int in) {
        return map.successors(in, map.tileAt(x, y, z).openAround(x, y, z));
    }
}
