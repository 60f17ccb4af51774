package dev.voxwend.formats.maze;

import dev.voxwend.format.FormatException;
import dev.voxwend.formats.maze.Key.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Words the refusal of a maze that has more than one reading: what was found, and a legend to begin from. */
final class Advice {
    private static final int MOST_SHOWN = 12;

    private Advice() {}

    static FormatException onUnknown(String source, List<Integer> unknown, Key key, Census census) {
        long line = census.firstLine(unknown.get(0));
        if (unknown.contains((int) '\uFFFD')) {
            return new FormatException(
                    source, census.firstLine('\uFFFD'), 0, "the maze is not in UTF-8; save it as that");
        }
        List<Integer> shown = unknown.subList(0, Math.min(MOST_SHOWN, unknown.size()));
        String found = shown.stream()
                .map(symbol -> quote(symbol) + " (" + census.count(symbol) + ")")
                .collect(Collectors.joining(", "));
        List<String> known = new ArrayList<>();
        for (Role role : List.of(Role.WALL, Role.FLOOR, Role.START, Role.GOAL)) {
            if (key.has(role)) {
                known.add(role.name().toLowerCase(Locale.ROOT) + " "
                        + key.symbolsOf(role).stream().map(Advice::quote).collect(Collectors.joining(" ")));
            }
        }
        return new FormatException(
                source,
                line,
                0,
                "cannot tell the meaning of " + found + (shown.size() < unknown.size() ? " and more" : "")
                        + (known.isEmpty() ? "" : ", beside the " + String.join(", ", known))
                        + "; say for each whether it is open, solid, start or goal, as in "
                        + legend(shown, key, census)
                        + keys(unknown));
    }

    /** Says how stray signs were read, and how to read them the other way. */
    static String onStrays(List<Integer> signs, boolean open) {
        return "took " + signs.stream().map(Advice::quote).collect(Collectors.joining(", "))
                + (open
                        ? " for floor, since the way between the ends leads over it; if it is not, give "
                        : " for solid, since the shortest route needs no step on it; to walk there, give ")
                + signs.stream()
                        .map(sign -> option(sign, open ? "solid" : "open"))
                        .collect(Collectors.joining(" "));
    }

    /** A letter that stands beside its capital is likely to be a key, and a legend would leave its lock open. */
    private static String keys(List<Integer> unknown) {
        String letters = unknown.stream()
                .filter(symbol -> symbol >= 'a' && symbol <= 'z' && unknown.contains(Character.toUpperCase(symbol)))
                .sorted()
                .map(Character::toString)
                .collect(Collectors.joining());
        return letters.isEmpty() ? "" : "; for keys and their locks, give --keys " + letters;
    }

    /** Suggests a wall and ends if the maze lacks them, and otherwise open cells, with a digit as their cost. */
    private static String legend(List<Integer> unknown, Key key, Census census) {
        List<String> ends = new ArrayList<>();
        if (!key.has(Role.START)) {
            ends.add("start");
        }
        if (!key.has(Role.GOAL)) {
            ends.add("goal");
        }
        int outer = unknown.stream()
                .filter(symbol -> census.count(symbol) > 1 && (key.has(Role.FLOOR) || !Key.isUsualFloor(symbol)))
                .max(Comparator.comparingDouble(census::shareOfRim))
                .orElse(-1);
        List<String> options = new ArrayList<>();
        for (int symbol : unknown) {
            String meaning = symbol > '1' && symbol <= '9' ? "open:" + (char) symbol : "open";
            if (census.count(symbol) == 1 && !ends.isEmpty()) {
                meaning = ends.remove(0);
            } else if ((symbol == outer && !key.has(Role.WALL))
                    || (key.has(Role.FLOOR) && census.shareOfRim(symbol) > Key.FRAME)) {
                meaning = "solid";
            }
            options.add(option(symbol, meaning));
        }
        return String.join(" ", options);
    }

    /** Returns an option as it is typed in a shell. */
    static String option(int symbol, String meaning) {
        String entry = printable(symbol) + "=" + meaning;
        boolean plain = symbol < 128 && Character.isLetterOrDigit(symbol);
        return "--legend " + (plain ? entry : symbol == '\'' ? '"' + entry + '"' : "'" + entry + "'");
    }

    private static String quote(int symbol) {
        return "'" + printable(symbol) + "'";
    }

    private static String printable(int symbol) {
        return Character.isISOControl(symbol) || Character.getType(symbol) == Character.FORMAT
                ? String.format(Locale.ROOT, "U+%04X", symbol)
                : Character.toString(symbol);
    }
}
