package dev.voxwend.cli;

import dev.voxwend.cli.support.ExitStatus;
import dev.voxwend.cli.support.Terminal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPOutputStream;

/** Makes a short run with each kind of option, so that the Unix launchers can record which classes load and archive those. */
public final class Rehearsal {
    private static final String DUNGEONS = "1 2 2\nS.\n#E\n\n1 1 3\nS#E\n\n0 0 0\n";
    private static final String ASTEROIDS = "START 1\nO\n0 0 0\n0 0 0\nEND\n";
    private static final String FLAT_MAP = "type octile\nheight 2\nwidth 2\nmap\n..\n@.\n";
    private static final String RING = "type octile\nheight 9\nwidth 9\nmap\n" + ".........\n".repeat(3)
            + "...@@@...\n".repeat(3) + ".........\n".repeat(3);
    private static final String VESSEL = "type octile\nheight 99\nwidth 20\nmap\n"
            + (".".repeat(14) + "@@@@@@\n").repeat(4) + ("@".repeat(20) + "\n").repeat(95);
    private static final String VOXELS = "voxel 40 40 40\n5 5 5\n";
    private static final String SCENARIO =
            "version 1\nvoxels.3dmap\n0 0 0 9 0 0 9.0 1\n1 0 0 1 9 0 9.0 1\n1 0 0 1 0 9 9.0 1\n";
    private static final List<String> OPTIONS = List.of(
            "--path",
            "--solver bfs --report json --timeout 9m",
            "--solver dfs --report csv",
            "--solver astar --max-cost 9 --max-expanded 99 --slack 0.1",
            "--moves 26 --threads 2",
            "--report map --spacing 1,1,2",
            "--radius 0.1 --centre --report json --path --world",
            "--fewest-turns --within 0.5 --snap 1 --nearest --report points",
            "--any-angle --agent 1,1,1 --report vtk",
            "--walk --jump 1 --link 0,0,0:1,0,0 --report swc",
            "--turn-cost 1 --break 1 --unit-cost --via 0,0,0");

    private Rehearsal() {}

    /** Copies the lists of services into the folder that is named, then makes the runs, and fails if one does. */
    public static void main(String[] arguments) throws IOException {
        PluginLoader.copyListsTo(Path.of(arguments[0]));
        for (String options : OPTIONS) {
            run(DUNGEONS, "solve " + options);
        }
        run(DUNGEONS, "validate");
        run(ASTEROIDS, "solve");
        run(FLAT_MAP, "solve --from 0,0 --to 1,1");
        Path input = Files.writeString(Files.createTempFile("voxwend", null), DUNGEONS);
        Path output = Files.createTempFile("voxwend", null);
        Path scan = Files.createTempFile("voxwend", ".nii.gz");
        try {
            run(RING, "convert -o", scan.toString());
            run("", "skeleton --open 0..0 --prune 0", scan.toString());
            run("", "skeleton --report csv", scan.toString());
            Files.writeString(output, "0,0,0\n8,0,0\n0,8,0\n8,8,0\n");
            run("", "solve --moves 26 --corners cut --landmarks", output.toString(), scan.toString());
            writeGreyScan(scan);
            run("", "skeleton --open 100..", scan.toString());
            run(VESSEL, "convert -o", scan.toString());
            Files.writeString(output, "0,0,0\n8,0,0\n12,2,0\n");
            run("", "solve --moves 26 --corners cut --landmarks", output.toString(), scan.toString());
            run("", "solve", input.toString(), "-o", output.toString());
            Files.writeString(input, VOXELS);
            run(SCENARIO, "solve --map", input.toString());
        } finally {
            Files.delete(input);
            Files.delete(output);
            Files.delete(scan);
        }
    }

    /** Writes a NIfTI file of scaled bytes with one rod, large enough that its work is shared among threads. */
    private static void writeGreyScan(Path file) throws IOException {
        short side = 160;
        ByteBuffer scan = ByteBuffer.allocate(352 + side * side * side).putInt(0, 348);
        scan.putShort(40, (short) 3).putShort(42, side).putShort(44, side).putShort(46, side);
        scan.putShort(70, (short) 2).putShort(72, (short) 8);
        scan.putFloat(80, 0.7f).putFloat(84, 0.7f).putFloat(88, 1);
        scan.putFloat(108, 352).putFloat(112, 2.2f).put(123, (byte) 2).put(344, new byte[] {'n', '+', '1'});
        for (int i = 0; i < 24 * 24 * 99; i++) {
            scan.put(352 + i % 24 + (i / 24 % 24 + i / 576 * side) * side, (byte) (50 + i % 99));
        }
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(scan.array());
        }
    }

    private static void run(String input, String words, String... more) {
        List<String> line = new ArrayList<>(List.of(words.split(" ")));
        line.addAll(List.of(more));
        InputStream in = new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8));
        OutputStream nowhere = OutputStream.nullOutputStream();
        PrintStream err = new PrintStream(nowhere, false, StandardCharsets.UTF_8);
        if (Main.run(new Terminal(in, nowhere, err, System.getenv(), false, false), line.toArray(new String[0]))
                != ExitStatus.OK) {
            throw new IllegalStateException("voxwend " + line + " failed");
        }
    }
}
