package dev.voxwend.solvers.campaign;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.move.Legend;
import dev.voxwend.move.Meaning;
import dev.voxwend.move.Shape;

/** Puts cells with types into a world: ladders, pools, pits, slabs, fences and doors, and strays of every kind. */
record Furnishings(World world, Dice dice, Axis up) {
    /** A letter for each meaning, in its order, then two that may mean anything, then four for solids with shapes. */
    private static final String LETTERS = "oshwlbfdgmnazceij";

    private static final int FIRST_SHAPED = LETTERS.indexOf('c');

    static Legend legend(Dice dice, boolean shaped) {
        Legend legend = Legend.empty();
        Meaning[] meanings = Meaning.values();
        double priced = dice.of(0, 0.3, 0.8);
        for (int i = 0; i < LETTERS.length(); i++) {
            Meaning meaning =
                    i >= FIRST_SHAPED ? Meaning.SOLID : meanings[i < meanings.length ? i : dice.below(meanings.length)];
            int type = World.type(LETTERS.charAt(i));
            boolean solid = meaning == Meaning.SOLID || meaning == Meaning.SLAB || meaning == Meaning.FENCE;
            if (dice.chance(0.85)) {
                legend = solid || !dice.chance(priced)
                        ? legend.with(type, meaning)
                        : legend.with(type, meaning, cost(dice));
                legend = shaped && dice.chance(i >= FIRST_SHAPED ? 1 : 0.35)
                        ? legend.withShape(type, shape(dice))
                        : legend;
            }
        }
        return legend;
    }

    private static Shape shape(Dice dice) {
        int bottom = dice.of(0, 0, 0, 0, 8, 13, dice.below(16));
        int top = Math.max(bottom + 1, dice.of(1, 3, 4, 7, 8, 9, 15, 16, 17, 24, dice.between(1, 24)));
        Shape shape = switch (dice.below(8)) {
            case 0, 1 -> Shape.NONE.withPanel(side(dice));
            case 2 -> Shape.between(0, 16).withTread(side(dice)).withTread(side(dice));
            case 3 -> dice.chance(0.5) ? Shape.NONE : Shape.between(bottom, top).withPanel(side(dice));
            default -> Shape.between(bottom, top);
        };
        shape = dice.chance(0.15) ? shape.withJumpLoss(dice.of(1, 4, 12, 24)) : shape;
        return dice.chance(0.3) ? shape.withFloor(Shape.Floor.values()[dice.below(4)]) : shape;
    }

    private static Shape.Side side(Dice dice) {
        return Shape.Side.values()[dice.below(4)];
    }

    private static double cost(Dice dice) {
        return dice.chance(0.03) ? dice.of(1e-50, 1e50) : dice.of(0.25, 1, 2, 10, dice.magnitude(0.1, 100));
    }

    void add() {
        double onSurfaces = dice.of(0, 0.1, 0.4);
        for (int i = 0; i < world.cells.length; i++) {
            Cell cell = world.cell(i);
            int x = cell.x() - up.pick(1, 0, 0);
            int y = cell.y() - up.pick(0, 1, 0);
            int z = cell.z() - up.pick(0, 0, 1);
            boolean grounded = !world.contains(x, y, z) || world.cells[world.index(x, y, z)] == World.SOLID;
            if (grounded && world.cells[i] == World.OPEN && dice.chance(onSurfaces)) {
                put(i, any("bbffdghmcceeij"));
            }
        }
        for (int boxes = (int) (world.cells.length * dice.of(0, 0.004, 0.02)) + dice.below(3); boxes > 0; boxes--) {
            char letter = any("llllwwwwnhd..#oaz");
            box(letter, letter == 'l' || letter == 'd' ? 1 : 4, 7);
        }
        for (int i = 0; i < world.cells.length; i++) {
            Cell cell = world.cell(i);
            Cell above =
                    new Cell(cell.x() + up.pick(1, 0, 0), cell.y() + up.pick(0, 1, 0), cell.z() + up.pick(0, 0, 1));
            if (Character.toLowerCase(world.cells[i]) == 'l'
                    && world.contains(above.x(), above.y(), above.z())
                    && dice.chance(0.1)) {
                put(world.index(above), 'm');
            }
        }
        for (int strays = (int) (world.cells.length * dice.of(0, 0.02, 0.1, 0.4)); strays > 0; strays--) {
            put(dice.below(world.cells.length), any(LETTERS));
        }
    }

    private void box(char letter, int widest, int tallest) {
        Cell low = world.cell(dice.below(world.cells.length));
        int endX = Math.min(world.sizeX, low.x() + dice.between(1, up == Axis.X ? tallest : widest));
        int endY = Math.min(world.sizeY, low.y() + dice.between(1, up == Axis.Y ? tallest : widest));
        int endZ = Math.min(world.sizeZ, low.z() + dice.between(1, up == Axis.Z ? tallest : widest));
        for (int z = low.z(); z < endZ; z++) {
            for (int y = low.y(); y < endY; y++) {
                for (int x = low.x(); x < endX; x++) {
                    put(world.index(x, y, z), letter);
                }
            }
        }
    }

    /** A legend overrides whether a cell is open, so that is left to chance. */
    private void put(int index, char letter) {
        world.cells[index] = dice.chance(0.5) ? letter : Character.toUpperCase(letter);
    }

    private char any(String letters) {
        return letters.charAt(dice.below(letters.length()));
    }
}
