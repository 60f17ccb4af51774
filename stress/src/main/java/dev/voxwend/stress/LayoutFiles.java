package dev.voxwend.stress;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.format.Destination;
import dev.voxwend.generate.Maze;
import dev.voxwend.grid.Box;
import dev.voxwend.stress.TestFiles.Kind;
import dev.voxwend.stress.layout.Board;
import dev.voxwend.stress.layout.BoardSeries;
import dev.voxwend.stress.layout.Layout;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The files of a layout. It does not say what the problem asks, so their answers can only come from a reference. */
final class LayoutFiles implements FileSeries {
    private final Layout layout;
    private final FileSettings settings;
    private final BoardSeries boards;
    private final Iterator<Maze> mazes;

    LayoutFiles(Layout layout, FileSettings settings) {
        this.layout = layout;
        this.settings = settings;
        this.boards = new BoardSeries(layout, settings.seed());
        this.mazes = settings.kind() == Kind.MIXED
                ? Collections.emptyIterator()
                : settings.mazes(Objects.requireNonNullElse(settings.size(), layout.largest()), false)
                        .iterator();
    }

    @Override
    public void write(Destination input, @Nullable OutputStream answers) throws IOException {
        checkArgument(
                answers == null, "a layout does not know the answers; give the program that does, with --reference");
        Box size = settings.size();
        List<Board> cases = new ArrayList<>();
        while (cases.size() < layout.nearestCount(settings.casesPerFile(Integer.MAX_VALUE))) {
            cases.add(
                    settings.kind() != Kind.MIXED
                            ? boards.of(mazes.next())
                            : size != null ? boards.sized(size) : boards.mixed());
        }
        input.stream().write(layout.input(cases));
    }
}
