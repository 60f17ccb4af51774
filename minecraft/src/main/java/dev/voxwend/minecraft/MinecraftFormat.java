package dev.voxwend.minecraft;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Minecraft's regions, world folders and schematics. Cells keep the game's coordinates, in which y is up. */
public final class MinecraftFormat implements FormatProvider {
    private static final int COMPOUND_TAG = 10;

    /** Makes the provider. */
    public MinecraftFormat() {}

    @Override
    public String name() {
        return "minecraft";
    }

    @Override
    public String description() {
        return "Minecraft from 1.16 on: a world's folder, .mca, .schem, .litematic or .nbt";
    }

    @Override
    public int priority() {
        return -1;
    }

    @Override
    public boolean recognises(byte[] head) {
        return Schematics.begins(head) || RegionFile.hasTable(head);
    }

    @Override
    public boolean recognisesFolder(Source folder) throws IOException {
        Path path = folder.path().orElseThrow();
        if (!Files.isDirectory(path)) {
            return folder.fileNames().stream().anyMatch(name -> name.endsWith("level.dat") || name.endsWith(".mca"));
        }
        return Files.exists(path.resolve("level.dat")) || RegionFolder.holdsRegions(path);
    }

    @Override
    public ProblemReader read(Source source, ReadOptions options) throws IOException {
        if (options.hasEnds()) {
            throw new FormatException(source.name(), "a kind of block cannot mark an end; give --from and --to");
        }
        return ProblemReader.of(List.of(problem(source, new BlockTable(source.name(), options))));
    }

    private static Problem problem(Source source, BlockTable table) throws IOException {
        if (source.isFolder()) {
            Path folder = source.path().orElseThrow();
            if (!Files.isDirectory(folder)) {
                throw new FormatException(source.name(), "a world is read from a folder; unpack the archive");
            }
            return WorldFolder.read(folder, table);
        }
        byte[] head = source.head();
        if (head.length > 0 && head[0] == COMPOUND_TAG && !RegionFile.hasTable(head)) {
            return Schematics.read(source, table);
        }
        if (head.length < RegionFile.HEADER) {
            throw new FormatException(source.name(), "this is no schematic, and is too short for a region");
        }
        return RegionReader.read(source, table);
    }

    @Override
    public Set<ReadOptions.Kind> readOptions() {
        return Set.of(ReadOptions.Kind.OPEN_CELLS, ReadOptions.Kind.CELL_TYPES);
    }
}
