package dev.voxwend.stress;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.generate.Maze;
import dev.voxwend.grid.Box;
import dev.voxwend.stress.TestFiles.Kind;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a user has asked of generated files. Whatever is null is left to the problem. */
record FileSettings(
        Kind kind,
        @Nullable Box size,
        @Nullable Double density,
        @Nullable Integer cases,
        long seed) {
    private static final int MIXED_CASES = 30;

    int casesPerFile(int most) {
        return cases != null ? cases : kind == Kind.MIXED ? Math.min(MIXED_CASES, most) : 1;
    }

    /** Returns endless mazes of one size. */
    Stream<Maze> mazes(Box box, boolean judged) {
        checkArgument(
                kind != Kind.TRAPPED || box.cellCount() >= 3,
                "a trapped grid needs at least three cells, to have room for a wall");
        return new MazeSeries(kind, density, seed).of(box, judged);
    }
}
