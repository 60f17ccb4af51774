package dev.voxwend.stress.layout;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Iterables;
import dev.voxwend.format.FormatException;
import dev.voxwend.format.Source;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** A problem's input, as a layout file describes it. docs/reference/layouts.md has the keys. */
public final class Layout {
    static final List<String> COORDINATES = List.of("column", "row", "level");

    /**
     * How a file is spelled.
     *
     * @param file it has {@code {cases}} once, and a layout of one case has nothing else in it
     * @param origin the coordinate of the first row, column and level
     */
    record Spelling(
            Template file,
            Template eachCase,
            String betweenCells,
            String betweenLevels,
            String betweenCases,
            int origin) {}

    /** A whole number that is not a size or a count. */
    record Quantity(String name, NumberRange range) {}

    /** A place that the input gives by its coordinates, and the cells that it may be on. */
    record Spot(String name, String cells) {}

    final Spelling spelling;
    final NumberRange count;
    final Sides sides;
    final Palette palette;
    final List<Quantity> quantities;
    final List<Spot> spots;

    Layout(
            Spelling spelling,
            NumberRange count,
            Sides sides,
            Palette palette,
            List<Quantity> quantities,
            List<Spot> spots) {
        this.spelling = spelling;
        this.count = count;
        this.sides = sides;
        this.palette = palette;
        this.quantities = quantities;
        this.spots = spots;
    }

    /** Reads a layout, or throws a {@link FormatException} with the line and cause of its first fault. */
    public static Layout read(Path file) throws IOException {
        try (Source source = Source.open(file)) {
            return new LayoutReader(LayoutLines.read(source)).read();
        }
    }

    /** Returns the same layout without the grids that do not fit in a box. */
    public Layout within(Box largest) {
        return new Layout(spelling, count, sides.within(largest), palette, quantities, spots);
    }

    /** Returns the largest grid. */
    public Box largest() {
        return sides.largest();
    }

    /** Returns a size that the user gave, or throws if no case can have it. */
    public Box checkedSize(int columns, int rows, int levels) {
        Box size = Box.sized(columns, rows, levels);
        for (int axis = 0; axis < 3; axis++) {
            NumberRange range = sides.ranges().get(axis);
            int side = Board.side(size, axis);
            checkArgument(
                    range.contains(side), "the layout's %s must be %s, not %s", Sides.NAMES.get(axis), range, side);
        }
        checkArgument(sides.allows(size), "the layout needs equal sides, not %s,%s,%s", columns, rows, levels);
        return size;
    }

    /** Returns the allowed number of cases in a file that is nearest to a wish. */
    public int nearestCount(int wish) {
        return (int) count.nearest(wish);
    }

    /** Returns a number of cases that the user gave, or throws if no file can have it. */
    public int checkedCount(int cases) {
        checkArgument(count.contains(cases), "the layout's number of cases must be %s, not %s", count, cases);
        return cases;
    }

    /** Reports every departure of a file from this layout, up to the first after which the rest cannot be followed. */
    public void validate(Source source, Consumer<FormatException> violations) throws IOException {
        new LayoutValidator(this, source, violations).validate();
    }

    /** Spells a file. A number that stands outside the cases has the value that it has in the first. */
    public byte[] input(List<Board> cases) {
        StringBuilder out = new StringBuilder();
        spelling.file.write(out, name -> {
            switch (name) {
                case "count" -> out.append(cases.size());
                case "cases" -> {
                    for (int i = 0; i < cases.size(); i++) {
                        Board board = cases.get(i);
                        out.append(i == 0 ? "" : spelling.betweenCases);
                        spelling.eachCase.write(out, inner -> fill(out, inner, board));
                    }
                }
                default -> fill(out, name, cases.get(0));
            }
        });
        out.append(out.charAt(out.length() - 1) == '\n' ? "" : "\n");
        return out.toString().getBytes(StandardCharsets.UTF_8);
    }

    private void fill(StringBuilder out, String name, Board board) {
        int dot = name.indexOf('.');
        if (name.equals("grid")) {
            writeGrid(out, board);
        } else if (Sides.NAMES.contains(name)) {
            out.append(Board.side(board.size(), Sides.NAMES.indexOf(name)));
        } else if (dot >= 0) {
            int spot = Iterables.indexOf(spots, each -> each.name.equals(name.substring(0, dot)));
            Cell place = board.marks().get(palette.once().length() + spot);
            out.append(spelling.origin + Board.coordinate(place, COORDINATES.indexOf(name.substring(dot + 1))));
        } else {
            out.append(board.numbers().get(quantity(name)));
        }
    }

    int quantity(String name) {
        return Iterables.indexOf(quantities, each -> each.name.equals(name));
    }

    private void writeGrid(StringBuilder out, Board board) {
        int columns = board.size().sizeX();
        int level = columns * board.size().sizeY();
        for (int i = 0; i < board.cells().length(); i++) {
            out.append(
                    i == 0
                            ? ""
                            : i % level == 0
                                    ? spelling.betweenLevels
                                    : i % columns == 0 ? "\n" : spelling.betweenCells);
            out.append(palette.symbols().get(board.cells().charAt(i)));
        }
    }
}
