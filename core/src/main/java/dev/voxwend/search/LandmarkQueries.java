package dev.voxwend.search;

import dev.voxwend.grid.Cell;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** The queries among some landmarks. There may be millions, so each is made when it is asked for. */
final class LandmarkQueries extends AbstractList<Query> implements RandomAccess {
    private final List<Cell> landmarks;
    private final int ways;

    /** For each landmark, how many pairs begin at an earlier one. */
    private final int[] pairsBefore;

    LandmarkQueries(List<Cell> landmarks, boolean andBack) {
        this.landmarks = landmarks;
        ways = andBack ? 2 : 1;
        pairsBefore = new int[Math.max(1, landmarks.size())];
        for (int i = 1; i < pairsBefore.length; i++) {
            pairsBefore[i] = pairsBefore[i - 1] + landmarks.size() - i;
        }
    }

    @Override
    public int size() {
        return ways * pairsBefore[pairsBefore.length - 1];
    }

    @Override
    public Query get(int index) {
        int pair = Objects.checkIndex(index, size()) / ways;
        int found = Arrays.binarySearch(pairsBefore, pair);
        int first = found >= 0 ? found : -found - 2;
        Cell earlier = landmarks.get(first);
        Cell later = landmarks.get(first + 1 + pair - pairsBefore[first]);
        return index % ways == 0 ? Query.between(earlier, later) : Query.between(later, earlier);
    }
}
