package dev.voxwend.internal.io;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Where a table's heading puts the coordinates of a landmark, or of a start and a goal, among other columns or in another order.
 *
 * @param separator the character between columns
 * @param count how many columns there are
 * @param places the columns, from 0, of the start's x, y and perhaps z, and then of the goal's
 */
record NamedColumns(char separator, int count, List<Integer> places) {
    private static final String STARTS = "start|from|source|src|origin|s|a";
    private static final String GOALS = "goal|to|target|destination|dest|dst|end|g|t|e|b";
    private static final String END = "(" + STARTS + "|" + GOALS + "|\\d)?";
    private static final String XS = "x|column|col|c";
    private static final String YS = "y|row|r";
    private static final String ZS = "z|level|layer|slice|plane|floor";
    private static final Pattern COORDINATE = Pattern.compile(END + "(" + XS + "|" + YS + "|" + ZS + ")" + END);

    /** Returns the columns of a heading that names each coordinate once. Of two bare names, the first is the start's. */
    static Optional<NamedColumns> of(String heading, int ends) {
        char separator = separatorOf(heading);
        List<String> names = split(heading, separator);
        Map<String, Integer> found = new HashMap<>();
        Map<String, Integer> bare = new HashMap<>();
        for (int i = 0; i < names.size(); i++) {
            Matcher name = asCoordinate(names.get(i));
            if (name.matches() && (name.group(1) == null || name.group(3) == null)) {
                String axis = name.group(2).matches(XS) ? "x" : name.group(2).matches(YS) ? "y" : "z";
                String end = name.group(1) == null ? name.group(3) : name.group(1);
                Map<String, Integer> kind = end == null ? bare : found;
                String role = end == null ? (bare.containsKey("s" + axis) ? "t" : "s") : roleOf(end);
                if (kind.put(role + axis, i) != null && end != null) {
                    return Optional.empty();
                }
            }
        }
        // Beside named coordinates, a bare name is some other column.
        found = found.isEmpty() ? bare : found;
        // In the order of the alphabet, s comes before t, and a lower number before a higher.
        List<String> keys = found.keySet().stream().sorted().toList();
        List<Integer> places = keys.stream().map(found::get).toList();
        boolean whole = String.join("", keys)
                .matches(ends == 1 ? "sxsy(sz)?" : "sxsy(sztxtytz|txty)|(\\d)x\\2y(\\2z(\\d)x\\4y\\4z|(\\d)x\\5y)");
        return whole ? Optional.of(new NamedColumns(separator, names.size(), places)) : Optional.empty();
    }

    /** Returns how many of a heading's names are those of coordinates. */
    static long coordinatesIn(String heading) {
        return split(heading, separatorOf(heading)).stream()
                .filter(name -> asCoordinate(name).matches())
                .count();
    }

    /** Returns whether a line has words that are run together as in a sentence, which names of columns seldom are. */
    static boolean isProse(String line) {
        char separator = separatorOf(line);
        List<String> others = split(line, separator).stream()
                .filter(name -> !asCoordinate(name).matches())
                .toList();
        return separator == ' ' ? others.size() > 2 : others.stream().anyMatch(name -> name.contains(" "));
    }

    private static char separatorOf(String heading) {
        return heading.contains("\t") ? '\t' : heading.contains(";") ? ';' : heading.contains(",") ? ',' : ' ';
    }

    /** A unit may follow the name in brackets. */
    private static Matcher asCoordinate(String name) {
        return COORDINATE.matcher(name.toLowerCase(Locale.ROOT).replaceAll("[(\\[].*|[\\W_]", ""));
    }

    private static String roleOf(String end) {
        return end.matches(STARTS) ? "s" : end.matches(GOALS) ? "t" : end;
    }

    /** Returns whether the columns are just the coordinates, in the order that a table without a heading has. */
    boolean areUsual() {
        return places.equals(IntStream.range(0, count).boxed().toList());
    }

    /** Returns all the cells of a row. */
    List<String> cells(String row) {
        return split(row, separator);
    }

    /** Returns the coordinates among a row's cells. Between semicolons or tabs, a comma is a decimal point. */
    List<String> coordinates(List<String> cells) {
        return places.stream()
                .map(cells::get)
                .map(cell -> separator == ';' || separator == '\t' ? cell.replace(',', '.') : cell)
                .toList();
    }

    /** A separator between quotation marks is part of a cell's text. */
    private static List<String> split(String row, char separator) {
        List<String> cells = new ArrayList<>();
        boolean quoted = false;
        for (String piece : Splitter.on(separator).split(row)) {
            if (!quoted && (separator != ' ' || !piece.isEmpty())) {
                cells.add(CharMatcher.is('"').trimFrom(piece.strip()));
            } else if (quoted) {
                cells.add(cells.remove(cells.size() - 1) + separator + piece);
            }
            quoted ^= CharMatcher.is('"').countIn(piece) % 2 == 1;
        }
        return cells;
    }
}
