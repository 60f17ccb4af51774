package dev.voxwend.stress;

import dev.voxwend.stress.run.Execution;
import dev.voxwend.stress.run.Program;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.StringTokenizer;

/** A contest solution with one fault, run in this process. It shares no code with the product. */
final class Contestant implements Program {
    private static final int[][] MOVES = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};

    private final String format;
    private final Fault fault;
    private final int side;
    private StringTokenizer words;
    private boolean[] open;
    private boolean[] marked;
    private int[] queue;
    private int[] queuedSteps;
    private int head;
    private int tail;
    private int pushes;
    private int columns;
    private int rows;
    private int levels;

    Contestant(String format, Fault fault) {
        this.format = format;
        this.fault = fault;
        this.side = format.equals("poj") ? 30 : format.equals("hdu") ? 10 : 50;
    }

    @Override
    public Execution run(byte[] input, Duration timeLimit, int outputLimit) {
        int cells = side * side * side;
        words = new StringTokenizer(new String(input, StandardCharsets.US_ASCII));
        open = new boolean[cells];
        marked = new boolean[cells];
        queue = new int[fault == Fault.QUEUE_A_LITTLE_SHORT ? cells - 10 : cells + 10];
        queuedSteps = new int[queue.length];
        pushes = 0;
        head = 0;
        tail = 0;
        StringBuilder out = new StringBuilder();
        try {
            if (format.equals("hdu1253")) {
                number();
            }
            for (int done = 0; words.hasMoreTokens(); done++) {
                String answer = format.equals("poj") ? dungeon() : format.equals("hdu") ? asteroids() : castle();
                require(answer.isEmpty() || fault != Fault.ROOM_FOR_99_CASES || done < 99);
                require(answer.isEmpty() || fault != Fault.ROOM_FOR_999_CASES || done < 999);
                out.append(answer).append("  \r\n");
            }
            return new Execution(Execution.Ending.EXITED, 0, out.toString(), "", Duration.ZERO);
        } catch (IndexOutOfBoundsException e) {
            return new Execution(Execution.Ending.EXITED, 139, out.toString(), "", Duration.ZERO);
        }
    }

    private String dungeon() {
        resize(number(), number(), number());
        int start = 0;
        int exit = 0;
        for (int row = 0; row < levels * rows; row++) {
            String line = words.nextToken();
            for (int x = 0; x < columns; x++) {
                int cell = at(x, row % rows, row / rows);
                open[cell] = line.charAt(x) != '#';
                start = line.charAt(x) == 'S' ? cell : start;
                exit = line.charAt(x) == 'E' ? cell : exit;
            }
        }
        if (levels == 0) {
            return "";
        }
        int distance = search(start, exit);
        String unit = distance == 1 && fault == Fault.ONE_MINUTE_IN_THE_SINGULAR ? " minute." : " minute(s).";
        return distance < 0 ? noRoute("Trapped!") : "Escaped in " + distance + unit;
    }

    private String asteroids() {
        words.nextToken();
        int n = number();
        resize(n, n, n);
        for (int row = 0; row < n * n; row++) {
            String line = words.nextToken();
            for (int x = 0; x < n; x++) {
                open[at(x, row % n, row / n)] = line.charAt(x) == 'O';
            }
        }
        int distance = search(position(), position());
        words.nextToken();
        return distance < 0 ? noRoute("NO ROUTE") : n + " " + distance;
    }

    private int position() {
        int column = number();
        int row = number();
        return fault == Fault.ROW_AND_COLUMN_SWAPPED ? at(row, column, number()) : at(column, row, number());
    }

    private String castle() {
        resize(number(), number(), number());
        int limit = number() + (fault == Fault.LIMIT_EXCLUDED ? -1 : fault == Fault.LIMIT_ONE_OVER ? 1 : 0);
        for (int i = 0; i < levels * rows * columns; i++) {
            open[at(i % columns, i / columns % rows, i / columns / rows)] =
                    words.nextToken().equals("0");
        }
        int exit = at(columns - 1, rows - 1, levels - 1);
        open[exit] |= fault == Fault.WALL_ON_EXIT_IGNORED;
        int distance = fault == Fault.WALL_ON_START_HONOURED && !open[0] ? -1 : search(0, exit);
        return distance < 0 || distance > limit ? noRoute("-1") : Integer.toString(distance);
    }

    private String noRoute(String wording) {
        return fault == Fault.NO_ROUTE_MISSPELT ? wording + "." : wording;
    }

    private void resize(int newLevels, int newRows, int newColumns) {
        levels = newLevels;
        rows = newRows;
        columns = newColumns;
        require(fault != Fault.ONE_COLUMN_SHORT || columns < side);
        require(fault != Fault.ONE_ROW_SHORT || rows < side);
        require(fault != Fault.ONE_LEVEL_SHORT || levels < side);
    }

    private int search(int start, int goal) {
        if (fault != Fault.MARKS_KEPT) {
            Arrays.fill(marked, 0, at(0, 0, levels), false);
        }
        if (fault != Fault.QUEUE_KEPT || head == tail) {
            head = 0;
            tail = 0;
        }
        boolean marksLate = fault == Fault.MARKED_ON_LEAVING || fault == Fault.MARKED_ON_LEAVING_BUT_SKIPPED;
        marked[start] = !marksLate;
        push(start, 0);
        while (head < tail) {
            int place = fault == Fault.FIRST_ROUTE_OF_DFS ? --tail : head++;
            int cell = queue[place];
            int distance = queuedSteps[place];
            if (cell == goal && (distance > 0 || fault != Fault.START_IS_NEVER_THE_TARGET)) {
                int infinity =
                        fault == Fault.INFINITY_IS_9999 ? 9999 : fault == Fault.INFINITY_IS_1000 ? 1000 : 1 << 30;
                return distance < infinity ? distance : -1;
            }
            if (fault == Fault.MARKED_ON_LEAVING_BUT_SKIPPED && marked[cell]) {
                continue;
            }
            marked[cell] = true;
            for (int way = 0; way < MOVES.length; way++) {
                int x = cell % side + MOVES[way][0];
                int y = cell / side % side + MOVES[way][1];
                int z = cell / side / side + MOVES[way][2];
                boolean inside = x >= 0 && y >= 0 && z >= 0 && x < columns && y < rows && z < levels;
                if (inside && fault != Fault.DIRECTIONS.get(way) && open[at(x, y, z)] && !marked[at(x, y, z)]) {
                    marked[at(x, y, z)] = !marksLate;
                    push(at(x, y, z), distance + 1);
                }
            }
        }
        return -1;
    }

    private void push(int cell, int distance) {
        int bits = switch (fault) {
            case COUNTER_OF_SEVEN_BITS -> 7;
            case COUNTER_OF_EIGHT_BITS -> 8;
            case COUNTER_OF_THIRTEEN_BITS -> 13;
            case COUNTER_OF_NINE_BITS -> 9;
            case COUNTER_OF_TWELVE_BITS -> 12;
            default -> 30;
        };
        // From the middle of an open cube, one and a half faces' worth of cells wait at most.
        require(fault != Fault.RING_QUEUE_SIZED_ON_AN_OPEN_GRID || tail - head < 2 * side * side);
        require(fault != Fault.QUEUE_NEVER_REWOUND || ++pushes < Math.max(30_000, side * side * side));
        queue[tail] = cell;
        queuedSteps[tail++] = distance & ((1 << bits) - 1);
    }

    private int at(int x, int y, int z) {
        return (z * side + y) * side + x;
    }

    private int number() {
        return Integer.parseInt(words.nextToken());
    }

    private static void require(boolean withinTheArray) {
        if (!withinTheArray) {
            throw new IndexOutOfBoundsException();
        }
    }
}
