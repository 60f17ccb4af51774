package dev.voxwend.formats.maze;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** How often each character occurs in a drawing, and how often on its rim. */
final class Census {
    private final Map<Integer, Tally> tallies = new LinkedHashMap<>();
    private final Multiset<Integer> rim = HashMultiset.create();

    /** Takes rows that are not empty. */
    Census(List<Row> rows) {
        for (int y = 0; y < rows.size(); y++) {
            Row row = rows.get(y);
            int[] symbols = row.symbols();
            Tally tally = null;
            for (int x = 0; x < symbols.length; x++) {
                if (tally == null || symbols[x] != symbols[x - 1]) {
                    tally = tallies.computeIfAbsent(symbols[x], unused -> new Tally(row.line()));
                }
                tally.count++;
                if (x == 0 || x == symbols.length - 1 || y == 0 || y == rows.size() - 1) {
                    rim.add(symbols[x]);
                }
            }
        }
    }

    /** Returns the characters in the order in which they first occur. */
    Set<Integer> symbols() {
        return tallies.keySet();
    }

    long count(int symbol) {
        Tally tally = tallies.get(symbol);
        return tally == null ? 0 : tally.count;
    }

    /** Returns the line on which a character first occurs. */
    long firstLine(int symbol) {
        Tally tally = tallies.get(symbol);
        return tally == null ? 0 : tally.line;
    }

    double share(int symbol) {
        return (double) count(symbol)
                / tallies.values().stream().mapToLong(tally -> tally.count).sum();
    }

    int countOnRim(int symbol) {
        return rim.count(symbol);
    }

    double shareOfRim(int symbol) {
        return (double) rim.count(symbol) / rim.size();
    }

    private static final class Tally {
        final long line;
        long count;

        Tally(long line) {
            this.line = line;
        }
    }
}
