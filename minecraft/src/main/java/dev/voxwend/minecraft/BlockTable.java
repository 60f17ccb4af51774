package dev.voxwend.minecraft;

import static dev.voxwend.minecraft.BlockTypes.withoutNamespace;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.move.Legend;
import dev.voxwend.move.Meaning;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Shape;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/** Turns the blocks of one save into cells: by the user's names first, and then by {@link BlockRules}. */
final class BlockTable {
    private static final String NAMESPACE = "minecraft:";

    private static final int MOST_WARNINGS = 10;

    private final String sourceName;
    private final ReadOptions options;
    private final Map<State, Block> blocks = new ConcurrentHashMap<>();
    private final Set<String> unknown = new TreeSet<>();

    BlockTable(String sourceName, ReadOptions options) throws FormatException {
        this.sourceName = sourceName;
        this.options = options;
        Set<String> named = new TreeSet<>(options.typedNames());
        options.openNames().ifPresent(named::addAll);
        for (String name : named) {
            if (options.typeOf(name) >= BlockTypes.FULL) {
                throw new FormatException(
                        sourceName, "types from " + BlockTypes.FULL + " up are kept for the game's own blocks");
            }
            String own = withoutNamespace(name);
            if (!own.contains(":") && BlockRules.kindOf(own, Map.of()).isEmpty()) {
                options.warn(sourceName + ": '" + name + "' is not the name of a known block");
            }
        }
    }

    /** Returns a player's way to move, unless the user has set the game's rules aside by naming the open blocks. */
    Movement movement() {
        if (options.openNames().isPresent()) {
            return Movement.faces();
        }
        // A block that the user goes on to make a hazard keeps its solid part: magma at a price is still walked over.
        Map<Integer, Shape> shapes = new HashMap<>();
        for (String name : options.typedNames()) {
            Shape own = BlockRules.kindOf(withoutNamespace(name), Map.of())
                    .map(BlockKind::shape)
                    .orElse(Shape.NONE);
            shapes.merge(options.typeOf(name), own, (one, other) -> one.equals(other) ? one : envelope(one, other));
        }
        Legend legend = BlockTypes.legend();
        for (Map.Entry<Integer, Shape> typed : shapes.entrySet()) {
            if (typed.getValue().top() > 0) {
                legend = legend.with(typed.getKey(), Meaning.SOLID).withShape(typed.getKey(), typed.getValue());
            }
        }
        return Mob.PLAYER.movement().withLegend(legend);
    }

    /** Blocks of different shapes that share a type are kept clear of, and are not stood on. */
    private static Shape envelope(Shape one, Shape other) {
        return Shape.between(0, Math.max(one.top(), other.top())).withFloor(Shape.Floor.NONE);
    }

    Block air() {
        return block("air", Map.of());
    }

    /** Any thread may call this. */
    Block block(String name, Map<String, String> properties) {
        return blocks.computeIfAbsent(new State(withoutNamespace(name), properties), this::describe);
    }

    private Block describe(State state) {
        String name = state.name;
        int usersType = Math.max(options.typeOf(name), options.typeOf(NAMESPACE + name));
        Optional<Set<String>> open = options.openNames();
        if (open.isPresent()) {
            return new Block(name, open.get().contains(name) || open.get().contains(NAMESPACE + name), usersType);
        }
        Optional<BlockKind> known = BlockRules.kindOf(name, state.properties);
        if (known.isEmpty() && usersType == 0) {
            warnOfUnknown(name);
        }
        int own = BlockTypes.typeOf(known.orElse(BlockKind.FULL));
        return new Block(name, BlockTypes.isOpen(own), usersType != 0 ? usersType : own == BlockTypes.FULL ? 0 : own);
    }

    private synchronized void warnOfUnknown(String name) {
        if (unknown.size() <= MOST_WARNINGS && unknown.add(name)) {
            options.warn(sourceName
                    + (unknown.size() > MOST_WARNINGS
                            ? ": more blocks are unknown, and are taken as solid too"
                            : ": the block " + name
                                    + " is unknown, and is taken as solid; --legend can say otherwise"));
        }
    }

    /** A block's name, and the cell that it becomes. */
    record Block(String name, boolean isOpen, int type) {}

    private record State(String name, Map<String, String> properties) {}
}
