package dev.voxwend.stress;

import dev.voxwend.stress.run.Execution;
import dev.voxwend.stress.run.Program;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

/** A solution of HDU 2102 with one fault, written from the statement. It shares no code with the product. */
record PortalContestant(Fault fault) implements Program {
    private static final int[][] MOVES = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    @Override
    public Execution run(byte[] input, Duration timeLimit, int outputLimit) {
        StringTokenizer words = new StringTokenizer(new String(input, StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        for (int cases = Integer.parseInt(words.nextToken()); cases > 0; cases--) {
            int rows = Integer.parseInt(words.nextToken());
            words.nextToken();
            int limit = Integer.parseInt(words.nextToken())
                    + (fault == Fault.LIMIT_EXCLUDED ? -1 : fault == Fault.LIMIT_ONE_OVER ? 1 : 0);
            char[][][] maze = new char[2][rows][];
            for (int row = 0; row < 2 * rows; row++) {
                maze[row / rows][row % rows] = words.nextToken().toCharArray();
            }
            int steps = search(maze);
            out.append(steps >= 0 && steps <= limit ? "YES\n" : "NO\n");
        }
        return new Execution(Execution.Ending.EXITED, 0, out.toString(), "", Duration.ZERO);
    }

    private int search(char[][][] maze) {
        boolean[][][] seen = new boolean[2][10][10];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, 0, 0});
        while (!queue.isEmpty()) {
            int[] at = queue.remove();
            int level = at[0];
            if (seen[level][at[1]][at[2]]) {
                continue;
            }
            seen[level][at[1]][at[2]] = true;
            if (maze[level][at[1]][at[2]] == 'P') {
                return at[3];
            }
            for (int way = 0; way < MOVES.length; way++) {
                int x = at[2] + MOVES[way][0];
                int y = at[1] + MOVES[way][1];
                if (x < 0
                        || y < 0
                        || y >= maze[0].length
                        || x >= maze[0][0].length
                        || fault == Fault.DIRECTIONS.get(way)) {
                    continue;
                }
                char entered = maze[level][y][x];
                boolean portal = entered == '#';
                if ((!portal && entered != '*') || (portal && fault == Fault.PORTAL_MAY_BE_PASSED)) {
                    queue.add(new int[] {level, y, x, at[3] + 1});
                }
                if (portal && canLandOn(maze[1 - level][y][x]) && (level == 0 || fault != Fault.NO_PORTAL_LEADS_BACK)) {
                    queue.add(new int[] {1 - level, y, x, at[3] + (fault == Fault.PORTAL_TAKES_A_STEP ? 2 : 1)});
                }
            }
        }
        return -1;
    }

    private boolean canLandOn(char cell) {
        return switch (cell) {
            case '*' -> fault == Fault.LANDS_IN_A_WALL;
            case '#' -> fault == Fault.LANDS_IN_A_PORTAL;
            case 'P' -> fault != Fault.NEVER_LANDS_ON_THE_PRINCESS;
            default -> true;
        };
    }
}
