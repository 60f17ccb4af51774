package dev.voxwend.viewer;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import dev.voxwend.grid.Cell;
import dev.voxwend.internal.text.Decimals;
import dev.voxwend.move.StepKind;
import dev.voxwend.viewer.MapMarks.Mark;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The character and colour of each cell of a text map, and a legend of those that were used. */
final class MapSymbols {
    private static final int DIGITS = 9;

    /** For each meaning, its character and then its ANSI style. */
    private static final Map<String, String> GROUND = Map.ofEntries(
            Map.entry("open", ",32"),
            Map.entry("hazard", "!31"),
            Map.entry("water", "~34"),
            Map.entry("ladder", "H36"),
            Map.entry("slab", "_0"),
            Map.entry("solid", "_0"),
            Map.entry("stairs", "^0"),
            Map.entry("trapdoor", "=36"),
            Map.entry("bubbles", "~36"),
            Map.entry("fence", "|0"),
            Map.entry("door", "=36"),
            Map.entry("gate", "/36"),
            Map.entry("margin", ":2"),
            Map.entry("key", "-1;33"),
            Map.entry("lock", "&1;33"),
            Map.entry("unknown", "?2"),
            Map.entry("named", "@35"));

    private final MapMarks marks;
    private final CellTypes types;
    private final WeightScale weights;
    private final boolean coloured;
    private final Set<Mark> marksUsed = EnumSet.noneOf(Mark.class);
    private final Set<String> typesUsed = new TreeSet<>();

    MapSymbols(MapMarks marks, CellTypes types, WeightScale weights, boolean coloured) {
        this.marks = marks;
        this.types = types;
        this.weights = weights;
        this.coloured = coloured;
    }

    String at(Cell cell) {
        Mark mark = marks.at(cell);
        if (mark != null) {
            marksUsed.add(mark);
            return styled(mark.symbol, mark.style);
        }
        CellTypes.Type type = types.at(cell);
        if (type.equals(CellTypes.WALL)) {
            return "#";
        }
        if (type.equals(CellTypes.OPEN)) {
            int rank = weights.size() < 2 ? 0 : weights.rank(types.weight(cell));
            return digit(
                    weights.size() <= DIGITS + 1
                            ? rank
                            : (int) Math.ceil(DIGITS * (double) rank / (weights.size() - 1)));
        }
        String name = types.name(cell);
        typesUsed.add(symbol(type) + " " + name
                + (type.cost().isPresent()
                        ? " at cost " + Decimals.of(type.cost().getAsDouble())
                        : ""));
        return symbol(type);
    }

    /** Explains the characters that have been given out. */
    List<String> legend() {
        List<String> legend = new ArrayList<>();
        marksUsed.forEach(mark -> legend.add(styled(mark.symbol, mark.style) + " " + mark.meaning));
        legend.add("# wall");
        legend.addAll(typesUsed);
        double[] values = weights.values();
        if (values.length > DIGITS + 1) {
            legend.add(digit(0) + " weight " + Decimals.of(values[0]));
            legend.add("1-9 heavier, by rank, up to " + Decimals.of(values[values.length - 1]));
        } else if (values.length > 1) {
            for (int rank = 0; rank < values.length; rank++) {
                legend.add(digit(rank) + " weight " + Decimals.of(values[rank]));
            }
        }
        return legend;
    }

    /** Counts the kinds of step, or returns nothing if they are all plain. */
    static String countKinds(List<StepKind> steps) {
        Multiset<StepKind> counts = LinkedHashMultiset.create(steps);
        return Set.of(StepKind.MOVE, StepKind.WALK).containsAll(counts.elementSet())
                ? ""
                : counts.entrySet().stream()
                        .map(kind -> kind.getCount() + " " + kind.getElement())
                        .collect(Collectors.joining(", ", "Steps: ", "\n"));
    }

    private String symbol(CellTypes.Type type) {
        String look = GROUND.getOrDefault(type.meaning(), "%0");
        return styled(look.charAt(0), look.substring(1));
    }

    private String digit(int shade) {
        return styled(shade == 0 ? '.' : Character.forDigit(shade, 10), "2");
    }

    private String styled(char symbol, String style) {
        return coloured ? "\u001b[" + style + "m" + symbol + "\u001b[0m" : String.valueOf(symbol);
    }
}
