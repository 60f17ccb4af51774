package dev.voxwend.minecraft;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.IntBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A litematic and a structure must give the grid that a Sponge schematic of the same blocks gives. */
class SchematicsTest {
    private static final List<String> STATES = List.of("air", "stone", "water", "oak_slab[type=bottom]", "oak_fence");
    private static final CompoundBinaryTag EMPTY = CompoundBinaryTag.empty();

    @TempDir
    Path temp;

    private Grid read(byte[] bytes) throws IOException {
        return Saves.read(Files.write(temp.resolve("nameless"), bytes), ReadOptions.defaults())
                .grid();
    }

    private Grid read(CompoundBinaryTag root) throws IOException {
        return read(Saves.packed(Saves.GZIP, root));
    }

    private static Saves.Blocks noise(int states) {
        return (x, y, z) -> {
            int number = new Random(x * 7919L + y * 104_729L + z * 1_299_709L).nextInt(states);
            return number < STATES.size() ? STATES.get(number) : "stone[n=" + number + "]";
        };
    }

    private static ListBinaryTag palette(List<String> states) {
        return ListBinaryTag.from(states.stream().map(Saves::state).toList());
    }

    private static CompoundBinaryTag xyz(int x, int y, int z) {
        return EMPTY.putInt("x", x).putInt("y", y).putInt("z", z);
    }

    /** Makes a litematic's region of a box of blocks, chosen from its low corner or from its high one. */
    private static CompoundBinaryTag part(Box box, boolean fromHighCorner, Cell origin, Saves.Blocks blocks) {
        List<String> states = new ArrayList<>(List.of("air"));
        List<Integer> numbers = new ArrayList<>();
        for (int y = box.min().y(); y <= box.max().y(); y++) {
            for (int z = box.min().z(); z <= box.max().z(); z++) {
                for (int x = box.min().x(); x <= box.max().x(); x++) {
                    numbers.add(Saves.indexOf(blocks.at(x, y, z), states));
                }
            }
        }
        int bits = Math.max(2, Integer.toBinaryString(states.size() - 1).length());
        BitSet packed = new BitSet();
        for (int bit = 0; bit < bits * numbers.size(); bit++) {
            packed.set(bit, (numbers.get(bit / bits) >> bit % bits & 1) == 1);
        }
        Cell corner = fromHighCorner ? box.max() : box.min();
        int sign = fromHighCorner ? -1 : 1;
        return EMPTY.put("Position", xyz(corner.x() - origin.x(), corner.y() - origin.y(), corner.z() - origin.z()))
                .put("Size", xyz(sign * box.sizeX(), sign * box.sizeY(), sign * box.sizeZ()))
                .put("BlockStatePalette", palette(states))
                .putLongArray("BlockStates", Arrays.copyOf(packed.toLongArray(), (bits * numbers.size() + 63) / 64));
    }

    private static ListBinaryTag ints(int... numbers) {
        return ListBinaryTag.from(
                Arrays.stream(numbers).mapToObj(IntBinaryTag::intBinaryTag).toList());
    }

    private static CompoundBinaryTag structure(int sizeX, int sizeY, int sizeZ, Saves.Blocks blocks) {
        List<String> states = new ArrayList<>();
        List<BinaryTag> listed = new ArrayList<>();
        for (int i = 0; i < sizeX * sizeY * sizeZ; i++) {
            int[] at = {i / sizeY / sizeZ, i / sizeZ % sizeY, i % sizeZ};
            String state = blocks.at(at[0], at[1], at[2]);
            if (!state.equals("air") || i % 2 == 0) {
                listed.add(EMPTY.put("pos", ints(at)).putInt("state", Saves.indexOf(state, states)));
            }
        }
        return EMPTY.put("size", ints(sizeX, sizeY, sizeZ))
                .put("blocks", ListBinaryTag.from(listed))
                .put("palette", palette(states))
                .putInt("DataVersion", 3953);
    }

    /** These palettes take 2, 2, 3, 5 and 7 bits, and the odd widths split numbers between longs. */
    @ParameterizedTest
    @ValueSource(ints = {2, 4, 5, 20, 100})
    void theThreeKindsAgree(int states) throws IOException {
        Saves.Blocks blocks = noise(states);
        Grid expected = read(Saves.schematic(2, 9, 5, 7, blocks));
        assertThat(read(structure(9, 5, 7, blocks))).isEqualTo(expected);
        Cell origin = new Cell(4, -3, 20);
        CompoundBinaryTag regions = EMPTY.put("west", part(Box.sized(4, 5, 7), true, origin, blocks))
                .put("east", part(Box.between(new Cell(4, 0, 0), new Cell(8, 4, 6)), false, origin, blocks));
        assertThat(read(EMPTY.put("Regions", regions))).isEqualTo(expected);
    }

    @Test
    void aLitematicHasAirBetweenItsRegionsAndAirCoversNothing() throws IOException {
        Cell origin = new Cell(0, 0, 0);
        Cell far = new Cell(5, 0, 0);
        CompoundBinaryTag regions = EMPTY.put("a", part(Box.sized(2, 1, 1), false, origin, (x, y, z) -> "stone"))
                .put("b", part(Box.sized(3, 1, 1), false, origin, (x, y, z) -> "air"))
                .put("c", part(Box.between(far, far), true, origin, (x, y, z) -> "stone"));
        assertThat(read(EMPTY.put("Regions", regions)).openBits(0, 0, 0)).isEqualTo(0b011100);
    }

    @Test
    void aStructureWithSeveralPalettesIsReadIfTheirShapesAgree() throws IOException {
        CompoundBinaryTag wreck = structure(1, 1, 1, (x, y, z) -> "oak_planks").remove("palette");
        ListBinaryTag oak = palette(List.of("oak_planks"));
        assertThat(read(wreck.put("palettes", ListBinaryTag.from(List.of(oak, palette(List.of("birch_planks"))))))
                        .countOpen())
                .isZero();
        assertThatThrownBy(() -> read(wreck.put("palettes", ListBinaryTag.from(List.of(oak, palette(List.of("air")))))))
                .hasMessageContaining("where one has oak_planks another has air");
    }

    @Test
    void whatCannotBeReadIsNamed() {
        CompoundBinaryTag hut = structure(2, 2, 2, (x, y, z) -> "stone");
        CompoundBinaryTag part = part(Box.sized(9, 9, 9), false, new Cell(0, 0, 0), noise(5));
        assertRefused(hut.putInt("DataVersion", 1343), "before Minecraft 1.13");
        assertRefused(hut.put("size", ints(2, 1, 2)), "the block at 0,1,0 lies outside its size");
        assertRefused(hut.put("size", ints(60_000, 60_000, 60_000)), "the limit is");
        assertRefused(hut.remove("palette"), "the block at 0,0,0 is not in the palette");
        assertRefused(
                EMPTY.put("Regions", EMPTY.put("hall", part.putLongArray("BlockStates", new long[3]))),
                "in its region 'hall', the blocks do not fit");
        assertRefused(EMPTY.put("Data", EMPTY.putInt("version", 19_133)), "give the folder that it is in");
        assertRefused(EMPTY.putInt("Health", 20), "it holds no blocks");
        assertThatThrownBy(() -> read("\n\0\0\3\16\0format_version\1\0\0\0".getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContaining("Bedrock Edition");
    }

    private void assertRefused(CompoundBinaryTag root, String cause) {
        assertThatThrownBy(() -> read(root)).isInstanceOf(FormatException.class).hasMessageContaining(cause);
    }
}
