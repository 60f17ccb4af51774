package dev.voxwend.benchmarks;

import static dev.voxwend.benchmarks.MarkdownTable.number;

import dev.voxwend.benchmarks.duel.DuelRounds;
import dev.voxwend.benchmarks.duel.DuelRow;
import dev.voxwend.benchmarks.duel.DuelTimer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Prints the tables whose rows are timed in alternating rounds. */
final class DuelTables {
    private final DuelTimer timer;
    private final Path inputs;
    private final List<String> faults = new ArrayList<>();

    DuelTables(DuelTimer timer, Path inputs) {
        this.timer = timer;
        this.inputs = inputs;
    }

    static List<DuelRow> rows(Path tree, Path data) throws IOException {
        List<DuelRow> rows = new ArrayList<>(ReleaseRows.all(data));
        rows.addAll(RivalRows.all(tree, data));
        rows.addAll(IndexRows.all(data));
        rows.addAll(ShapeRows.all(tree, data));
        rows.addAll(VesselRows.all(tree, data));
        rows.addAll(MemoryRows.all());
        return rows;
    }

    /** Returns whether every row ran, with right answers and no loss to the release. */
    boolean print(List<DuelRow> rows) throws Exception {
        Map<String, List<DuelRow>> tables =
                rows.stream().collect(Collectors.groupingBy(DuelRow::table, LinkedHashMap::new, Collectors.toList()));
        for (Map.Entry<String, List<DuelRow>> table : tables.entrySet()) {
            printTable(table.getKey(), table.getValue());
        }
        System.out.println(
                "\nRows that failed or lost over 10% to the release: " + faults.size() + " of " + rows.size());
        faults.forEach(fault -> System.out.println("- " + fault));
        return faults.isEmpty();
    }

    private void printTable(String title, List<DuelRow> rows) throws Exception {
        MarkdownTable table = new MarkdownTable(
                Pattern.compile(""), title, "rival", "ms", "rival, ms", "speed", "middle half", "rounds");
        List<Double> speeds = new ArrayList<>();
        for (DuelRow row : rows) {
            Path input = row.input().in(inputs);
            table.row(row.name(), () -> cells(row, input, speeds));
        }
        if (speeds.size() > 1 && speeds.size() == rows.size() && rows.get(0).isAgainstRelease()) {
            double mean = Math.exp(speeds.stream().mapToDouble(Math::log).sum() / speeds.size());
            table.row("geometric mean", () -> List.of("", "", "", speed(mean) + "×", "", ""));
        }
    }

    private List<String> cells(DuelRow row, Path input, List<Double> speeds) {
        try {
            DuelRounds rounds = timer.time(row, input);
            speeds.add(rounds.speed());
            boolean lost = row.isAgainstRelease() && rounds.isLoss();
            if (lost) {
                faults.add(row.label() + ": " + speed(rounds.speed()) + "×");
            }
            return List.of(
                    row.rivalName(),
                    number(rounds.ourMillis()),
                    number(rounds.rivalMillis()),
                    speed(rounds.speed()) + (lost ? "× LOST" : "×"),
                    speed(rounds.speedAt(0.25)) + "–" + speed(rounds.speedAt(0.75)),
                    String.valueOf(rounds.count()));
        } catch (IOException e) {
            timer.close();
            faults.add(row.label() + ": " + e.getMessage());
            return List.of(row.rivalName(), "", "", "FAILED", "", "");
        }
    }

    private static String speed(double value) {
        return value < 10 ? String.format(Locale.ROOT, "%.2f", value) : number(value);
    }
}
