package dev.voxwend.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.voxwend.cli.options.Option;
import dev.voxwend.cli.testing.Cli;
import dev.voxwend.cli.testing.Npy;
import dev.voxwend.cli.testing.Run;
import dev.voxwend.cli.testing.Samples;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * No option is ignored in silence. Every option of every command has a row in {@code options.txt}, and under each
 * command that takes it, it must change the result or be refused, unless the row says that it is moot there.
 */
class OptionWalkTest {
    /** What a command needs in order to run at all, and to show as much as it can. */
    private static final Map<String, String> BASES = Map.of(
            "solve", "--report json --path",
            "convert", "--to-format nrrd",
            "bench", "--warmup 0s --report csv --solvers astar",
            "prepare", "-o @out.vxi",
            "tortuosity", "--axis x",
            "skeleton", "--prune 0 --report json",
            "generate", "--format poj --size 4,4,4 --cases 2",
            "stress", "--format poj --max-size 3,3,3 --runs 1 --shrink-time 0s");

    private static final Map<String, String> PLAIN_USES =
            Map.of("judge", "@judge.txt", "array", "@room.npy --from 0,0 --to 4,2");

    @TempDir
    static Path folder;

    private static final Map<List<String>, String> OUTCOMES = new HashMap<>();

    @BeforeAll
    static void writeInputs() throws IOException {
        Files.writeString(folder.resolve("judge.txt"), Samples.BEND + Samples.SEALED + "0 0 0\n");
        Files.writeString(folder.resolve("one.txt"), Samples.BEND + "0 0 0\n");
        Files.writeString(folder.resolve("keys.txt"), "S.A.E\n.####\n....a\n");
        Files.write(folder.resolve("room.npy"), Npy.of("3, 5", "00100 00020 00000"));
        Files.write(folder.resolve("costs.npy"), Npy.of("3, 5", "12932 17151 11143"));
        Files.write(folder.resolve("sealed.npy"), Npy.of("3, 5", "00100 00100 00100"));
        Files.write(folder.resolve("step.npy"), Npy.of("3, 1, 5", "01100 00000 00000"));
        Files.write(folder.resolve("pit.npy"), Npy.of("3, 1, 5", "11011 00000 00000"));

        Files.writeString(
                folder.resolve("layout.properties"),
                "case = {rows} {columns}\\n{grid}\nrows = 1..3\ncolumns = 1..3\ncells = .#\n");
        Files.write(folder.resolve("bare.raw"), new byte[15]);
        Files.writeString(folder.resolve("a.3dmap"), Samples.BARE);
        Files.writeString(folder.resolve("b.3dmap"), "voxel 5 4 3\n");
        Files.writeString(folder.resolve("a.3dscen"), "version 1\na.3dmap\n0 0 0 2 0 0 4 1\n0 1 0 2 1 0 2 1\n");
        Files.writeString(folder.resolve("pairs.csv"), "0,0,1,1\n0,0,4,0\n");
        Files.writeString(folder.resolve("points.csv"), "0,0,0\n1,1,0\n4,0,0\n");
        Files.writeString(folder.resolve("json.properties"), "report = json\nopen = 0..1\nseed = 9\n");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("two.npz")))) {
            for (String name : List.of("room.npy", "sealed.npy")) {
                zip.putNextEntry(new ZipEntry(name));
                Files.copy(folder.resolve(name), zip);
            }
        }
        new Cli()
                .line("prepare", folder.resolve("room.npy"), "-o", folder.resolve("room.vxi"))
                .expect(0);
    }

    @Test
    void everyOptionCountsOrIsRefused() throws IOException {
        List<Row> rows = rows();
        List<String> faults = new ArrayList<>();
        for (String command : Commands.NAMES) {
            for (Option<?> option : Commands.create(command).declared()) {
                Row row = rows.stream()
                        .filter(each -> each.serves(command, option.name()))
                        .findFirst()
                        .orElse(null);
                if (row == null && !option.name().isEmpty()) {
                    faults.add(command + " " + option.name() + " has no row in options.txt");
                } else if (row != null) {
                    check(command, BASES.getOrDefault(command, "") + " " + row.use(), row, command, faults);
                    if (command.equals("solve")) {
                        PLAIN_USES.forEach((name, use) -> check(command, use, row, name, faults));
                    }
                }
            }
        }
        assertThat(faults).isEmpty();
    }

    private static void check(String command, String use, Row row, String place, List<String> faults) {
        if (row.mootIn().contains(place) || row.mootIn().contains("all")) {
            return;
        }
        List<String> without = arguments(command, use, row.option().split(" ")[0]);
        List<String> with = new ArrayList<>(without);
        with.addAll(1, List.of(row.option().split(" ")));
        String outcome = outcome(with);
        if (outcome.startsWith("3")
                || (outcome.startsWith("2")
                        && place.equals("solve")
                        && !row.option().startsWith("--format"))) {
            faults.add(with + " fails: " + outcome);
        } else if (!outcome.startsWith("2") && outcome.equals(outcome(without))) {
            faults.add(row.option() + " is ignored in " + place + ": " + String.join(" ", with));
        }
    }

    /** Keeps the words of a use that this command takes, apart from the option under test. */
    private static List<String> arguments(String command, String use, String tested) {
        List<String> kept = new ArrayList<>(List.of(command));
        List<Option<?>> declared = Commands.create(command).declared();
        for (String part : use.strip().split(" +(?=-[-a-z])| +(?=@\\S+\\.(txt|npy|npz|raw|3dscen)\\b)")) {
            String name = part.startsWith("-") ? part.split(" ")[0].replaceAll("^-o$", "--output") : "";
            boolean otherDirection = command.equals("distances") && name.equals("--to");
            if (!part.isEmpty()
                    && !name.equals(tested)
                    && !otherDirection
                    && !(command.equals("stress") && name.isEmpty())
                    && declared.stream().anyMatch(option -> option.name().equals(name))) {
                kept.addAll(List.of(part.split(" ")));
            }
        }
        kept.addAll(command.equals("stress") ? List.of("--", "true") : List.of());
        return kept;
    }

    /** Returns the status and all that was written, without times. Standard error counts only for a failure. */
    private static String outcome(List<String> arguments) {
        return OUTCOMES.computeIfAbsent(arguments, key -> {
            Run run = new Cli()
                    .run(key.stream()
                            .map(word -> word.replace("@", folder + "/"))
                            .toArray());
            String printed = new String(run.bytes(), StandardCharsets.ISO_8859_1);
            return run.status() + " " + (run.status() > 1 ? run.err() : "") + takeOutputs()
                    + (key.get(0).equals("bench") ? printed.replaceAll("\\d+\\.\\d+(E-\\d+)?", "") : printed);
        });
    }

    private static String takeOutputs() {
        StringBuilder written = new StringBuilder();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted().toList()) {
                if (folder.relativize(file).toString().startsWith("out") && Files.isRegularFile(file)) {
                    written.append(file.getFileName()).append(Files.readString(file, StandardCharsets.ISO_8859_1));
                    Files.delete(file);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return written.toString();
    }

    private static List<Row> rows() throws IOException {
        return Resources.readLines(Resources.getResource(OptionWalkTest.class, "options.txt"), StandardCharsets.UTF_8)
                .stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> (line + " | |").split("\\s*\\|\\s*", -1))
                .map(cells -> new Row(
                        cells[0].replaceAll("(^|\\s)--.*", ""),
                        cells[0].replaceAll("^[a-z ]*", ""),
                        cells[1],
                        List.of(cells[2].split(" "))))
                .toList();
    }

    private record Row(String commands, String option, String use, List<String> mootIn) {
        boolean serves(String command, String name) {
            return option.split(" ")[0].equals(name)
                    && (commands.isEmpty() || List.of(commands.split(" ")).contains(command));
        }
    }
}
