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
     * @throws FormatException if a single line gives a size, and it is none of these
     */
    public List<Long> otherNumbers(String source, List<Box> shapes) throws FormatException {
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
        if (lines == 1 && numbers.size() <= 3) {
            throw new FormatException(
                    source,
                    "the first line gives the size " + numbers.get(0) + " by " + numbers.get(numbers.size() > 1 ? 1 : 0)
                            + ", but a level has " + Wording.count(shapes.get(0).sizeY(), "row") + " of "
                            + Wording.count(shapes.get(0).sizeX(), "cell") + "; remove that line if it is no size");
        }
        return numbers;
    }

    /**
     * Returns the query between two gaps, in the order in which four numbers name them. Files give the row or the column
     * first, and count from 0 or from 1.
     */
    public static Optional<Query> naming(List<Long> numbers, Query gaps) {
        for (int way = 0; numbers.size() == 4 && way < 4; way++) {
            Cell first = cellAt(numbers.subList(0, 2), way % 2, way / 2);
            Cell second = cellAt(numbers.subList(2, 4), way % 2, way / 2);
            if ((gaps.starts().contains(first) && gaps.goals().contains(second))
                    || (gaps.starts().contains(second) && gaps.goals().contains(first))) {
                return Optional.of(Query.between(first, second));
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
