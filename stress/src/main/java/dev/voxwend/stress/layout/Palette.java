package dev.voxwend.stress.layout;

import dev.voxwend.grid.Box;
import dev.voxwend.internal.text.Wording;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What may stand in a layout's grid. A cell is stored as a {@code char} that is an index into the symbols.
 *
 * @param symbols the text of each: first those that may fill the grid, and then those that only have a set place
 * @param fillers how many may fill the grid. The floor is first and the wall second, so a lower cell is a simpler one
 * @param once the cells that stand exactly once
 * @param wanted at least one cell of a grid is among these, unless there are none
 * @param first the cell in the first corner, or {@link #FREE}; likewise the last corner and the border
 */
record Palette(List<String> symbols, int fillers, String once, String wanted, char first, char last, char border) {
    static final char FLOOR = 0;
    static final char FREE = Character.MAX_VALUE;

    char wall() {
        return (char) Math.min(1, fillers - 1);
    }

    /** Returns the cell that the layout fixes at an index of a grid, or {@link #FREE}. */
    char fixedAt(Box size, int index) {
        if (index == 0 && first != FREE) {
            return first;
        }
        if (index == size.cellCount() - 1 && last != FREE) {
            return last;
        }
        return border != FREE && Board.isOnRing(size, index) ? border : FREE;
    }

    /** Lists cells for a message. */
    String spell(String cells) {
        return cells.chars()
                        .limit(30)
                        .mapToObj(cell -> Wording.quote(symbols.get(cell)))
                        .collect(Collectors.joining(" "))
                + (cells.length() > 30 ? " and more" : "");
    }
}
