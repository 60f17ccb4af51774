package dev.voxwend.minecraft;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.grid.Cell;
import dev.voxwend.search.Query;
import dev.voxwend.search.Route;
import dev.voxwend.search.Solvers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.kyori.adventure.nbt.StringBinaryTag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Worlds of three chunks in a row, with a floor at y 64, as each release and server saves them. */
class WorldsAsSavedTest {
    private static final Saves.Blocks FLOOR = (x, y, z) -> y % 16 == 0 ? "stone" : "air";
    private static final ReadOptions OPTIONS = ReadOptions.defaults();

    @TempDir
    Path world;

    private Path save(String folder, UnaryOperator<CompoundBinaryTag> change, int... sections) throws IOException {
        CompoundBinaryTag[] chunks = new CompoundBinaryTag[3];
        for (int x = 0; x < chunks.length; x++) {
            chunks[x] = change.apply(Saves.chunk(x, 0, false, FLOOR, sections));
        }
        Path file = Files.createDirectories(world.resolve(folder)).resolve("r.0.0.mca");
        return Files.write(file, Saves.region(Saves.ZLIB, chunks));
    }

    private static Optional<Integer> steps(Problem problem, int y) {
        return Solvers.load()
                .named("auto")
                .create(problem.grid(), Minecraft.mob("player"))
                .solve(Query.between(new Cell(1, y, 1), new Cell(40, y, 1)))
                .route()
                .map(Route::steps);
    }

    private static CompoundBinaryTag withEntries(CompoundBinaryTag chunk, Function<String, BinaryTag> entry) {
        CompoundBinaryTag section = chunk.getList("sections").getCompound(0);
        CompoundBinaryTag states = section.getCompound("block_states");
        List<BinaryTag> palette = new ArrayList<>();
        states.getList("palette").forEach(old -> palette.add(entry.apply(((CompoundBinaryTag) old).getString("Name"))));
        section = section.put("block_states", states.put("palette", ListBinaryTag.from(palette)));
        return chunk.put("sections", ListBinaryTag.from(List.of(section))).putInt("DataVersion", 5023);
    }

    private static UnaryOperator<CompoundBinaryTag> middleUpgraded(String target) {
        return chunk -> chunk.getInt("xPos") != 1
                ? chunk
                : chunk.putString("Status", "minecraft:empty")
                        .put("below_zero_retrogen", CompoundBinaryTag.empty().putString("target_status", target));
    }

    @Test
    void aPaletteOfBareNamesIsRead() throws IOException {
        save("region", chunk -> withEntries(chunk, StringBinaryTag::stringBinaryTag), 4);
        assertThat(steps(Saves.read(world, OPTIONS), 65)).contains(39);
    }

