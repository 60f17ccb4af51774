package dev.voxwend.cli.support;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.cli.testing.Cli;
import dev.voxwend.cli.testing.Npy;
import dev.voxwend.cli.testing.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class LostDataTest {
    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void noOutputReplacesItsInputUnderAnyName() throws IOException {
        Path input = file("in.npy", Samples.BEND);
        Path soft = Files.createSymbolicLink(folder.resolve("soft.npy"), Path.of("in.npy"));
        Path hard = Files.createLink(folder.resolve("hard.npy"), input);
        for (Path output : List.of(input, soft, hard, folder.resolve("./in.npy"))) {
            for (String use :
                    List.of("solve -o", "view -o", "bench -o", "validate -o", "distances -o", "components --labels")) {
                String[] words = use.split(" ");
                assertThat(new Cli()
                                .run(words[0], input, words[1], output)
                                .expect(2)
                                .err())
                        .contains("also an input");
            }
        }
        new Cli().run("solve", file("first", Samples.BEND), soft, "-o", input).expect(2);
        assertThat(input).hasContent(Samples.BEND);
        assertThat(folder).isDirectoryNotContaining("glob:**/.voxwend-*");
    }

    @Test
    void noOutputReplacesTheMapOfAScenarioOrAnotherOutput() throws IOException {
        Path map = file("a.3dmap", Samples.BARE);
        Path scenario = file("a.3dscen", "version 1\na.3dmap\n0 0 0 0 1 0 1 1\n");
        new Cli().run("solve", scenario, "-o", map).expect(2);
        new Cli().run("solve", scenario, "--map", map, "-o", map).expect(2);
        assertThat(map).hasContent(Samples.BARE);
        Path both = folder.resolve("both");
        assertThat(new Cli()
                        .run("components", map, "--to-format=npy", "--labels", both, "-o", both)
                        .expect(2)
                        .err())
                .contains("two outputs");
    }

    @Test
    void convertsInPlace() throws IOException {
        Path input = file("in.txt", Samples.BEND);
        new Cli()
                .run("convert", input, "--to-format=poj", "--to=0,1,0", "-o", input)
                .expect(0);
        assertThat(new Cli().run("solve", input).out()).isEqualTo("Escaped in 1 minute(s).\n");
    }

    @Test
    void convertsInPlaceOnlyWhereNothingIsLost() throws IOException {
        Path mask = Files.write(folder.resolve("mask.npy"), Npy.of("2, 2", "01 00"));
        new Cli().line("convert", mask, "-o", mask).expect(0);
        refusedUnharmed(mask, "in place would lose", "convert --radius 0.6", mask, "-o", mask);
        Path grey = Files.write(folder.resolve("grey.npy"), Npy.of("2, 2", "01 23"));
        refusedUnharmed(grey, "its values", "convert --open 0..1", grey, "-o", grey);
        Path cases = file("cases.txt", Samples.BEND + Samples.SEALED);
        refusedUnharmed(cases, "the other cases", "convert --case 1 --to-format poj", cases, "-o", cases);
        Path ends = file("ends", Samples.BEND);
        refusedUnharmed(ends, "no place for", "convert --to-format npy", ends, "-o", ends);
        Path map = file("a.3dmap", Samples.BARE);
        Path scenario = file("a.3dscen", "version 1\na.3dmap\n0 0 0 0 1 0 1 1\n");
        refusedUnharmed(map, "also an input", "convert", scenario, "-o", map);
    }

    @Test
    void noOutputReplacesASliceARegionAnIndexOrTheConfiguration() throws IOException {
        Path slices = Files.createDirectories(folder.resolve("slices"));
        Path map = file("a.3dmap", "voxel 3 2 1\n");
        Path slice = slices.resolve("1.tif");
        new Cli().line("convert", map, "-o", slice).expect(0);
        Files.copy(slice, slices.resolve("2.tif"));
        refusedUnharmed(slice, "also an input", "convert", slices, "-o", slice);

        Path index = folder.resolve("index");
        new Cli().line("prepare", map, "-o", index).expect(0);
        refusedUnharmed(index, "also an input", "solve --from 0,0 --to 1,1", map, "--index", index, "-o", index);
        Path config = file("config", "path = true\n");
        refusedUnharmed(config, "also an input", "info", map, "--config", config, "-o", config);

        Path world = Files.createDirectories(folder.resolve("world/region")).getParent();
        Path region = Files.write(world.resolve("region/r.0.0.mca"), new byte[8192]);
        Path level = file("world/level.dat", "kept");
        Path link = Files.createSymbolicLink(folder.resolve("link"), region);
        refusedUnharmed(region, "also an input", "info", world, "-o", link);
        refusedUnharmed(level, "also an input", "info", world, "-o", level);
        new Cli().line("info", world, "-o", file("world/notes.txt", "old")).expect(0);
    }

    private static void refusedUnharmed(Path input, String cause, String use, Object... more) throws IOException {
        byte[] before = Files.readAllBytes(input);
        assertThat(new Cli().line(use, more).expect(2).err()).contains(cause);
        assertThat(input).hasBinaryContent(before);
    }

    @Test
    void keepsADifferentMapThatWasNotNamed() throws IOException {
        Object[] convert = {"convert", file("in.txt", Samples.BEND), "--moves=26", "-o", folder.resolve("arena.scen")};
        file("arena.map", "mine");
        file("arena.map.bak", "older");
        assertThat(new Cli().run(convert).expect(0).err()).contains("arena.map.bak2");
        assertThat(folder.resolve("arena.map.bak")).hasContent("older");
        assertThat(folder.resolve("arena.map.bak2")).hasContent("mine");
        assertThat(new Cli().run(convert).expect(0).err()).doesNotContain(".bak");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theNameOfStandardOutputIsStandardOutput() {
        assertThat(new Cli()
                        .stdin(Samples.BEND)
                        .run("solve", "-o", "/dev/stdout")
                        .expect(0)
                        .out())
                .isEqualTo(Samples.BEND_ANSWER);
    }
}
