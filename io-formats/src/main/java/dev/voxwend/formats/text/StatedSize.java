package dev.voxwend.formats.text;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.internal.text.Wording;
import dev.voxwend.search.Query;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The numbers before a maze or a matrix, which usually begin with its size: one side, or the rows and columns in either
 * order.
 *
 * @param lines how many lines they stand on
 */
public record StatedSize(List<Long> numbers, int lines) {
    /**
     * Returns the numbers that are not the size.
     *
     * @param shapes those that the size may give, beginning with the grid's own
     */
    public List<Long> otherNumbers(List<Box> shapes) {
        for (Box shape : shapes) {
            List<Long> sides = List.of((long) shape.sizeY(), (long) shape.sizeX());
            List<Long> firstTwo = numbers.subList(0, Math.min(2, numbers.size()));
            if (firstTwo.equals(sides) || firstTwo.equals(List.of(sides.get(1), sides.get(0)))) {
                return numbers.subList(2, numbers.size());
            }
            boolean square = shape.sizeX() == shape.sizeY();
            if (numbers.size() == 1 ? sides.containsAll(numbers) : square && firstTwo.indexOf(sides.get(0)) == 0) {
                if (lines > 1 || numbers.size() != 2) {
                    return numbers.subList(1, numbers.size());
                }
            }
        }
        return numbers;
    }

    /** Refuses a single line that gives a size, if it is none of the shapes. */
    public void requireAmong(List<Box> shapes, String source) throws FormatException {
        if (lines == 1 && numbers.size() <= 3 && otherNumbers(shapes).size() == numbers.size()) {
            throw new FormatException(
                    source,
                    "the first line gives the size " + numbers.get(0) + " by " + numbers.get(numbers.size() > 1 ? 1 : 0)
                            + ", but a level has " + Wording.count(shapes.get(0).sizeY(), "row") + " of "
                            + Wording.count(shapes.get(0).sizeX(), "cell") + "; remove that line if it is no size");
        }
    }

    /**
     * Returns the query between two gaps, unless numbers may give other ends. Two numbers must name the start, and four
     * both ends. Files give the row or the column first, and count from 0 or from 1.
     */
    public static Optional<Query> naming(List<Long> numbers, Query gaps) {
        if (numbers.size() < 2) {
            return Optional.of(gaps);
        }
        for (int way = 0; (numbers.size() == 2 || numbers.size() == 4) && way < 4; way++) {
            Cell first = cellAt(numbers.subList(0, 2), way % 2, way / 2);
            Cell last = cellAt(numbers.subList(numbers.size() - 2, numbers.size()), way % 2, way / 2);
            List<Cell> others = gaps.starts().contains(first)
                    ? gaps.goals()
                    : gaps.goals().contains(first) ? gaps.starts() : List.of();
            if (numbers.size() == 2 ? !others.isEmpty() : others.contains(last)) {
                return Optional.of(Query.between(List.of(first), numbers.size() == 2 ? others : List.of(last)));
            }
        }
        return Optional.empty();
    }

    private static Cell cellAt(List<Long> pair, int placeOfX, int origin) {
        return new Cell(
                pair.get(placeOfX).intValue() - origin, pair.get(1 - placeOfX).intValue() - origin, 0);
    }

    /** Tells the user of numbers that were not read. */
    public static void warnOf(List<Long> others, String source, ReadOptions options) {
        if (!others.isEmpty()) {
            options.warn(source + ": passed over the numbers "
                    + Wording.quote(others.stream().map(String::valueOf).collect(Collectors.joining(" ")))
                    + "; if they are the ends, give them as --from and --to");
        }
    }
}
