package dev.voxwend.cli.options;

import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.Input;
import dev.voxwend.cli.support.UsageException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.Source;
import dev.voxwend.search.Index;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.search.StaleIndexException;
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
    private boolean stale;

    /** Returns the index, if one was named. It is read for the first problem, and must fit each later one too. */
    public Optional<Index> open(Context context, SolverProvider provider, Problem problem, String place)
            throws IOException {
        if (!file.isGiven() || stale) {
            return Optional.empty();
        }
        try {
            if (opened == null) {
                try (Source source = Input.source(context, file.get().toString())) {
                    opened = Index.read(source.stream(), provider, problem.grid(), problem.movement());
                }
            } else {
                opened.algorithm(problem.grid(), problem.movement());
            }
            return Optional.of(opened);
        } catch (StaleIndexException e) {
            stale = true;
            context.warn(file.get() + ": " + e.getMessage() + ". These answers come from a search without it");
            return Optional.empty();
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
