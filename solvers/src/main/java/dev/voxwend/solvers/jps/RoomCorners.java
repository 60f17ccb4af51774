package dev.voxwend.solvers.jps;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.search.Trail;
import dev.voxwend.solvers.space.CellTable;
import dev.voxwend.solvers.space.Directions;
import dev.voxwend.solvers.space.Faces;

/**
 * The corners of a grid with six moves, numbered as scans find them. A jump goes along z, then y, then x, so one scan fans
 * out over a whole room, and finds the few corners at its doors. A route turns back to an axis that comes earlier in that
 * order only where a wall kept it from doing so a step sooner.
 */
final class RoomCorners extends JumpCorners {
    /** A scan of more rows has found a hall over 64 cells across, which a sweep floods sooner than its corners are scanned. */
    static final int MOST_ROWS = 4096;

    // The first of each axis's two faces.
    private static final int ALONG_X = 0;
    private static final int ALONG_Y = 2;
    private static final int ALONG_Z = 4;

    private final RoomMap map;
    private final CellTable numbers = new CellTable();
    private final int[] offsets = new int[Faces.COUNT];
    private final int mostRows;
    private int rows;

    RoomCorners(Grid grid, int mostKept, int mostRows) {
        super(Faces.COUNT, 16, mostKept);
        map = new RoomMap(grid);
        this.mostRows = mostRows;
        for (int face = 0; face < Faces.COUNT; face++) {
            offsets[face] = Faces.dx(face) + Faces.dy(face) * map.row + Faces.dz(face) * map.level;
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
        int end = map.place(target.x(), target.y(), target.z());
        // Backward, so that the walls of the target's own room soon end most tries.
        return (x, y, z) -> isOpenLine(end, x - target.x(), 1)
                && isOpenLine(map.place(x, target.y(), target.z()), y - target.y(), map.row)
                && isOpenLine(map.place(x, y, target.z()), z - target.z(), map.level);
    }

    private boolean isOpenLine(int from, int steps, int stride) {
        int step = Integer.signum(steps) * stride;
        int place = from;
        while (place != from + steps * stride) {
            place += step;
            if (!map.isOpen(place)) {
                return false;
            }
        }
        return true;
    }

    @Override
    void traceBack(int dx, int dy, int dz, Trail trail) {
        trail.addSteps(Integer.signum(dx), 0, 0, Math.abs(dx));
        trail.addSteps(0, Integer.signum(dy), 0, Math.abs(dy));
        trail.addSteps(0, 0, Integer.signum(dz), Math.abs(dz));
    }

    @Override
    void scan(int x, int y, int z, int in) {
        rows = 0;
        int place = map.place(x, y, z);
        int step = map.place(x + Directions.dx(in), y + Directions.dy(in), z + Directions.dz(in)) - place;
        int axis = Directions.dx(in) != 0 ? ALONG_X : Directions.dy(in) != 0 ? ALONG_Y : ALONG_Z;
        for (int face = 0; face < Faces.COUNT; face++) {
            boolean isNatural = step == 0 || face < axis || direction(face) == in;
            if (isNatural || (face > axis + 1 && map.opensBeside(place, step, offsets[face]))) {
                follow(place, x, y, z, face);
            }
        }
    }

    private void follow(int place, int x, int y, int z, int face) {
        if (face >= ALONG_Z) {
            followZ(place, x, y, z, face);
        } else if (face >= ALONG_Y) {
            followY(place, x, y, z, face);
        } else {
            arrive(face == ALONG_X ? map.stopAfter(place) : map.stopBefore(place), place, x, y, z, face);
        }
    }

    private void followZ(int from, int x, int y, int firstZ, int face) {
        int z = firstZ;
        for (int place = from + offsets[face]; map.isOpen(place) && !isAbandoned; place += offsets[face]) {
            z += Faces.dz(face);
            scanRow(place, x, y, z);
            followY(place, x, y, z, ALONG_Y);
            followY(place, x, y, z, ALONG_Y + 1);
        }
    }

    private void followY(int from, int x, int firstY, int z, int face) {
        int step = offsets[face];
        int y = firstY;
        for (int place = from + step; map.isOpen(place) && !isAbandoned; place += step) {
            y += Faces.dy(face);
            if (map.opensBeside(place, step, map.level) || map.opensBeside(place, step, -map.level)) {
                addArrival(x, y, z, face);
                return;
            }
            scanRow(place, x, y, z);
        }
    }

    private void scanRow(int place, int x, int y, int z) {
        isAbandoned |= ++rows > mostRows;
        arrive(map.stopAfter(place), place, x, y, z, ALONG_X);
        arrive(map.stopBefore(place), place, x, y, z, ALONG_X + 1);
    }

    /** Adds the end of a run along x from a cell, unless that is in a wall. */
    private void arrive(int stop, int from, int x, int y, int z, int face) {
        if (map.isOpen(stop)) {
            addArrival(x + stop - from, y, z, face);
        }
    }

    private void addArrival(int x, int y, int z, int face) {
        int corner = numbers.numberOf(x, y, z);
        if (corner == cornerCount) {
            addCorner(x, y, z);
        }
        add(corner << MOVE_BITS | face);
    }
}
