package dev.voxwend.minecraft;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.Source;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.minecraft.RegionFile.Position;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import net.kyori.adventure.nbt.CompoundBinaryTag;

/** Reads one region file whole, into a built grid. */
final class RegionReader {
    private RegionReader() {}

    static Problem read(Source source, BlockTable table) throws IOException {
        NavigableMap<Integer, ChunkColumn> chunks = new TreeMap<>();
        NavigableMap<Integer, IOException> faults = new TreeMap<>();
        RegionFile file = open(source);
        for (int slot = 0; slot < RegionFile.SLOTS && (faults.isEmpty() || chunks.isEmpty()); slot++) {
            try {
                Optional<CompoundBinaryTag> tags = file.chunk(slot);
                Optional<ChunkColumn> chunk = tags.isEmpty() ? Optional.empty() : ChunkColumn.of(tags.get(), table);
                if (chunk.isPresent()) {
                    chunks.put(slot, chunk.get());
                }
            } catch (IOException fault) {
                faults.put(slot, fault);
            }
        }
        // A file may have been renamed, so its name says where it lies only if no chunk can.
        Position region = chunks.values().stream()
                .findFirst()
                .map(chunk -> Position.ofChunk(chunk.x, chunk.z))
                .or(() -> source.path().flatMap(Position::inNameOf))
                .orElse(new Position(0, 0));
        if (!faults.isEmpty()) {
            throw region.fault(
                    source.name(), faults.firstKey(), faults.firstEntry().getValue());
        }
        if (chunks.isEmpty()) {
            throw new FormatException(source.name(), "the region holds no finished chunk");
        }
        return build(source.name(), region, chunks, table);
    }

    private static RegionFile open(Source source) throws IOException {
        byte[] bytes = source.stream().readNBytes(RegionFile.MOST_SECTORS * RegionFile.SECTOR);
        return new RegionFile(
                (start, length) -> Arrays.copyOfRange(
                        bytes, (int) Math.min(start, bytes.length), (int) Math.min(start + length, bytes.length)),
                source.path().orElse(null));
    }

    private static Problem build(String name, Position region, Map<Integer, ChunkColumn> chunks, BlockTable table)
            throws FormatException {
        Sections height = chunks.values().stream()
                .map(chunk -> chunk.height)
                .reduce(Sections::with)
                .orElseThrow();
        Box bounds = height.across(region, region);
        GridBuilder grid = Grid.builder(bounds).block(bounds);
        BlockCounts counts = new BlockCounts();
        for (Map.Entry<Integer, ChunkColumn> slot : chunks.entrySet()) {
            try {
                slot.getValue().requireAt(region, slot.getKey());
                for (int sectionY = height.bottom(); sectionY <= height.top(); sectionY++) {
                    slot.getValue().fill(grid, sectionY, counts);
                }
            } catch (FormatException fault) {
                throw region.fault(name, slot.getKey(), fault);
            }
        }
        // The problem keeps only these numbers, and lets the chunks go.
        Map<Cell, Integer> firstMade = new HashMap<>();
        chunks.values().forEach(chunk -> firstMade.put(new Cell(chunk.x, 0, chunk.z), chunk.firstMade));
        return Problem.of(grid.build(), table.movement(), List.of())
                .withValueSummary(counts.summary())
                .withMissingCells(cell ->
                        ChunkColumn.whyMissing(cell, Optional.ofNullable(firstMade.get(ChunkColumn.positionOf(cell)))));
    }
}
