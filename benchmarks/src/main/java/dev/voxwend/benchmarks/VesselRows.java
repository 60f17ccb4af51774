package dev.voxwend.benchmarks;

import dev.voxwend.benchmarks.duel.CachedInput;
import dev.voxwend.benchmarks.duel.DuelRow;
import dev.voxwend.benchmarks.duel.Entrant;
import dev.voxwend.benchmarks.duel.ProcessLap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The skeleton and the landmarks of a scan against Python's libraries, as whole processes. */
final class VesselRows {
    private static final String TABLE = "Vessels";
    private static final String SCAN = "volumes/CT_AVM.nii.gz";
    private static final int LEAST_VALUE = 100;
    private static final int COST_COLUMN_FROM_END = 3;

    private VesselRows() {}

    static List<DuelRow> all(Path tree, Path data) {
        Path scan = data.resolve(SCAN);
        if (!Files.exists(scan)) {
            return List.of();
        }
        String python = System.getenv().getOrDefault("PYTHON", "python3");
        Path scripts = tree.resolve("benchmarks/process");
        Path landmarks = scripts.resolve("landmarks.csv");
        String open = "--open=" + LEAST_VALUE + "..";

        // One side counts branches and the other cells, so they can only agree that there is a skeleton.
        Entrant skeleton = input -> ProcessLap.voxwend("skeleton", scan, open).answering(VesselRows::foundAny);
        Entrant skeletonize = input -> ProcessLap.of(python, scripts.resolve("skeleton.py"), scan, LEAST_VALUE)
                .answering(VesselRows::foundAny);
        Entrant routes = input -> ProcessLap.voxwend(
                        "solve", scan, open, "--moves=26", "--corners=cut", "--report=csv", "--landmarks", landmarks)
                .answering(
                        file -> total(Files.readAllLines(file).stream().skip(1).map(VesselRows::cost)));
        Entrant dijkstra = input -> ProcessLap.of(python, scripts.resolve("landmarks.py"), scan, LEAST_VALUE, landmarks)
                .answering(file -> total(Files.readAllLines(file).stream()));
        return List.of(
                DuelRow.of(TABLE, "skeleton of a scan", CachedInput.NONE, skeleton)
                        .against("scikit-image", skeletonize),
                DuelRow.of(TABLE, "30 landmarks", CachedInput.NONE, routes).against("SciPy", dijkstra));
    }

    private static String foundAny(Path output) throws IOException {
        return Files.readAllLines(output).get(0).matches("[1-9].*") ? "a skeleton" : "none";
    }

    private static String cost(String row) {
        String[] columns = row.split(",", -1);
        return columns[columns.length - COST_COLUMN_FROM_END];
    }

    private static String total(Stream<String> costs) {
        return String.format(
                Locale.ROOT, "%.2f", costs.mapToDouble(Double::parseDouble).sum());
    }
}
