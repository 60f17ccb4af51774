package dev.voxwend.stress;

import dev.voxwend.generate.Maze;
import dev.voxwend.generate.Mazes;
import dev.voxwend.grid.Box;
import dev.voxwend.stress.TestFiles.Kind;
import dev.voxwend.stress.judge.JudgeRules;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An endless series of mazes of one kind.
 *
 * @param density the chance of a wall in {@link Kind#RANDOM}, if the user gave one
 */
record MazeSeries(Kind kind, @Nullable Double density, long seed) {
    private static final double USUAL_DENSITY = 0.3;
    // Far from 1, so that the files of neighbouring seeds share no case.
    private static final long SEED_STRIDE = 1_000_000_007;
    private static final List<Kind> SCENIC_KINDS = List.of(Kind.RANDOM, Kind.CAVES, Kind.MAZE, Kind.ROOMS);

    /** Returns the mazes of one size. Those for a judge are given detours, so that few are trivial. */
    Stream<Maze> of(Box size, boolean judged) {
        return judged && kind == Kind.MIXED
                ? JudgeRules.mixed(size, seed)
                : Stream.iterate(seed, each -> each + SEED_STRIDE).map(each -> make(kind, size, each, judged));
    }

    private Maze make(Kind wanted, Box size, long caseSeed, boolean judged) {
        return switch (wanted) {
            case RANDOM ->
                judged && density == null
                        ? JudgeRules.tangled(size, caseSeed)
                        : Mazes.random(size, density == null ? USUAL_DENSITY : density, caseSeed);
            case MAZE -> Mazes.perfect(size, caseSeed);
            case ROOMS -> Mazes.rooms(size, caseSeed);
            case CAVES -> judged ? JudgeRules.withDetour(Mazes.caves(size, caseSeed)) : Mazes.caves(size, caseSeed);
            case SNAKE -> Mazes.snake(size, caseSeed);
            case LONGEST -> Mazes.longest(size);
            case WIDEST -> Mazes.widest(size);
            case OPEN -> Mazes.open(size);
            case TRAPPED -> Mazes.trapped(size, caseSeed);
            // A file without a judge holds one grid, and the first edge case would make it an empty one.
            case MIXED -> make(SCENIC_KINDS.get(Math.floorMod(caseSeed, SCENIC_KINDS.size())), size, caseSeed, false);
        };
    }
}
