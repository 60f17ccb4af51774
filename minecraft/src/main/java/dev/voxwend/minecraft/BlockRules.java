package dev.voxwend.minecraft;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import dev.voxwend.move.Meaning;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** What the game's own blocks mean to a mover, by the rules in {@code blocks.txt}. */
final class BlockRules {
    private static final List<Rule> RULES = load();

    private BlockRules() {}

    /**
     * Returns the meaning of a block, unless no rule knows it.
     *
     * @param name without {@code minecraft:}
     */
    static Optional<Meaning> meaningOf(String name, Map<String, String> properties) {
        for (Rule rule : RULES) {
            if (rule.matches(name, properties)) {
                boolean flooded = rule.meaning == Meaning.OPEN && "true".equals(properties.get("waterlogged"));
                return Optional.of(flooded ? Meaning.WATER : rule.meaning);
            }
        }
        return Optional.empty();
    }

    private static List<Rule> load() {
        List<Rule> rules = new ArrayList<>();
        try {
            for (String line : Resources.readLines(
                    Objects.requireNonNull(BlockRules.class.getResource("blocks.txt")), StandardCharsets.UTF_8)) {
                List<String> words = Splitter.on(' ').omitEmptyStrings().splitToList(line);
                for (int i = 1; i < words.size() && !line.startsWith("#"); i++) {
                    rules.add(Rule.parse(Meaning.valueOf(words.get(0).toUpperCase(Locale.ROOT)), words.get(i)));
                }
            }
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
        return rules;
    }

    /** A rule for every state of a block has no property. */
    private record Rule(Meaning meaning, Pattern names, String property, List<String> values) {
        static Rule parse(Meaning meaning, String pattern) {
            List<String> parts = Splitter.onPattern("[\\[=\\]]").splitToList(pattern);
            // The colon is left out so that no rule claims a mod's block.
            Pattern names = Pattern.compile(parts.get(0).replace("*", "[^:]+"));
            return parts.size() == 1
                    ? new Rule(meaning, names, "", List.of())
                    : new Rule(meaning, names, parts.get(1), Splitter.on('|').splitToList(parts.get(2)));
        }

        boolean matches(String name, Map<String, String> properties) {
            return (property.isEmpty() || values.contains(properties.getOrDefault(property, "")))
                    && names.matcher(name).matches();
        }
    }
}
