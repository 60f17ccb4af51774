package dev.voxwend.minecraft;

import dev.voxwend.move.Legend;
import dev.voxwend.move.Meaning;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Numbers the kinds of block. They take the upper half of the types, and leave the lower half to the user. */
final class BlockTypes {
    /** The type of a full block, and the lowest of any block's. Air has none. */
    static final int FULL = 128;

    private static final String NAMESPACE = "minecraft:";
    private static final List<BlockKind> KINDS = new ArrayList<>(List.of(BlockKind.FULL));
    private static final Map<BlockKind, Integer> TYPES = new HashMap<>(Map.of(BlockKind.AIR, 0, BlockKind.FULL, FULL));
    private static final Legend LEGEND = numberKinds(BlockRules.allKinds());

    private BlockTypes() {}

    private static Legend numberKinds(Set<BlockKind> kinds) {
        for (BlockKind kind : kinds) {
            if (TYPES.putIfAbsent(kind, FULL + KINDS.size()) == null) {
                KINDS.add(kind);
            }
        }
        Legend legend = Legend.empty();
        for (int i = 0; i < KINDS.size(); i++) {
            legend = legend.with(FULL + i, KINDS.get(i).meaning())
                    .withShape(FULL + i, KINDS.get(i).shape());
        }
        return legend;
    }

    /** Returns what each type means, which is the same for every mob. */
    static Legend legend() {
        return LEGEND;
    }

    static int typeOf(BlockKind kind) {
        return TYPES.getOrDefault(kind, FULL);
    }

    /** Returns whether a cell of this type is open to a mover without the legend. A user's own type is. */
    static boolean isOpen(int type) {
        return type < FULL
                || (type - FULL < KINDS.size() && KINDS.get(type - FULL).meaning() == Meaning.LADDER);
    }

    static String withoutNamespace(String name) {
        return name.startsWith(NAMESPACE) ? name.substring(NAMESPACE.length()) : name;
    }
}
