package dev.voxwend.volumes.image;

import com.google.common.base.Suppliers;
import dev.voxwend.grid.Box;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Supplier;

/** Finds what may be the marks of a picture, whichever its floor is. */
final class Inks {
    /** In a plain green, the red and the blue are at most this fraction of it. */
    private static final double MOST_BESIDE_GREEN = 0.7;

    /** Orange and brown are mostly red too, so red must be purer. */
    private static final double MOST_BESIDE_RED = 0.45;

    private final Appearance picture;
    private final List<Integer> oddGreys;
    private final Set<Hue> hues;
    private final Marks usual;
    private final Supplier<List<Mark>> byHue = Suppliers.memoize(this::findByHue);

    /** @param oddGreys the levels that are neither wall nor floor, in a picture that has only a few */
    Inks(Appearance picture, List<Integer> oddGreys) {
        this.picture = picture;
        this.oddGreys = oddGreys;
        hues = picture.hues();
        List<Mark> starts = find(Hue.GREEN, Inks::isGreen);
        List<Mark> goals = find(Hue.RED, Inks::isRed);
        usual = new Marks(
                starts.isEmpty() ? darkPartnerOf(goals, Hue.GREEN) : starts,
                goals.isEmpty() ? darkPartnerOf(starts, Hue.RED) : goals);
    }

    /** Finds a mark too dark to count by itself, as a camera makes of green, if it is about as large as the other. */
    private List<Mark> darkPartnerOf(List<Mark> other, Hue hue) {
        if (other.isEmpty()) {
            return List.of();
        }
        Mark plain = other.get(0);
        return Mark.find(picture, hue, hue::isDarkOf).stream()
                .filter(mark -> Math.max(mark.width(), plain.width()) <= 2 * Math.min(mark.width(), plain.width()))
                .filter(plain::isApartFrom)
                .toList();
    }

    private List<Mark> find(Hue hue, IntPredicate isInk) {
        return hues.contains(hue) ? Mark.find(picture, hue, isInk).stream().toList() : List.of();
    }

    /** Returns a green start and a red goal, as far as there are any. */
    Marks usual() {
        return usual;
    }

    private static boolean isGreen(int colour) {
        return leads(Colours.green(colour), Math.max(Colours.red(colour), Colours.blue(colour)), MOST_BESIDE_GREEN);
    }

    private static boolean isRed(int colour) {
        return leads(Colours.red(colour), Math.max(Colours.green(colour), Colours.blue(colour)), MOST_BESIDE_RED);
    }

    private static boolean leads(int own, int others, double mostOfOthers) {
        return own - others >= Hue.STRONG_LEAD && others <= mostOfOthers * own;
    }

    /** Returns whether the picture has one colour besides its wall and floor, and nothing more. */
    boolean areOne() {
        return hues.size() == 1 && oddGreys.size() == 1;
    }

    /** Returns the marks of any two hues, if the picture has just two. */
    Optional<Marks> twoHues() {
        return pair(byHue.get());
    }

    /**
     * Returns marks that say less: several green or red ones with one of the other, two of one hue, one of an unusual hue,
     * or one or two in odd shades of grey.
     */
    Optional<Marks> others() {
        if (hues.isEmpty()) {
            Box bounds = Box.sized(picture.width(), picture.height(), 1);
            List<Mark> greys = oddGreys.stream()
                    .flatMap(grey -> Mark.of(Extents.where(bounds, (x, y) -> picture.grey(x, y) == grey)).stream())
                    .toList();
            return greys.size() == oddGreys.size() ? pair(greys).or(() -> alone(greys)) : Optional.empty();
        }
        if (hues.size() > 2) {
            return Optional.empty();
        }
        List<List<Mark>> alike = hues.stream()
                .map(hue -> Mark.alike(picture, hue))
                .filter(marks -> !marks.isEmpty())
                .toList();
        if (alike.size() == 2) {
            boolean oneToMany = (alike.get(0).size() == 1) != (alike.get(1).size() == 1);
            return Optional.of(new Marks(alike.get(0), alike.get(1)))
                    .filter(marks -> oneToMany && hues.equals(Set.of(Hue.GREEN, Hue.RED)));
        }
        return alike.stream()
                .findFirst()
                .flatMap(marks -> pair(marks)
                        .or(() -> alone(marks)
                                .filter(mark -> hues.size() == 1 && usual.all().isEmpty())));
    }

    private List<Mark> findByHue() {
        return hues.stream()
                .flatMap(hue -> {
                    List<Mark> plain = hue == Hue.GREEN ? usual.starts() : hue == Hue.RED ? usual.goals() : List.of();
                    return (plain.isEmpty() ? find(hue, hue::isOf) : plain).stream();
                })
                .toList();
    }

    private static Optional<Marks> pair(List<Mark> marks) {
        return marks.size() == 2 && marks.get(0).isApartFrom(marks.get(1))
                ? Optional.of(Marks.of(marks))
                : Optional.empty();
    }

    private static Optional<Marks> alone(List<Mark> marks) {
        return marks.size() == 1 ? Optional.of(Marks.of(marks)) : Optional.empty();
    }
}
