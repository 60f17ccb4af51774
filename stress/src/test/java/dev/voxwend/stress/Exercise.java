package dev.voxwend.stress;

import dev.voxwend.stress.run.Execution;
import dev.voxwend.stress.run.Program;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.StringTokenizer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The problems of examples/layouts, each solved from its statement. They share no code with the product. A version is
 * "right", "slow" (right, by repeated sweeps in place of a queue), or the name of a typical mistake.
 */
enum Exercise {
    BOJ2206("6 4\n0100\n1110\n1000\n0000\n0111\n0000\n", "15\n", "wall not in visited", "one cell is not an answer") {
        @Override
        String answer(Attempt in) {
            int[] grid = in.grid(in.number(), in.number());
            int[] costs = in.search(
                    2,
                    List.of(0),
                    (state, cost, move) -> in.near(state / 2, (cell, way) -> {
                        int broken = state % 2 + grid[cell] - '0';
                        if (broken < 2 && !(in.has("wall not in visited") && in.costs[2 * cell + 1 - broken] < FAR)) {
                            move.accept(2 * cell + broken, 1);
                        }
                    }));
            int steps = Math.min(costs[costs.length - 1], costs[costs.length - 2]);
            return Integer.toString(
                    steps == FAR || (steps == 0 && in.has("one cell is not an answer")) ? -1 : steps + 1);
        }
    },
    BOJ7569("5 3 1\n0 -1 0 0 0\n-1 -1 0 1 1\n0 0 0 1 1\n", "-1\n", "first source only", "never down") {
        @Override
        String answer(Attempt in) {
            in.columns = in.number();
            in.rows = in.number();
            in.levels = in.number();
            int[] grid = IntStream.range(0, in.columns * in.rows * in.levels)
                    .map(cell -> in.number())
                    .toArray();
            List<Integer> ripe =
                    where(grid, 1).limit(in.has("first source only") ? 1 : FAR).toList();
            int[] days = in.search(
                    1,
                    ripe,
                    (state, cost, move) -> in.near(state, (cell, way) -> {
                        if (grid[cell] == 0 && !(way == 5 && in.has("never down"))) {
                            move.accept(cell, 1);
                        }
                    }));
            int last = where(grid, 0).mapToInt(cell -> days[cell]).max().orElse(0);
            return Integer.toString(last == FAR ? -1 : last);
        }
    },
    HDU1429(
            "4 5 17\n@A.B.\na*.*.\n*..*^\nc..b*\n\n4 5 16\n@A.B.\na*.*.\n*..*^\nc..b*\n",
            "16\n-1\n",
            "limit included",
            "key added twice") {
        @Override
        String answer(Attempt in) {
            int rows = in.number();
            int columns = in.number();
            int limit = in.number() + (in.has("limit included") ? 1 : 0);
            int[] grid = in.grid(rows, columns);
            List<Integer> keys = IntStream.of(grid)
                    .filter(Character::isLowerCase)
                    .distinct()
                    .boxed()
                    .toList();
            int sets = 1 << keys.size();
            int[] costs = in.search(
                    sets,
                    where(grid, '@').map(cell -> cell * sets).toList(),
                    (state, cost, move) -> in.near(state / sets, (cell, way) -> {
                        int key = keys.indexOf(Character.toLowerCase(grid[cell]));
                        int bit = key < 0 ? 0 : 1 << key;
                        int held = state % sets;
                        if (Character.isUpperCase(grid[cell]) ? (held & bit) != 0 : grid[cell] != '*') {
                            boolean adds = in.has("key added twice") && Character.isLowerCase(grid[cell]);
                            move.accept(cell * sets + (adds ? (held + bit) % sets : held | bit), 1);
                        }
                    }));
            int exit = where(grid, '^').findFirst().orElseThrow();
            int steps =
                    Arrays.stream(costs, exit * sets, (exit + 1) * sets).min().orElseThrow();
            return Integer.toString(steps < Math.min(limit, FAR) ? steps : -1);
        }
    },
    UVA11624(
            "2\n4 4\n####\n#JF#\n#..#\n#..#\n3 3\n###\n#J.\n#.F\n",
            "3\nIMPOSSIBLE\n",
            "one fire",
            "ties with the fire") {
        @Override
        String answer(Attempt in) {
            int[] grid = in.grid(in.number(), in.number());
            int[] fire = in.search(
                    1,
                    where(grid, 'F').limit(in.has("one fire") ? 1 : FAR).toList(),
                    (state, cost, move) ->
                            in.near(state, (cell, way) -> move.accept(cell, grid[cell] == '#' ? FAR : 1)));
            int[] joe = in.search(
                    1,
                    where(grid, 'J').toList(),
                    (state, cost, move) -> in.near(state, (cell, way) -> {
                        if (grid[cell] != '#' && cost + (in.has("ties with the fire") ? 0 : 1) < fire[cell]) {
                            move.accept(cell, 1);
                        }
                    }));
            int steps = IntStream.range(0, grid.length)
                    .filter(cell ->
                            cell < in.columns || cell >= grid.length - in.columns || (cell + 1) % in.columns < 2)
                    .map(cell -> joe[cell])
                    .min()
                    .orElseThrow();
            return steps == FAR ? "IMPOSSIBLE" : Integer.toString(steps + 1);
        }
    },
    HDU1728(
            "2\n5 5\n...**\n*.**.\n.....\n.....\n*....\n1 1 1 1 3\n5 5\n...**\n*.**.\n.....\n.....\n*....\n2 1 1 1 3\n",
            "no\nyes\n",
            "direction not in visited",
            "setting off is a turn",
            "run stops at a visited cell") {
        @Override
        String answer(Attempt in) {
            int[] grid = in.grid(in.number(), in.number());
            int turns = in.number() - (in.has("setting off is a turn") ? 1 : 0);
            int from = 4 * (in.number() - 1 + (in.number() - 1) * in.columns);
            int to = 4 * (in.number() - 1 + (in.number() - 1) * in.columns);
            if (in.has("run stops at a visited cell")) {
                int[] runs = in.search(
                        1,
                        List.of(from / 4),
                        (state, cost, move) -> in.near(state, (cell, way) -> run(in, grid, cell, way, move)));
                return runs[to / 4] - 1 <= turns ? "yes" : "no";
            }
            int[] costs = in.search(
                    4,
                    List.of(from, from + 1, from + 2, from + 3),
                    (state, cost, move) -> in.near(state / 4, (cell, way) -> {
                        boolean seen = in.has("direction not in visited")
                                && Arrays.stream(in.costs, 4 * cell, 4 * cell + 4)
                                        .anyMatch(other -> other < FAR);
                        if (grid[cell] == '.' && !seen) {
                            move.accept(4 * cell + way, way == state % 4 ? 0 : 1);
                        }
                    }));
            return Arrays.stream(costs, to, to + 4).anyMatch(cost -> cost <= turns) ? "yes" : "no";
        }
    },
    HDU1242(
            "7 8\n#.#####.\n#.a#..r.\n#..#x...\n..#..#.#\n#...##..\n.#......\n........\n",
            "13\n",
            "one friend",
            "plain queue") {
        @Override
        String answer(Attempt in) {
            int[] grid = in.grid(in.number(), in.number());
            int[] costs = in.search(
                    1,
                    where(grid, 'r').limit(in.has("one friend") ? 1 : FAR).toList(),
                    (state, cost, move) -> in.near(state, (cell, way) -> {
                        if (grid[cell] != '#' && !(in.has("plain queue") && in.costs[cell] < FAR)) {
                            move.accept(cell, grid[cell] == 'x' ? 2 : 1);
                        }
                    }));
            int time = costs[where(grid, 'a').findFirst().orElseThrow()];
            return time == FAR ? "Poor ANGEL has to stay in the prison all his life." : Integer.toString(time);
        }
    };

