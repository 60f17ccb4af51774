package dev.voxwend.internal.field;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.move.Moves;
import dev.voxwend.search.DistanceField;
import dev.voxwend.search.Solver;

/** A field cannot count breath, so its costs are true for a mover that breathes only if no dive in it is too long. */
final class Dives {
    private Dives() {}

    /** Returns the field, unless the way to one of its cells within a cost stays under water for too long. */
    static DistanceField requireShort(DistanceField field, Box box, double maxCost, Solver solver) {
        int breath = solver.movement().stateRules().breath().orElse(-1);
        if (breath < 0 || !solver.movement().swims() || !solver.grid().hasTypes()) {
            return field;
        }
        Moves moves = Moves.on(solver.grid(), solver.movement());
        for (int z = box.min().z(); z <= box.max().z(); z++) {
            for (int y = box.min().y(); y <= box.max().y(); y++) {
                for (int x = box.min().x(); x <= box.max().x(); x++) {
                    double distance = field.distance(x, y, z);
                    if (Double.isFinite(distance)
                            && distance <= maxCost
                            && drowns(new Cell(x, y, z), breath, field, moves)) {
                        throw new IllegalArgumentException("the shortest way to " + new Cell(x, y, z)
                                + " dives for over "
                                + breath + " steps, and a field cannot count breath; measure less far, or for a mover"
                                + " that does not swim");
                    }
                }
            }
        }
        return field;
    }

    private static boolean drowns(Cell end, int breath, DistanceField field, Moves moves) {
        int steps = 0;
        for (Cell at = end; steps <= breath && at != null && moves.isHeadInWater(at.x(), at.y(), at.z()); steps++) {
            at = field.nextStep(at).orElse(null);
        }
        return steps > breath;
    }
}
