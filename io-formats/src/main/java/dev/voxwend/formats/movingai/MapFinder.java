package dev.voxwend.formats.movingai;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.text.Wording;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds and reads the maps that a scenario names. */
final class MapFinder {
    private static final int MOST_KEPT = 16;

    private final Source scenario;
    private final ReadOptions options;
    private final Map<String, LandAndWater> kept = new HashMap<>();

    MapFinder(Source scenario, ReadOptions options) {
        this.scenario = scenario;
        this.options = options;
    }

    /** Returns the map that a line names. Its folder is that of some other machine, so only the file's name counts. */
    LandAndWater find(String path, long line) throws IOException {
        String name = fileName(path);
        LandAndWater map = kept.get(name);
        if (map == null) {
            try (Source source = open("map", name, line)) {
                map = MapReader.read(MovingAiFormat.open(source, options), "a map's 'type octile' or 'voxel X Y Z'");
            }
            if (kept.size() == MOST_KEPT) {
                kept.clear();
            }
            kept.put(name, map);
        }
        return map;
    }

    /** Returns the patches of a changing map, which are found as a map is. */
    List<Grid> findPatches(String path, long line) throws IOException {
        try (Source source = open("patch file", fileName(path), line)) {
            return MapReader.readPatches(MovingAiFormat.open(source, options));
        }
    }

    private static String fileName(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    private Source open(String kind, String name, long line) throws IOException {
        Optional<Path> given = options.map();
        if (given.isPresent() && !kept.isEmpty()) {
            throw fault(line, "the scenario names a second map, " + Wording.quote(name) + ", but --map gives only one");
        }
        if (name.chars().anyMatch(Character::isISOControl)) {
            throw notAName(name, line);
        }
        try {
            return given.isPresent() ? Source.open(given.get(), name) : scenario.beside(name);
        } catch (NoSuchFileException missing) {
            throw fault(
                    line,
                    given.isPresent()
                            ? "cannot find the " + kind + " " + given.get().toAbsolutePath()
                            : "cannot find the " + kind + " " + name + ": " + missing.getReason()
                                    + "; name it with --map");
        } catch (InvalidPathException invalid) {
            throw notAName(name, line);
        }
    }

    private FormatException notAName(String name, long line) {
        return fault(line, "expected the name of a map, found " + Wording.quote(name));
    }

    private FormatException fault(long line, String cause) {
        return new FormatException(scenario.name(), line, 0, cause);
    }
}
