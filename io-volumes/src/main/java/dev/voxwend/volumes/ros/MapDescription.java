package dev.voxwend.volumes.ros;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Geometry;
import dev.voxwend.format.Geometry.Point;
import dev.voxwend.format.Source;
import dev.voxwend.internal.io.NumberText;
import dev.voxwend.internal.text.Wording;
import dev.voxwend.volumes.common.Occupancy;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** The YAML file of a map. */
final class MapDescription {
    private static final int LONGEST_FILE = 1 << 16;
    private static final int MOST_NESTING = 200;
    private static final Pattern NESTING = Pattern.compile("[\\[{]|[-?:]\\s");

    final String image;

    private final String name;
    private final Map<?, ?> keys;
    private final double resolution;
    private final double[] origin = new double[3];
    private final boolean negate;
    private final boolean raw;
    private final double occupiedAbove;
    private final double freeBelow;

    MapDescription(Source source) throws IOException {
        name = source.name();
        keys = load(source);
        image = word(required("image"));
        resolution = number("resolution", required("resolution"));
        if (!(required("origin") instanceof List<?> pose && pose.size() == origin.length)) {
            throw new FormatException(name, "'origin' must be three numbers, as [x, y, yaw]");
        }
        for (int i = 0; i < origin.length; i++) {
            origin[i] = number("origin", pose.get(i));
        }
        negate = choice("negate", "0", "1", "false", "true").matches("1|true");
        raw = choice("mode", "trinary", "scale", "raw").equals("raw");
        occupiedAbove = number("occupied_thresh", required("occupied_thresh"));
        freeBelow = number("free_thresh", required("free_thresh"));
    }

    /**
     * Returns the value of an opaque pixel whose shade is from 0 to 255. Nav2's map server compares 32-bit floats, counts
     * a shade that lies on a threshold as past it, and lets free win over occupied.
     */
    int occupancy(int shade) {
        // In the raw mode a shade is a percentage, and any above 100 is unknown.
        if (raw && shade > 100) {
            return Occupancy.UNKNOWN;
        }
        float chance = raw ? shade / 100f : negate ? shade / 255f : 1 - shade / 255f;
        if (chance <= (float) freeBelow) {
            return Occupancy.FREE;
        }
        return chance >= (float) occupiedAbove ? Occupancy.OCCUPIED : Occupancy.UNKNOWN;
    }

    /** The origin is the outer corner of the image's last row, and the map is turned about it. */
    Geometry geometry(int rows) {
        double cos = Math.cos(origin[2]);
        double sin = Math.sin(origin[2]);
        double right = resolution / 2;
        double up = (rows - 0.5) * resolution;
        return Geometry.spaced(resolution, resolution, resolution)
                .withOrigin(new Point(origin[0] + right * cos - up * sin, origin[1] + right * sin + up * cos, 0))
                .withDirections(new Point(cos, sin, 0), new Point(sin, -cos, 0), new Point(0, 0, 1))
                .withUnit("m");
    }

    private static Map<?, ?> load(Source source) throws IOException {
        source.requireText();
        byte[] bytes = source.stream().readNBytes(LONGEST_FILE + 1);
        String text = new String(bytes, UTF_8);
        // The parser recurses for each level of nesting.
        if (bytes.length > LONGEST_FILE || NESTING.matcher(text).results().count() > MOST_NESTING) {
            throw new FormatException(source.name(), "this is too large for a map's YAML file, which has a few lines");
        }
        try {
            LoadSettings settings =
                    LoadSettings.builder().setMaxAliasesForCollections(0).build();
            if (new Load(settings).loadFromString(text) instanceof Map<?, ?> map) {
                return map;
            }
        } catch (MarkedYamlEngineException fault) {
            long line = fault.getProblemMark().map(mark -> mark.getLine() + 1).orElse(0);
            throw new FormatException(source.name(), line, 0, "this is not valid YAML: " + fault.getProblem());
        } catch (YamlEngineException fault) {
            throw new FormatException(source.name(), "this is not valid YAML: " + fault.getMessage());
        }
        throw new FormatException(source.name(), "expected lines such as 'image: map.pgm' and 'resolution: 0.05'");
    }

    private Object required(String key) throws FormatException {
        Object value = keys.get(key);
        if (value == null) {
            throw new FormatException(name, "the map has no '" + key + "'");
        }
        return value;
    }

    private double number(String key, @Nullable Object value) throws FormatException {
        Double number = NumberText.parse(word(value));
        if (number == null || !Double.isFinite(number)) {
            throw new FormatException(name, "'" + key + "' has " + Wording.quote(word(value)) + "; expected a number");
        }
        return number;
    }

    /** Returns a key's value, which is one of these words, and the first by default. */
    private String choice(String key, String... words) throws FormatException {
        String word = keys.get(key) != null ? word(keys.get(key)).toLowerCase(Locale.ROOT) : words[0];
        if (!List.of(words).contains(word)) {
            throw new FormatException(
                    name, "'" + key + "' is " + Wording.quote(word) + "; expected one of " + String.join(", ", words));
        }
        return word;
    }

    private static String word(@Nullable Object value) {
        return String.valueOf(value).strip();
    }
}
