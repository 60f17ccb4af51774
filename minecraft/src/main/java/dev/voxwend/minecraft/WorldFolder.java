package dev.voxwend.minecraft;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.Maps;
import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.grid.LazyWorld;
import dev.voxwend.minecraft.RegionFile.Position;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.kyori.adventure.nbt.CompoundBinaryTag;

/**
 * A folder of regions as a lazy world. A chunk is read when a search first comes to it, and no file stays open. A damaged
 * chunk ends that search with an {@link UncheckedIOException}.
 */
final class WorldFolder implements LazyWorld.ChunkLoader {
    /** A search asks for a column one section at a time. Each column takes tens of kilobytes. */
    private static final int COLUMNS_KEPT = 1024;

    private static final int SECTIONS_KEPT = 16_384;

    /** How many chunks are read to learn the world's height, and how many of them from one region. */
    private static final int SAMPLES = 32;

    private static final int SAMPLES_IN_A_REGION = 8;

    private final Map<Position, Path> regions;
    private final BlockTable table;
    private final Sections height;
    private final Cache<Cell, Optional<ChunkColumn>> columns =
            CacheBuilder.newBuilder().maximumSize(COLUMNS_KEPT).build();

    private WorldFolder(Map<Position, Path> regions, BlockTable table) {
        this.regions = regions;
        this.table = table;
        height = heightOf(regions);
    }

    static Problem read(Path world, BlockTable table) throws IOException {
        Map<Position, Path> regions = RegionFolder.regionsOf(world);
        WorldFolder folder = new WorldFolder(regions, table);
        IntSummaryStatistics x = regions.keySet().stream().mapToInt(Position::x).summaryStatistics();
        IntSummaryStatistics z = regions.keySet().stream().mapToInt(Position::z).summaryStatistics();
        Box bounds = folder.height.across(new Position(x.getMin(), z.getMin()), new Position(x.getMax(), z.getMax()));
        LazyWorld lazy =
                LazyWorld.builder(bounds, folder).maxChunks(SECTIONS_KEPT).build();
        return Problem.of(lazy.grid(), table.movement(), List.of())
                .withMissingCells(cell ->
                        ChunkColumn.whyMissing(cell, folder.columnAt(cell).map(column -> column.firstMade)));
    }

    /**
     * A data pack sets a dimension's height, and may be anywhere or gone. But the game saves every section of a chunk,
     * even an empty one, so the chunks that it saved last show the height that holds now.
     */
    private static Sections heightOf(Map<Position, Path> regions) {
        List<Path> newestFirst = new ArrayList<>(regions.values());
        Map<Path, Long> dates = Maps.toMap(newestFirst, file -> file.toFile().lastModified());
        newestFirst.sort(Comparator.<Path, Long>comparing(dates::get).reversed().thenComparing(file -> file));
        Sections height = Sections.OVERWORLD;
        int sampled = 0;
        for (int i = 0; i < newestFirst.size() && sampled < SAMPLES; i++) {
            for (CompoundBinaryTag chunk : newestChunks(newestFirst.get(i))) {
                height = height.with(ChunkColumn.sectionsOf(chunk));
                sampled++;
            }
        }
        return height;
    }

    /** Passes over what is damaged, which matters only to a search that comes to it. */
    private static List<CompoundBinaryTag> newestChunks(Path file) {
        List<CompoundBinaryTag> chunks = new ArrayList<>();
        try (RandomAccessFile open = new RandomAccessFile(file.toFile(), "r")) {
            RegionFile region = RegionFile.onDisk(open, file);
            List<Integer> slots = region.slotsNewestFirst();
            for (int slot : slots.subList(0, Math.min(slots.size(), SAMPLES_IN_A_REGION))) {
                region.soundChunk(slot).ifPresent(chunks::add);
            }
            return chunks;
        } catch (IOException damaged) {
            return chunks;
        }
    }

    @Override
    public void load(GridBuilder cells) {
        Cell corner = cells.bounds().min();
        cells.block(cells.bounds());
        Optional<ChunkColumn> column = columnAt(corner);
        try {
            if (column.isPresent()) {
                column.get().fill(cells, Math.floorDiv(corner.y(), ChunkColumn.SIDE), new BlockCounts());
            }
        } catch (FormatException fault) {
            throw faultAt(ChunkColumn.positionOf(corner), fault);
        }
    }

    private Optional<ChunkColumn> columnAt(Cell block) {
        Cell chunk = ChunkColumn.positionOf(block);
        Optional<ChunkColumn> known = columns.getIfPresent(chunk);
        if (known != null) {
            return known;
        }
        try {
            Optional<ChunkColumn> column = readColumn(chunk);
            columns.put(chunk, column);
            return column;
        } catch (IOException fault) {
            throw faultAt(chunk, fault);
        }
    }

    private UncheckedIOException faultAt(Cell chunk, IOException cause) {
        Position region = Position.ofChunk(chunk.x(), chunk.z());
        return new UncheckedIOException(
                region.fault(String.valueOf(regions.get(region)), RegionFile.slotOf(chunk), cause));
    }

    private Optional<ChunkColumn> readColumn(Cell chunk) throws IOException {
        Position region = Position.ofChunk(chunk.x(), chunk.z());
        Path file = regions.get(region);
        if (file == null) {
            return Optional.empty();
        }
        Optional<CompoundBinaryTag> tags;
        // A channel would fail if the search were cancelled by an interrupt.
        try (RandomAccessFile open = new RandomAccessFile(file.toFile(), "r")) {
            tags = RegionFile.onDisk(open, file).chunk(RegionFile.slotOf(chunk));
        }
        Optional<ChunkColumn> column = tags.isEmpty() ? Optional.empty() : ChunkColumn.of(tags.get(), table);
        if (column.isPresent()) {
            column.get().requireAt(region, RegionFile.slotOf(chunk));
            if (!height.with(column.get().height).equals(height)) {
                throw new FormatException("it reaches " + column.get().height + ", and the world's newest chunks only "
                        + height + "; give its region file");
            }
        }
        return column;
    }
}
