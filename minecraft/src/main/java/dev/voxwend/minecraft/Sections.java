package dev.voxwend.minecraft;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.minecraft.RegionFile.Position;

/** The height of a chunk or a world, as its lowest and its highest section of 16 blocks. */
record Sections(int bottom, int top) {
    /** The Overworld since 1.18, from y -64 to 319. */
    static final Sections OVERWORLD = new Sections(-4, 19);

    /** The Overworld before 1.18, and the Nether and the End, from y 0 to 255. */
    static final Sections CLASSIC = new Sections(0, 15);

    /** Returns the least height that holds both. */
    Sections with(Sections other) {
        return new Sections(Math.min(bottom, other.bottom), Math.max(top, other.top));
    }

    /** Returns the blocks of this height in a rectangle of regions. */
    Box across(Position first, Position last) {
        int side = RegionFile.SIDE * ChunkColumn.SIDE;
        return Box.between(
                new Cell(first.x() * side, lowestY(), first.z() * side),
                new Cell((last.x() + 1) * side - 1, highestY(), (last.z() + 1) * side - 1));
    }

    private int lowestY() {
        return bottom * ChunkColumn.SIDE;
    }

    private int highestY() {
        return (top + 1) * ChunkColumn.SIDE - 1;
    }

    @Override
    public String toString() {
        return "from y " + lowestY() + " to " + highestY();
    }
}
