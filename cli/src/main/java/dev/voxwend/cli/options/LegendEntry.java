package dev.voxwend.cli.options;

import com.google.common.base.Enums;
import com.google.common.base.Splitter;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.ReadOptions.End;
import dev.voxwend.internal.io.ValueRanges;
import dev.voxwend.move.Legend;
import dev.voxwend.move.Meaning;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * One value of {@code --legend}. The format is not yet known, so a key such as {@code 2} is both a value and a character.
 *
 * @param names a maze's character, or the names of blocks
 * @param values a volume's values, if the key can be read so
 * @param end the end of the route that the key marks, if it is given in place of a meaning
 */
record LegendEntry(
        List<String> names,
        @Nullable ValueRanges values,
        Meaning meaning,
        OptionalDouble cost,
        @Nullable End end) {
    /** Parses {@code KEY=MEANING[:COST]}. The key may itself be {@code =}, or have a colon. */
    static LegendEntry parse(String text) {
        int equals = text.lastIndexOf('=');
        List<String> parts = Splitter.on(':').trimResults().splitToList(text.substring(equals + 1));
        if (equals < 1 || parts.size() > 2) {
            throw new IllegalArgumentException(
                    "expected KEY=MEANING[:COST], such as 2=ladder or lava=hazard:20, not '" + text + "'");
        }
        String key = equals == 1 || text.substring(0, equals).isBlank()
                ? text.substring(0, 1)
                : text.substring(0, equals).strip();
        boolean isSymbol = key.length() == 1 && !key.matches("\\d");
        boolean hasValues = !isSymbol && key.matches("[-+.\\d].*");
        End end = Enums.getIfPresent(End.class, parts.get(0).toUpperCase(Locale.ROOT))
                .orNull();
        if (end != null && parts.size() > 1) {
            throw new IllegalArgumentException("in '" + text + "', a start or a goal takes no cost");
        }
        try {
            LegendEntry entry = new LegendEntry(
                    isSymbol ? List.of(key) : Splitter.on(',').trimResults().splitToList(key),
                    hasValues ? new ValueRanges(key) : null,
                    end == null ? meaning(parts.get(0)) : Meaning.OPEN,
                    parts.size() == 1
                            ? OptionalDouble.empty()
                            : OptionalDouble.of(new BigDecimal(parts.get(1)).doubleValue()),
                    end);
            entry.addedTo(Legend.empty(), 1);
            return entry;
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("the cost in '" + text + "' is not a number");
        } catch (IllegalArgumentException refusal) {
            throw new IllegalArgumentException("in '" + text + "', " + refusal.getMessage());
        }
    }

    private static Meaning meaning(String word) {
        for (Meaning meaning : Meaning.values()) {
            if (meaning.name().equalsIgnoreCase(word)) {
                return meaning;
            }
        }
        throw new IllegalArgumentException("the meaning must be one of "
                + Arrays.toString(Meaning.values()).toLowerCase(Locale.ROOT) + ", or start or goal");
    }

    /** Asks a reader to give the cells that match this type, or to make them an end. */
    ReadOptions marking(ReadOptions defaults, int type) {
        ReadOptions options = defaults;
        if (values != null) {
            options = end == null ? options.withType(values, type) : options.withEnd(values, end);
        }
        for (String name : names) {
            options = end == null ? options.withType(name, type) : options.withEnd(name, end);
        }
        return options;
    }

    Legend addedTo(Legend legend, int type) {
        if (end != null) {
            return legend;
        }
        return cost.isPresent() ? legend.with(type, meaning, cost.getAsDouble()) : legend.with(type, meaning);
    }
}
