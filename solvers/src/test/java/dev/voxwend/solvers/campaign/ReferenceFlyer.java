package dev.voxwend.solvers.campaign;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.move.Corners;
import dev.voxwend.move.Movement;

/** A mover without gravity. */
final class ReferenceFlyer implements ReferenceMover {
    private final ReferenceCells cells;
    private final World world;
    private final Movement movement;
    private final int mostAxes;
    private final boolean[] fits;

    /** The cells of the body at each position, once a move has ended there. */
    private final ReferenceCells.Touched[] bodies;

    ReferenceFlyer(ReferenceCells cells) {
        this.cells = cells;
        world = cells.world;
        movement = cells.movement;
        mostAxes = movement.neighbourCount() == 6 ? 1 : movement.neighbourCount() == 18 ? 2 : 3;
        fits = whereTheBodyFits();
        bodies = new ReferenceCells.Touched[fits.length];
    }

    @Override
    public boolean canOccupy(int index) {
        return fits[index];
    }

    @Override
    public void forEachFrom(int index, Visitor visitor) {
        Cell from = world.cell(index);
        for (int offset = 0; offset < 27; offset++) {
            int dx = offset % 3 - 1;
            int dy = offset / 3 % 3 - 1;
            int dz = offset / 9 - 1;
            int axes = dx * dx + dy * dy + dz * dz;
            if (axes > 0 && axes <= mostAxes && canGlide(from, dx, dy, dz)) {
                int to = index + world.index(dx, dy, dz);
                ReferenceCells.Touched body = body(to);
                String kind = body.door ? "door" : body.water ? "swim" : "move";
                visitor.visit(to, cells.baseCost(index, to, dx, dy, dz) * body.factor(), kind);
            }
        }
    }

    /** Unless corners are cut, the body must fit at every position in the box between the two ends. */
    private boolean canGlide(Cell from, int dx, int dy, int dz) {
        if (!world.contains(from.x() + dx, from.y() + dy, from.z() + dz)) {
            return false;
        }
        if (movement.corners() == Corners.GRAZE) {
            return hasWayByFaces(from, new Cell(from.x() + dx, from.y() + dy, from.z() + dz));
        }
        for (int corner = 7; corner >= (movement.corners() == Corners.CUT ? 7 : 1); corner--) {
            if (!fits[
                    world.index(
                            from.x() + (corner & 1) * dx,
                            from.y() + (corner >> 1 & 1) * dy,
                            from.z() + (corner >> 2) * dz)]) {
                return false;
            }
        }
        return true;
    }

    /** Tries every order of the axes. */
    private boolean hasWayByFaces(Cell at, Cell end) {
        return fits[world.index(at)]
                && (at.equals(end)
                        || (at.x() != end.x() && hasWayByFaces(new Cell(end.x(), at.y(), at.z()), end))
                        || (at.y() != end.y() && hasWayByFaces(new Cell(at.x(), end.y(), at.z()), end))
                        || (at.z() != end.z() && hasWayByFaces(new Cell(at.x(), at.y(), end.z()), end)));
    }

    private ReferenceCells.Touched body(int index) {
        if (bodies[index] == null) {
            bodies[index] = cells.new Touched();
            Cell low = world.cell(index);
            for (int z = 0; z < movement.agentSize(Axis.Z); z++) {
                for (int y = 0; y < movement.agentSize(Axis.Y); y++) {
                    for (int x = 0; x < movement.agentSize(Axis.X); x++) {
                        bodies[index].add(new Cell(low.x() + x, low.y() + y, low.z() + z));
                    }
                }
            }
        }
        return bodies[index];
    }

    /** Grows the body by a cell at a time: a longer one fits where a shorter one fits both here and one further on. */
    private boolean[] whereTheBodyFits() {
        boolean[] open = new boolean[world.cells.length];
        for (int i = 0; i < open.length; i++) {
            open[i] = cells.admits(world.cell(i));
        }
        for (Axis axis : Axis.values()) {
            int stride = axis.pick(1, world.sizeX, world.sizeX * world.sizeY);
            int size = world.size(axis);
            for (int side = 1; side < movement.agentSize(axis); side++) {
                for (int i = 0; i < open.length; i++) {
                    open[i] = open[i] && i / stride % size < size - 1 && open[i + stride];
                }
            }
        }
        return open;
    }
}
