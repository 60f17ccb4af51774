package dev.voxwend.minecraft;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Movement;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Minecraft's mobs and blocks, for a program that runs inside a server. One world of cell types serves every mob, and
 * any thread may call these methods.
 *
 * <pre>{@code
 * LazyWorld world = LazyWorld.builder(bounds, chunk ->
 *         Minecraft.fill(chunk, (x, y, z) -> Minecraft.typeOf(server.blockStateAt(x, y, z)))).build();
 * Solver solver = Solvers.load().named("auto").create(world.grid(), Minecraft.mob("zombie"));
 * }</pre>
 *
 * @since 2.0
 */
public final class Minecraft {
    private static final Pattern BLOCK_STATE = Pattern.compile("([\\w:./-]+)(?:\\[((?:\\w+=\\w+,?)*)\\])?");
    private static final Map<String, Integer> TYPES_BY_STATE = new ConcurrentHashMap<>();

    private Minecraft() {}

    /**
     * Returns how a mob moves, with y up, among cells that have the types of {@link #typeOf}.
     *
     * @param name one of {@link #mobs}, with or without {@code minecraft:}
     * @throws IllegalArgumentException for any other name
     */
    public static Movement mob(String name) {
        return Mob.named(name).movement();
    }

    /** Returns the names that {@link #mob} knows. */
    public static List<String> mobs() {
        return Arrays.stream(Mob.values()).map(Mob::id).toList();
    }

    /**
     * Returns the cell type of a block. Air is 0 and every other block 128 or more, so 1 to 127 are free for types of
     * your own. An unknown block is solid. Answers are remembered, and the numbers may differ between releases.
     *
     * @param blockState as the game's commands write it, such as {@code minecraft:oak_door[half=lower,open=true]}. A
     *     property that is left out has its default value
     * @throws IllegalArgumentException if the text is not of that form
     */
    public static int typeOf(String blockState) {
        Integer known = TYPES_BY_STATE.get(blockState);
        return known != null ? known : TYPES_BY_STATE.computeIfAbsent(blockState, Minecraft::parseType);
    }

    private static int parseType(String blockState) {
        Matcher state = BLOCK_STATE.matcher(
                CharMatcher.whitespace().removeFrom(blockState).toLowerCase(Locale.ROOT));
        if (!state.matches()) {
            throw new IllegalArgumentException("expected NAME or NAME[KEY=VALUE,...], not '" + blockState + "'");
        }
        String name = BlockTypes.withoutNamespace(state.group(1));
        Map<String, String> properties = Splitter.on(',')
                .omitEmptyStrings()
                .withKeyValueSeparator('=')
                .split(Strings.nullToEmpty(state.group(2)));
        return BlockTypes.typeOf(BlockRules.kindOf(name, properties).orElse(BlockKind.FULL));
    }

    /**
     * Sets every cell of a fresh chunk, or of a whole grid. This stores air and full blocks as single bits, so searches
     * run faster than if each cell were given to {@link GridBuilder#type}.
     */
    public static void fill(GridBuilder cells, Blocks blocks) {
        Cell min = cells.bounds().min();
        Cell max = cells.bounds().max();
        for (int y = min.y(); y <= max.y(); y++) {
            for (int z = min.z(); z <= max.z(); z++) {
                for (int first = min.x(); first <= max.x(); first += Long.SIZE) {
                    long open = 0;
                    for (int x = first; x <= Math.min(max.x(), first + Long.SIZE - 1); x++) {
                        int type = blocks.typeAt(x, y, z);
                        open |= BlockTypes.isOpen(type) ? 1L << (x - first) : 0;
                        if (type != 0 && type != BlockTypes.FULL) {
                            cells.type(x, y, z, type);
                        }
                    }
                    cells.setOpenBits(first, y, z, open);
                }
            }
        }
    }

    /** The blocks of a world. */
    @FunctionalInterface
    public interface Blocks {
        /** Returns {@link Minecraft#typeOf} the block at these coordinates of the world. */
        int typeAt(int x, int y, int z);
    }
}