    private static final int FAR = 1_000_000_000;

    final String sampleInput;
    final String sampleOutput;
    final List<String> mistakes;

    Exercise(String sampleInput, String sampleOutput, String... mistakes) {
        this.sampleInput = sampleInput;
        this.sampleOutput = sampleOutput;
        this.mistakes = List.of(mistakes);
    }

    abstract String answer(Attempt in);

    Path layout() {
        return Path.of("../examples/layouts", name().toLowerCase(Locale.ROOT) + ".properties");
    }

    Program program(String version) {
        return (input, limit, bytes) -> new Execution(
                Execution.Ending.EXITED,
                0,
                solve(version, new String(input, StandardCharsets.UTF_8)),
                "",
                Duration.ZERO);
    }

    String solve(String version, String input) {
        Attempt in = new Attempt(version, input);
        if (this == UVA11624 || this == HDU1728) {
            in.number();
        }
        StringBuilder out = new StringBuilder();
        while (in.words.hasMoreTokens()) {
            out.append(answer(in)).append('\n');
        }
        return out.toString();
    }

    /** Goes straight on from a cell, up to a wall or to a cell that has been reached before. */
    private static void run(Attempt in, int[] grid, int cell, int way, Pair move) {
        if (grid[cell] == '.' && in.costs[cell] == FAR) {
            move.accept(cell, 1);
            in.near(cell, (next, onward) -> {
                if (onward == way) {
                    run(in, grid, next, way, move);
                }
            });
        }
    }

