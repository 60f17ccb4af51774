package dev.voxwend.solvers.campaign;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes land that is wide enough for border tables: rolling ground with walls, pillars and bridges, and with patches of
 * another world's cells, so that it has all the types that the other's legend gives a meaning.
 */
final class Landscapes {
    private static final int HEIGHT = 7;

    private final Dice dice;
    private final Axis up;
    private final int sizeA;
    private final int sizeB;
    private final World land;

    private Landscapes(Dice dice, Axis up, int widest) {
        this.dice = dice;
        this.up = up;
        sizeA = dice.between(widest / 2, widest);
        sizeB = dice.between(widest / 2, widest);
        Cell size = cell(sizeA, sizeB, HEIGHT);
        land = new World(size.x(), size.y(), size.z())
                .origin(dice.between(-40, 40), dice.between(-40, 40), dice.between(-40, 40))
                .lazy(dice.of(2, 30, 4096, 4096));
    }

    static World next(Dice dice, Axis up, World patches, int widest) {
        Landscapes maker = new Landscapes(dice, up, widest);
        maker.ground();
        for (int i = dice.of(0, 10, 40); i > 0; i--) {
            maker.wall();
        }
        for (int i = dice.of(0, 10, 60); i > 0; i--) {
            maker.patch(patches);
        }
        return maker.land;
    }

    /** Returns pairs of cells to swap, of which the first is at or beside a given one. */
    static List<Cell> swapsNear(Dice dice, World world, Cell near, int count) {
        List<Cell> swaps = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Cell beside = new Cell(
                    near.x() + dice.of(0, 0, -1, 1), near.y() + dice.of(0, 0, -1, 1), near.z() + dice.of(0, 0, -1, 1));
            swaps.add(world.contains(beside.x(), beside.y(), beside.z()) ? beside : near);
            swaps.add(world.cell(dice.below(world.cells.length)));
        }
        return swaps;
    }

    private void ground() {
        double hills = dice.of(0, 0.7, 1.2);
        double bumps = dice.of(0, 0.05, 0.25);
        double dearest = dice.of(1, 1, 1, 3, 9.5);
        double phase = dice.between(0.0, 6.0);
        for (int a = 0; a < sizeA; a++) {
            for (int b = 0; b < sizeB; b++) {
                double top = 1.2 + hills * Math.sin(a / 5.0 + phase) * Math.cos(b / 7.0) + (dice.chance(bumps) ? 1 : 0);
                double weight = dice.chance(0.6) ? dearest : 1;
                for (int h = 0; h < HEIGHT; h++) {
                    land.cells[land.index(cell(a, b, h))] = h < (int) top ? World.SOLID : World.OPEN;
                    land.weights[land.index(cell(a, b, h))] = weight;
                }
            }
        }
    }

    /** One that does not begin at the ground is a bridge, and one of no length is a pillar. */
    private void wall() {
        int a = dice.below(sizeA);
        int b = dice.below(sizeB);
        int lowest = dice.of(0, 0, 0, 2, 3);
        int highest = lowest > 0 ? lowest : dice.of(2, 4, HEIGHT - 1);
        boolean alongA = dice.chance(0.5);
        for (int length = dice.of(1, 5, 25); length > 0 && a < sizeA && b < sizeB; length--) {
            for (int h = lowest; h <= highest; h++) {
                land.cells[land.index(cell(a, b, h))] = World.SOLID;
            }
            a += alongA ? 1 : 0;
            b += alongA ? 0 : 1;
        }
    }

    private void patch(World from) {
        int side = dice.between(1, 5);
        int firstA = dice.below(sizeA - side);
        int firstB = dice.below(sizeB - side);
        Cell shift = from.cell(dice.below(from.cells.length));
        for (int i = 0; i < side * side * HEIGHT; i++) {
            Cell to = cell(firstA + i % side, firstB + i / side % side, i / side / side);
            land.cells[land.index(to)] =
                    from.cells[from.wrappedIndex(to.x() + shift.x(), to.y() + shift.y(), to.z() + shift.z())];
        }
    }

    private Cell cell(int a, int b, int h) {
        return new Cell(up.pick(h, a, a), up.pick(a, h, b), up.pick(b, b, h));
    }
}
