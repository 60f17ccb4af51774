package dev.voxwend.minecraft;

import dev.voxwend.format.FormatException;
import dev.voxwend.minecraft.RegionFile.Position;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Finds the region files of a save, in the layouts that the game and its servers use. */
final class RegionFolder {
    /** The folder itself, a world's Overworld from 26.1 on, and a dimension's or an older world's own regions. */
    private static final List<String> OWN = List.of("", "dimensions/minecraft/overworld/region", "region");

    private RegionFolder() {}

    static boolean holdsRegions(Path world) throws IOException {
        return !dimensionsIn(world).isEmpty();
    }

    /**
     * Returns the region files of the one dimension that a folder stands for.
     *
     * @throws FormatException if it holds none, or several and no Overworld
     */
    static Map<Position, Path> regionsOf(Path world) throws IOException {
        List<Path> dimensions = dimensionsIn(world);
        if (dimensions.isEmpty()) {
            throw new FormatException(
                    world.toString(), "there is no region/r.X.Z.mca here; only worlds of the Java Edition can be read");
        }
        if (dimensions.size() > 1) {
            throw new FormatException(
                    world.toString(),
                    "this world has no Overworld; give the folder of one dimension: "
                            + dimensions.stream()
                                    .map(regions -> String.valueOf(regions.getParent()))
                                    .sorted()
                                    .collect(Collectors.joining(" or ")));
        }
        return regionsIn(dimensions.get(0));
    }

    /** Bukkit's servers give each dimension a world of its own, in which it keeps its place: world_nether/DIM-1. */
    private static List<Path> dimensionsIn(Path world) throws IOException {
        for (String own : OWN) {
            if (!regionsIn(world.resolve(own)).isEmpty()) {
                return List.of(world.resolve(own));
            }
        }
        List<Path> others = entries(world, "DIM*");
        for (Path namespace : entries(world.resolve("dimensions"), "*")) {
            others.addAll(entries(namespace, "*"));
        }
        List<Path> found = new ArrayList<>();
        for (Path dimension : others) {
            if (!regionsIn(dimension.resolve("region")).isEmpty()) {
                found.add(dimension.resolve("region"));
            }
        }
        return found;
    }

    /** The game leaves empty files about, which are passed over. */
    private static Map<Position, Path> regionsIn(Path folder) throws IOException {
        Map<Position, Path> regions = new HashMap<>();
        for (Path file : entries(folder, "r.*.mca")) {
            if (Files.isRegularFile(file) && Files.size(file) > 0) {
                Position.inNameOf(file).ifPresent(position -> regions.put(position, file));
            }
        }
        return regions;
    }

    private static List<Path> entries(Path folder, String glob) throws IOException {
        List<Path> entries = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder, glob)) {
                stream.forEach(entries::add);
            }
        }
        return entries;
    }
}