    private static Stream<Integer> where(int[] grid, int value) {
        return IntStream.range(0, grid.length)
                .filter(cell -> grid[cell] == value)
                .boxed();
    }

    interface Pair {
        void accept(int first, int second);
    }

    interface Rule {
        void movesFrom(int state, int cost, Pair stateAndLength);
    }

    static final class Attempt {
        private final String version;
        private final StringTokenizer words;
        int levels;
        int rows;
        int columns;
        int[] costs;

        Attempt(String version, String input) {
            this.version = version;
            this.words = new StringTokenizer(input);
        }

        boolean has(String mistake) {
            return version.equals(mistake);
        }

        int number() {
            return Integer.parseInt(words.nextToken());
        }

        int[] grid(int newRows, int newColumns) {
            levels = 1;
            rows = newRows;
            columns = newColumns;
            return IntStream.range(0, rows)
                    .flatMap(row -> words.nextToken().chars())
                    .toArray();
        }

        void near(int cell, Pair cellAndWay) {
            int level = rows * columns;
            int[] strides = {1, columns, -1, -columns, level, -level};
            int row = cell / columns % rows;
            boolean[] inside = {
                cell % columns < columns - 1,
                row < rows - 1,
                cell % columns > 0,
                row > 0,
                cell / level < levels - 1,
                cell >= level
            };
            for (int way = 0; way < 6; way++) {
                if (inside[way]) {
                    cellAndWay.accept(cell + strides[way], way);
                }
            }
        }

        /** Any state whose cost falls is queued again, so this is exact for moves of any length. */
        int[] search(int statesPerCell, List<Integer> starts, Rule rule) {
            costs = new int[levels * rows * columns * statesPerCell];
            Arrays.fill(costs, FAR);
            starts.forEach(start -> costs[start] = 0);
            Queue<Integer> waiting = new ArrayDeque<>(starts);
            while (!waiting.isEmpty()) {
                int[] states = has("slow")
                        ? IntStream.range(0, costs.length)
                                .filter(state -> costs[state] < FAR)
                                .toArray()
                        : new int[] {waiting.remove()};
                if (has("slow")) {
                    waiting.clear();
                }
                for (int state : states) {
                    rule.movesFrom(state, costs[state], (next, length) -> {
                        if (costs[state] + length < costs[next]) {
                            costs[next] = costs[state] + length;
                            waiting.add(next);
                        }
                    });
                }
            }
            return costs;
        }
    }
}
