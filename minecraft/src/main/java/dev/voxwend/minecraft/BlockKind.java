package dev.voxwend.minecraft;

import dev.voxwend.move.Meaning;
import dev.voxwend.move.Shape;

/** All that a mob cares about in a block. Blocks of one kind share a type of cell. */
record BlockKind(Meaning meaning, Shape shape) {
    static final BlockKind AIR = new BlockKind(Meaning.OPEN, Shape.NONE);
    static final BlockKind FULL = new BlockKind(Meaning.SOLID, Shape.between(0, 16));

    /** Returns this kind under water. That matters only if a body can be in the cell, in its lower half at least. */
    BlockKind flooded() {
        boolean hasRoom = shape.top() == 0 || shape.bottom() >= 8;
        boolean keepsMeaning = meaning == Meaning.HAZARD || (meaning == Meaning.LADDER && shape.top() > 0);
        return hasRoom && !keepsMeaning ? new BlockKind(Meaning.WATER, shape) : this;
    }
}
