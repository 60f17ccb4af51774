package dev.voxwend.stress.judge;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Judge;
import dev.voxwend.generate.Maze;
import dev.voxwend.grid.Box;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The test files of one seed, in order. The first has tiny cases, whose failures are the quickest to shrink. The second has
 * as many cases as are allowed, and the third has cases of the largest size. After that, one file in four has tiny
 * cases and the others have cases of any size.
 */
final class Schedule {
    /** Within this many files, every edge case has had its turn. */
    static final int ESSENTIAL_FILES = 40;

    private static final Box TINY = Box.sized(5, 5, 5);
    private static final int USUAL_CASES = 40;
    private static final int MOST_CASES = 1000;
    // Few enough for a right program in a slow language to finish within the default time.
    private static final long CELLS_PER_FILE = 100_000;
    private static final int POSES_PER_EDGE_CASE = 8;

    private final JudgeCases rules;
    private final Supply tiny;
    private final Supply anySize;
    private final Supply fullSize;
    private long poseSeed;
    private int files;

    Schedule(JudgeCases rules, Box largest, long seed) {
        this.rules = rules;
        this.poseSeed = seed;
        Judge judge = rules.judge();
        this.tiny = new Supply(
                JudgeRules.mixedUpTo(judge, largest.intersection(TINY).orElseThrow(), ~seed));
        this.anySize = new Supply(JudgeRules.mixedUpTo(judge, largest, seed));
        this.fullSize = new Supply(JudgeRules.mixed(largest, seed + 1));
    }

    List<TestCase> nextFile() throws FormatException {
        int index = files++;
        int count = Math.min(
                index == 1 || index == 2 ? MOST_CASES : USUAL_CASES,
                rules.judge().maxCases());
        Supply supply = index == 2 ? fullSize : index == 1 || index % 4 == 0 ? tiny : anySize;
        List<TestCase> cases = supply.take(count);
        if (cases.isEmpty()) {
            cases = anySize.take(count);
        }
        if (cases.isEmpty()) {
            throw new FormatException("the format cannot hold any case this small");
        }
        return cases;
    }

    /** The mixed series as the judge poses it. */
    private final class Supply {
        private final Iterator<Maze> mazes;
        private final Deque<TestCase> ready = new ArrayDeque<>();
        private long drawn;

        Supply(Stream<Maze> series) {
            mazes = series.iterator();
        }

        List<TestCase> take(int count) {
            List<TestCase> cases = new ArrayList<>();
            long cells = 0;
            while (cases.size() < count && refill()) {
                cells += ready.element().cellCount();
                if (cells > CELLS_PER_FILE && cases.size() >= 2) {
                    break;
                }
                cases.add(ready.remove());
            }
            return cases;
        }

        private boolean refill() {
            for (int refused = 0; ready.isEmpty() && refused < JudgeRules.MOST_REFUSALS; refused++) {
                Maze maze = mazes.next();
                Sketch sketch = new Sketch(maze.grid(), maze.start(), maze.goal());
                // The judge may draw a time limit so short that the answer is "no route", and the edge case is wasted.
                // So an edge case is posed with several seeds, and kept once for each different answer.
                Map<List<String>, TestCase> byAnswer = new LinkedHashMap<>();
                for (int poses = drawn++ < JudgeRules.EDGE_CASES ? POSES_PER_EDGE_CASE : 1; poses > 0; poses--) {
                    rules.pose(sketch, poseSeed++).ifPresent(posed -> byAnswer.putIfAbsent(posed.answer(), posed));
                }
                ready.addAll(byAnswer.values());
            }
            return !ready.isEmpty();
        }
    }
}
