package dev.voxwend.minecraft;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import dev.voxwend.move.Meaning;
import dev.voxwend.move.Shape;
import dev.voxwend.move.Shape.Side;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** What the game's own blocks are to a mob, by the rules in {@code blocks.txt}, which also explains their form. */
final class BlockRules {
    /** Clockwise, as the turns are. */
    private static final List<String> FACINGS = List.of("north", "east", "south", "west");

    private static final List<String> TURNS = List.of("front", "right", "back", "left");
    private static final List<Rule> RULES = load();

    private BlockRules() {}

    /**
     * Returns the kind of a block, unless no rule knows it.
     *
     * @param name without {@code minecraft:}
     * @param properties of which any that are missing have their default values
     */
    static Optional<BlockKind> kindOf(String name, Map<String, String> properties) {
        for (Rule rule : RULES) {
            if (rule.matches(name, properties)) {
                BlockKind kind = rule.byFacing.get(Math.max(0, FACINGS.indexOf(properties.getOrDefault("facing", ""))));
                return Optional.of("true".equals(properties.get("waterlogged")) ? kind.flooded() : kind);
            }
        }
        return Optional.empty();
    }

    /** Returns every kind that a block can have, always in the same order. */
    static Set<BlockKind> allKinds() {
        Set<BlockKind> kinds = new LinkedHashSet<>();
        for (Rule rule : RULES) {
            for (BlockKind kind : rule.byFacing) {
                kinds.add(kind);
                kinds.add(kind.flooded());
            }
        }
        return kinds;
    }

    private static List<Rule> load() {
        // Only this module's own code may look up its resources on the module path.
        URL file = Objects.requireNonNull(BlockRules.class.getResource("blocks.txt"));
        List<Rule> rules = new ArrayList<>();
        try {
            for (String line : Resources.readLines(file, StandardCharsets.UTF_8)) {
                if (!line.isBlank() && !line.startsWith("#")) {
                    addRules(Splitter.on(' ').omitEmptyStrings().splitToList(line), rules);
                }
            }
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
        return rules;
    }

    private static void addRules(List<String> words, List<Rule> rules) {
        Meaning meaning = Meaning.valueOf(words.get(0).toUpperCase(Locale.ROOT));
        List<BlockKind> byFacing = new ArrayList<>();
        for (int facing = 0; facing < FACINGS.size(); facing++) {
            byFacing.add(new BlockKind(meaning, shape(words.get(1), facing)));
        }
        for (String pattern : words.subList(2, words.size())) {
            List<String> parts =
                    Splitter.onPattern("[\\[,\\]]").omitEmptyStrings().splitToList(pattern);
            Map<String, List<String>> conditions = new HashMap<>();
            for (String condition : parts.subList(1, parts.size())) {
                List<String> terms = Splitter.onPattern("[=|]").splitToList(condition);
                conditions.put(terms.get(0), terms.subList(1, terms.size()));
            }
            // The colon is left out so that no rule claims a mod's block.
            rules.add(new Rule(Pattern.compile(parts.get(0).replace("*", "[^:]+")), conditions, byFacing));
        }
    }

    private static Shape shape(String text, int facing) {
        Shape shape = Shape.NONE;
        for (String part : Splitter.on(',').split(text)) {
            String value = part.substring(Math.max(part.indexOf(':'), part.indexOf('-')) + 1);
            String key = part.substring(0, part.length() - value.length());
            shape = switch (key) {
                case "" -> shape;
                case "floor:" -> shape.withFloor(Shape.Floor.valueOf(value.toUpperCase(Locale.ROOT)));
                case "panel:" -> shape.withPanel(side(facing, value));
                case "tread:" -> shape.withTread(side(facing, value));
                case "loss:" -> shape.withJumpLoss(Integer.parseInt(value));
                default -> Shape.between(Integer.parseInt(key.replace("-", "")), Integer.parseInt(value));
            };
        }
        return shape;
    }

    private static Side side(int facing, String turn) {
        return Side.valueOf(
                FACINGS.get((facing + TURNS.indexOf(turn)) % FACINGS.size()).toUpperCase(Locale.ROOT));
    }

    /** One pattern, with the values that each of its properties may have. */
    private record Rule(Pattern names, Map<String, List<String>> conditions, List<BlockKind> byFacing) {
        boolean matches(String name, Map<String, String> properties) {
            for (Map.Entry<String, List<String>> condition : conditions.entrySet()) {
                if (!condition.getValue().contains(properties.getOrDefault(condition.getKey(), ""))) {
                    return false;
                }
            }
            return names.matcher(name).matches();
        }
    }
}
