package dev.voxwend.cli.options;

import dev.voxwend.cli.support.UsageException;
import dev.voxwend.format.Problem;
import dev.voxwend.search.Index;
import dev.voxwend.search.SolverProvider;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The index to answer from. */
public final class IndexOption extends Options {
    private final Option<Path> file =
            path("--index", "INDEX", "Use the index that 'voxwend prepare' made of this grid under this movement.");

    private @Nullable Index opened;

    /** Returns the index, if one was named. It is read for the first problem, and must fit each later one too. */
    public Optional<Index> open(SolverProvider provider, Problem problem, String place) throws IOException {
        if (!file.isGiven()) {
            return Optional.empty();
        }
        try {
            if (opened == null) {
                opened = Index.load(file.get(), provider, problem.grid(), problem.movement());
            } else {
                opened.algorithm(problem.grid(), problem.movement());
            }
            return Optional.of(opened);
        } catch (FileSystemException e) {
            throw e;
        } catch (IOException | IllegalArgumentException e) {
            UsageException refusal =
                    new UsageException("cannot use " + file.get() + " for " + place + ": " + e.getMessage());
            refusal.initCause(e);
            throw refusal;
        }
    }
}
