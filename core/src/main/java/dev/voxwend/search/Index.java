package dev.voxwend.search;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;

/**
 * What a solver has prepared for one built grid under one movement, to answer many queries on it sooner. Answers are as
 * exact as without it and are checked in the same way, and a query that it cannot serve gets an ordinary search. It is
 * immutable, so threads may share it, each with a solver of its own.
 *
 * <pre>{@code
 * SolverProvider auto = Solvers.load().named("auto");
 * Index.prepare(auto, grid, movement).save(file);
 * // later, perhaps in another program:
 * Solver solver = Index.load(file, auto, grid, movement).create(grid, movement);
 * }</pre>
 *
 * <p>It knows nothing of {@linkplain Movement#stateRules rules with a memory}, and serves a movement with any of them: it
 * answers the legs between waypoints, and any query whose shortest route obeys the rules anyway.
 *
 * <p>It is a provider named {@code index}, which throws {@link IllegalArgumentException} for any other grid or movement.
 *
 * @since 1.1
 */
public final class Index implements SolverProvider {
    private final SolverProvider provider;
    private final Grid grid;
    private final Movement movement;
    private final Fingerprint fingerprint;
    private final Indexer.Tables tables;

    private Index(
            SolverProvider provider, Grid grid, Movement movement, Fingerprint fingerprint, Indexer.Tables tables) {
        this.provider = provider;
        this.grid = grid;
        this.movement = movement;
        this.fingerprint = fingerprint;
        this.tables = tables;
    }

    /**
     * Prepares a grid, which takes from milliseconds to minutes.
     *
     * @throws IllegalArgumentException if the provider makes no indexes, the grid is lazy, or no index would help
     * @throws CancellationException if the thread is interrupted; the interrupt stays set
     */
    public static Index prepare(SolverProvider provider, Grid grid, Movement movement) {
        return prepare(provider, grid, movement, share -> {}, () -> false);
    }

    /**
     * Prepares a grid under the caller's eye. Both callbacks run on the caller's thread.
     *
     * @param progress takes the share that is done, as it rises from 0 to 1
     * @param cancelled is asked many times a second
     * @throws IllegalArgumentException if the provider makes no indexes, the grid is lazy, or no index would help
     * @throws CancellationException once {@code cancelled} says true, or the thread is interrupted
     */
    public static Index prepare(
            SolverProvider provider, Grid grid, Movement movement, DoubleConsumer progress, BooleanSupplier cancelled) {
        Indexer indexer = indexer(provider, grid, movement);
        Watch watch = new Watch(progress, cancelled);
        Movement plain = movement.withoutStateRules();
        Indexer.Tables tables = indexer.build(grid, plain, watch);
        Fingerprint fingerprint = Fingerprint.of(grid, plain, () -> watch.accept(0));
        progress.accept(1);
        return new Index(provider, grid, plain, fingerprint, tables);
    }

    /**
     * Opens an index file of this or any earlier release.
     *
     * @throws StaleIndexException if an earlier release prepared it, and it does not fit
     * @throws IOException if it is not an index, is cut short or altered, or was prepared by another provider, or for
     *     another grid or movement; the message says which
     * @throws IllegalArgumentException if the provider makes no indexes, or the grid is lazy
     */
    public static Index load(Path file, SolverProvider provider, Grid grid, Movement movement) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, provider, grid, movement);
        }
    }

    /** As {@link #load}, from a stream that ends with the index, such as a resource in a jar. It is left open. */
    public static Index read(InputStream in, SolverProvider provider, Grid grid, Movement movement) throws IOException {
        Indexer indexer = indexer(provider, grid, movement);
        IndexFile file = IndexFile.read(in);
        if (!file.solver.equals(provider.name())) {
            throw new IOException("the index is for the solver '" + file.solver + "', not '" + provider.name() + "'");
        }
        Movement plain = movement.withoutStateRules();
        Optional<String> mismatch = file.fingerprint.mismatch(grid, plain);
        if (mismatch.isPresent()) {
            throw file.isOfEarlierRules ? new StaleIndexException() : new IOException(mismatch.get());
        }
        return new Index(provider, grid, plain, file.fingerprint, indexer.read(grid, plain, file.tables));
    }

    /** Writes the index to a file, which appears whole or not at all. */
    public void save(Path file) throws IOException {
        toFile().save(file);
    }

    /** Writes the bytes of the file to a stream, and leaves it open. */
    public void write(OutputStream out) throws IOException {
        toFile().write(out);
    }

    /**
     * Returns whether routes are found sooner with this index. If not, as in open 3D space, it only shows at once when
     * there is no route.
     */
    public boolean speedsUpRoutes() {
        return tables.speedsUpRoutes();
    }

    @Override
    public String name() {
        return "index";
    }

    /** Returns a line on what the index holds. */
    @Override
    public String description() {
        return tables.description();
    }

    @Override
    public Set<Feature> features() {
        Set<Feature> features = new HashSet<>(provider.features());
        features.remove(Feature.LAZY_WORLDS);
        return features;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Only another instance has to be read through.
    public Algorithm algorithm(Grid searched, Movement rules) {
        if (searched != grid || !rules.equals(movement)) {
            requireBuilt(searched);
            fingerprint.mismatch(searched, rules).ifPresent(mismatch -> {
                throw new IllegalArgumentException(mismatch);
            });
        }
        return tables.algorithm(provider.algorithm(searched, rules));
    }

    @Override
    public String toString() {
        return "Index of " + grid + ": " + description();
    }

    private IndexFile toFile() {
        return new IndexFile(provider.name(), fingerprint, tables.toBytes());
    }

    private static Indexer indexer(SolverProvider provider, Grid grid, Movement movement) {
        Optional<Indexer> indexer = provider.indexer();
        checkArgument(indexer.isPresent(), "the solver '%s' has no index; 'auto' has", provider.name());
        requireBuilt(grid);
        checkArgument(
                movement.stateRules().breaks() == 0, "an index does not go with broken walls, which change the map");
        Set<Feature> needed = Feature.neededBy(grid, movement);
        if (!provider.features().containsAll(needed)) {
            throw new UnsupportedFeatureException(provider, needed);
        }
        return indexer.get();
    }

    private static void requireBuilt(Grid grid) {
        checkArgument(!grid.isLazy(), "a lazy world has no index, since it may change; crop a part of it first");
    }

    /** Looks for a cancellation at each report, and passes on those that show a thousandth more. */
    private static final class Watch implements DoubleConsumer {
        private final DoubleConsumer progress;
        private final BooleanSupplier cancelled;
        private double next;

        Watch(DoubleConsumer progress, BooleanSupplier cancelled) {
            this.progress = progress;
            this.cancelled = cancelled;
        }

        @Override
        public void accept(double share) {
            if (Thread.currentThread().isInterrupted() || cancelled.getAsBoolean()) {
                throw new CancellationException("preparing the index was cancelled");
            }
            if (share >= next && share < 1) {
                next = share + 0.001;
                progress.accept(share);
            }
        }
    }
}
