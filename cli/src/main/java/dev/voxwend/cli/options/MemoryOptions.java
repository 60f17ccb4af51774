package dev.voxwend.cli.options;

import dev.voxwend.cli.engine.report.Answer;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.internal.text.Json;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Route;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** The rules that depend on the route so far. */
final class MemoryOptions extends OptionGroup {
    private final Option<String> keys = option(
            "--keys",
            "LETTERS",
            MemoryOptions::letters,
            "In a maze, each of these small letters is a key, and its capital a lock.");

    private final Option<Walls> breaks = option(
            "--break", "N[:COST]", Walls::parse, "Enter up to N blocked cells, each at COST (0) on top of the move.");

    private final Option<Double> turnCost = amount("--turn-cost", "C", "Add C for each change of direction.");

    private final Option<Integer> maxTurns = whole("--max-turns", "N", "Change direction at most N times.");

    private final Option<Integer> breath =
            whole("--breath", "N", "Take at most N steps in a row with the head in water. Default: a mob's own.");

    /** The type of cell that each letter is read as: the one that {@code --legend} gave it, or else its own code. */
    private final Map<Character, Integer> types = new LinkedHashMap<>();

    MemoryOptions() {
        super("Rules");
    }

    @Override
    ReadOptions reading(ReadOptions defaults, FormatProvider format) {
        ReadOptions options = defaults;
        types.clear();
        if (keys.needs(format.name().equals("maze"), "a maze, and the input is read as " + format.name())) {
            for (char letter : (keys.get() + keys.get().toUpperCase(Locale.ROOT)).toCharArray()) {
                int given = options.typeOf(String.valueOf(letter));
                types.put(letter, given == 0 ? letter : given);
                options = given == 0 ? options.withType(String.valueOf(letter), letter) : options;
            }
        }
        return options;
    }

    @Override
    Movement movement(Movement own, InputCase read) {
        Movement movement = own;
        for (Map.Entry<Character, Integer> lock : types.entrySet()) {
            if (Character.isUpperCase(lock.getKey())) {
                movement =
                        movement.withKey(types.getOrDefault(Character.toLowerCase(lock.getKey()), 0), lock.getValue());
            }
        }
        if (breaks.needs(own.up().isEmpty() && !own.hasLargeAgent(), "a body of one cell that does not walk")) {
            movement = movement.withBreaks(breaks.get().count(), breaks.get().cost());
        }
        movement = turnCost.isGiven() ? movement.withTurnCost(turnCost.get()) : movement;
        movement = maxTurns.isGiven() ? movement.withMaxTurns(maxTurns.get()) : movement;
        return breath.needs(own.swims(), "--swim, or a mob that swims") ? movement.withBreath(breath.get()) : movement;
    }

    @Override
    void describe(Answer answer, boolean withPath, Json json) {
        Route route = answer.route().orElse(null);
        if (route != null && withPath && !route.states().byName().isEmpty()) {
            Json states = new Json();
            route.states().byName().forEach(states::put);
            json.put("states", states);
        }
    }

    private static String letters(String text) {
        String letters = text.replaceAll("[ ,]", "");
        if (!letters.matches("[a-z]+")) {
            throw Values.expected("small letters from a to z, such as abc", text);
        }
        return letters;
    }

    private record Walls(int count, double cost) {
        static Walls parse(String text) {
            String[] parts = text.split(":", 2);
            return new Walls(Values.whole(parts[0]), parts.length == 1 ? 0 : Values.amount(parts[1]));
        }
    }
}
