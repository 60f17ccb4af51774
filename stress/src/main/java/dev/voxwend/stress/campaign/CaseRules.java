package dev.voxwend.stress.campaign;

import dev.voxwend.grid.Box;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What a campaign needs to know of a problem's input.
 *
 * @param <C> one case; a file is a list of them
 */
public interface CaseRules<C> {
    /** One way to make a case simpler. */
    @FunctionalInterface
    interface Pass<C> {
        /** Lists edits, the boldest first. Each is worked out only when it is tried, and may then prove impossible. */
        List<Supplier<Optional<C>>> edits(C failing);
    }

    /** Returns the next file of an endless series. */
    List<C> nextFile() throws IOException;

    /** Returns how many files it takes for every edge case to have its turn. */
    int essentialFiles();

    /** Returns the bytes that a program reads. */
    byte[] input(List<C> cases) throws IOException;

    /** Returns whether a file keeps to the problem's limits. */
    boolean isValid(List<C> cases) throws IOException;

    /** Returns the size of a case's grid. */
    Box size(C each);

    /** Returns the ways to shrink a case, in the order in which to try them. */
    List<Pass<C>> passes();

    /** Returns ways that seldom succeed, and so are tried only when the others have nothing more to give. */
    default List<Pass<C>> lastResorts() {
        return List.of();
    }

    /** Returns the cells of all the cases. */
    default long cells(List<C> cases) {
        return cases.stream().mapToLong(each -> size(each).cellCount()).sum();
    }

    /** Returns the cells of the largest case. */
    default long mostCells(List<C> cases) {
        return cases.stream().mapToLong(each -> size(each).cellCount()).max().orElse(0);
    }
}