    @Test
    void aPaletteOfWrappedNamesAndStatesKeepsItsProperties() throws IOException {
        CompoundBinaryTag top = CompoundBinaryTag.empty()
                .putString("id", "minecraft:oak_slab")
                .put("properties", CompoundBinaryTag.empty().putString("type", "top"));
        CompoundBinaryTag air = CompoundBinaryTag.empty().putString("", "minecraft:air");
        save("region", chunk -> withEntries(chunk, name -> name.endsWith("air") ? air : top), 4);
        Problem problem = Saves.read(world, OPTIONS);
        assertThat(steps(problem, 65)).contains(39);
        Problem expected = Saves.read(
                Files.write(world.resolve("top.schem"), Saves.schematic(2, 1, 1, 1, (x, y, z) -> "oak_slab[type=top]")),
                OPTIONS);
        assertThat(problem.grid().type(5, 64, 5))
                .isEqualTo(expected.grid().type(0, 0, 0))
                .isNotEqualTo(Minecraft.typeOf("oak_slab[type=bottom]"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"minecraft:spawn", "heightmaps"})
    void anUpgradedChunkHasItsOldBlocksAndNothingBelowZero(String target) throws IOException {
        Path region = save("region", middleUpgraded(target), 4);
        for (Path input : List.of(world, region)) {
            Problem problem = Saves.read(input, OPTIONS);
            assertThat(steps(problem, 65)).contains(39);
            assertThat(problem.grid().isOpen(20, 0, 1)).isTrue();
            assertThat(problem.grid().isOpen(20, -1, 1)).isFalse();
            assertThat(problem.grid().isOpen(4, -1, 1)).isTrue();
            assertThat(problem.whyMissing(new Cell(20, -1, 1)))
                    .contains("under chunk 1,0, which the game has made only from y 0 up");
            assertThat(problem.whyMissing(new Cell(20, 64, 1))).isEmpty();
            assertThat(problem.whyMissing(new Cell(48, 65, 17)).orElseThrow())
                    .startsWith("in chunk 3,1, which is missing");
        }
    }

    @Test
    void aChunkThatWasUnfinishedBeforeItsUpgradeIsStillSo() throws IOException {
        save("region", middleUpgraded("minecraft:carvers"), 4);
        Problem problem = Saves.read(world, OPTIONS);
        assertThat(steps(problem, 65)).isEmpty();
        assertThat(problem.whyMissing(new Cell(20, 65, 1)).orElseThrow()).contains("chunk 1,0", "unfinished");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DIM-1/region",
                "DIM1/region",
                "dimensions/minecraft/overworld/region",
                "dimensions/minecraft/the_nether/region",
                "dimensions/pack/mine/region"
            })
    void aFolderWithOneDimensionIsThatDimension(String regions) throws IOException {
        save(regions, chunk -> chunk, 4);
        Files.write(Files.createDirectories(world.resolve("region")).resolve("r.0.0.mca"), new byte[0]);
        assertThat(steps(Saves.read(world, OPTIONS), 65)).contains(39);
    }

    @Test
    void ofSeveralDimensionsTheOverworldIsTakenOrElseTheUserChooses() throws IOException {
        save("DIM-1/region", chunk -> chunk, 4);
        save("DIM1/region", chunk -> chunk, 4);
        assertThatThrownBy(() -> Saves.read(world, OPTIONS))
                .hasMessageEndingWith(world.resolve("DIM-1") + " or " + world.resolve("DIM1"));
        save("region", chunk -> chunk, 6);
        assertThat(steps(Saves.read(world, OPTIONS), 97)).contains(39);
    }

    @ParameterizedTest
    @CsvSource({"-8, 31", "-127, 126", "0, 23"})
    void aWorldMayHaveAnyHeight(int bottom, int top) throws IOException {
        save("region", chunk -> chunk.putInt("yPos", bottom), bottom, 4, top);
        Problem problem = Saves.read(world, OPTIONS);
        assertThat(problem.grid().bounds().max().y()).isEqualTo(16 * top + 15);
        for (int section : new int[] {bottom, 4, top}) {
            assertThat(steps(problem, 16 * section + 1)).contains(39);
        }
    }

    @Test
    void theChunksSavedLastGiveTheHeight() throws IOException {
        CompoundBinaryTag[] chunks = new CompoundBinaryTag[20];
        for (int x = 0; x < chunks.length; x++) {
            chunks[x] = Saves.chunk(x, 0, false, (a, b, c) -> "stone", x == 19 ? 30 : 4);
        }
        byte[] region = Saves.region(Saves.ZLIB, chunks);
        Path file = Files.write(world.resolve("r.0.0.mca"), region);
        assertThatThrownBy(() -> Saves.read(world, OPTIONS).grid().isOpen(19 * 16, 0, 0))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContaining("chunk 19,0")
                .hasMessageContaining("it reaches from y -64 to 495");

        ByteBuffer.wrap(region).putInt(4096 + 4 * 19, 1_800_000_000);
        Files.write(file, region);
        assertThat(Saves.read(world, OPTIONS).grid().bounds().max().y()).isEqualTo(495);
    }

    @Test
    void aZippedWorldIsToldToBeUnpacked() throws IOException {
        Path archive = world.resolve("backup.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
            for (String name : List.of("Home/level.dat", "Home/region/r.0.0.mca")) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write(new byte[10]);
            }
        }
        assertThatThrownBy(() -> Saves.read(archive, OPTIONS)).hasMessageContaining("unpack the archive");
    }
}
