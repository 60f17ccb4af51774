package dev.voxwend.internal.io;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds what a conversion loses, by reading the old file and the new one side by side. */
public final class RoundTrip {
    private RoundTrip() {}

    /**
     * Returns what the new file lacks, if anything.
     *
     * @param newEndpoints whether the user asked for other endpoints, so that the old ones are not missed
     */
    public static Optional<String> loss(
            Path old, FormatProvider from, Path converted, FormatProvider to, boolean newEndpoints) throws IOException {
        if (old.toString().toLowerCase(Locale.ROOT).endsWith(".zip")) {
            return Optional.of("the archive");
        }
        List<String> passedOver = new ArrayList<>();
        try (Source before = Source.open(old);
                Source after = Source.open(converted)) {
            ProblemReader olds = from.read(before, ReadOptions.defaults().withWarnings(passedOver::add));
            ProblemReader news = to.read(after, ReadOptions.defaults());
            for (Optional<Problem> next = olds.next(); next.isPresent(); next = olds.next()) {
                Optional<Problem> copy = news.next();
                String lost = copy.isEmpty() ? "the other cases" : loss(next.get(), copy.get(), newEndpoints);
                if (lost != null) {
                    return Optional.of(lost);
                }
            }
        } catch (FormatException needsOptions) {
            return Optional.of("whatever the options did not choose");
        }
        return passedOver.isEmpty() ? Optional.empty() : Optional.of("what was passed over in reading");
    }

    private static @Nullable String loss(Problem old, Problem copy, boolean newEndpoints) {
        // A grid tells only two values apart, so equal grids and counts prove no more than two the same.
        int values = old.commonestValues().size();
        if (old.valueSummary().isPresent() && (values == 0 || values > 2 || !hasSameValues(old, copy))) {
            return "its values, which are " + old.valueSummary().get();
        }
        if (!old.grid().equals(copy.grid())) {
            return "cells of the grid, or other cases";
        }
        if (old.geometry().isPresent() && !old.geometry().equals(copy.geometry())) {
            return "its spacing or position";
        }
        boolean sameQueries =
                old.queries().equals(copy.queries()) && old.publishedCosts().equals(copy.publishedCosts());
        return newEndpoints || sameQueries ? null : "its queries";
    }

    private static boolean hasSameValues(Problem old, Problem copy) {
        long counted = old.commonestValues().values().stream()
                .mapToLong(Long::longValue)
                .sum();
        return counted == old.grid().bounds().cellCount()
                && (copy.valueSummary().isEmpty()
                        ? Set.of(0.0, 1.0).containsAll(old.commonestValues().keySet())
                        : old.commonestValues().equals(copy.commonestValues()));
    }
}
