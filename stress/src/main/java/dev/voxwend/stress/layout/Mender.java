package dev.voxwend.stress.layout;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Makes a case obey its layout with as few changes as it can, after it has been drawn or cut. */
final class Mender {
    private final Palette palette;
    private final Box size;
    private final char[] cells;
    /** The cells that a mark has taken, and that a later rule must leave as they are. */
    private final Set<Integer> taken = new HashSet<>();

    private Mender(Palette palette, Board rough) {
        this.palette = palette;
        this.size = rough.size();
        this.cells = rough.cells().toCharArray();
        for (int i = 0; i < cells.length; i++) {
            char fixed = palette.fixedAt(size, i);
            cells[i] = fixed != Palette.FREE ? fixed : cells[i] < palette.fillers() ? cells[i] : Palette.FLOOR;
        }
    }

    /** Returns the valid case, or nothing if the grid has no room for all that must stand in it. */
    static Optional<Board> mend(Layout layout, Board rough) {
        Palette palette = layout.palette;
        if (rough.size().cellCount() == 1
                && palette.first() != palette.last()
                && palette.first() != Palette.FREE
                && palette.last() != Palette.FREE) {
            return Optional.empty();
        }
        Mender mender = new Mender(palette, rough);
        int once = palette.once().length();
        List<Cell> marks = new ArrayList<>();
        for (int i = 0; i < rough.marks().size(); i++) {
            String allowed = i < once
                    ? palette.once().substring(i, i + 1)
                    : layout.spots.get(i - once).cells();
            int wish = allowed.equals(String.valueOf(palette.first())) && i < once
                    ? 0
                    : allowed.equals(String.valueOf(palette.last())) && i < once
                            ? mender.cells.length - 1
                            : Board.index(rough.size(), rough.marks().get(i));
            int index = mender.place(allowed, wish);
            if (index < 0) {
                return Optional.empty();
            }
            marks.add(Board.cell(rough.size(), index));
        }
        return mender.holdsWanted()
                ? Optional.of(new Board(rough.size(), new String(mender.cells), marks, rough.numbers()))
                : Optional.empty();
    }

    private boolean holdsWanted() {
        String wanted = palette.wanted();
        return wanted.isEmpty()
                || IntStream.range(0, cells.length).anyMatch(i -> wanted.indexOf(cells[i]) >= 0)
                || place(wanted, cells.length - 1) >= 0;
    }

    /** Puts one of the allowed cells at the wished index, or as near to it as there is room. Returns where, or -1. */
    private int place(String allowed, int wish) {
        for (int step = 0; step < 2 * cells.length; step++) {
            int index = step % 2 == 0 ? wish + step / 2 : wish - step / 2 - 1;
            if (index < 0 || index >= cells.length) {
                continue;
            }
            if (allowed.indexOf(cells[index]) < 0
                    && !taken.contains(index)
                    && palette.fixedAt(size, index) == Palette.FREE) {
                cells[index] = allowed.charAt(0);
            }
            if (allowed.indexOf(cells[index]) >= 0) {
                taken.add(index);
                return index;
            }
        }
        return -1;
    }
}
