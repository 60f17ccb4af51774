package dev.voxwend.minecraft;

import dev.voxwend.grid.Grid;
import dev.voxwend.move.Legend;
import dev.voxwend.move.Meaning;
import java.util.List;
import java.util.Map;

/** Numbers the meanings that blocks have. They take the highest types, and leave the low ones to the user. */
final class BlockTypes {
    private static final List<Meaning> TYPED = List.of(
            Meaning.SOLID,
            Meaning.HAZARD,
            Meaning.WATER,
            Meaning.LADDER,
            Meaning.SLAB,
            Meaning.FENCE,
            Meaning.DOOR,
            Meaning.GATE);

    static final int SOLID = Grid.MAX_TYPE + 1 - TYPED.size();

    private BlockTypes() {}

    static int typeOf(String name, Map<String, String> properties) {
        Meaning meaning =
                BlockRules.meaningOf(name.replace("minecraft:", ""), properties).orElse(Meaning.SOLID);
        return meaning == Meaning.OPEN ? 0 : SOLID + TYPED.indexOf(meaning);
    }

    static boolean isOpen(int type) {
        return type < SOLID || TYPED.get(type - SOLID) == Meaning.LADDER;
    }

    static Legend legend() {
        Legend legend = Legend.empty();
        for (int i = 0; i < TYPED.size(); i++) {
            legend = legend.with(SOLID + i, TYPED.get(i));
        }
        return legend;
    }
}
