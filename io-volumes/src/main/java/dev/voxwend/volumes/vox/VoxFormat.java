package dev.voxwend.volumes.vox;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ProblemWriter;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.internal.io.HeldFeatures;
import dev.voxwend.search.Feature;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** MagicaVoxel's models and scenes. A cell's value is its palette index, or 0 where it is empty. */
public final class VoxFormat implements FormatProvider {
    static final String MAGIC = "VOX ";

    @Override
    public String name() {
        return "vox";
    }

    @Override
    public String description() {
        return "MagicaVoxel models and scenes; a cell's value is its palette index, 0 if empty";
    }

    @Override
    public List<String> extensions() {
        return List.of(".vox");
    }

    @Override
    public boolean recognises(byte[] head) {
        return new String(head, StandardCharsets.ISO_8859_1).startsWith(MAGIC);
    }

    @Override
    public ProblemReader read(Source source, ReadOptions options) throws IOException {
        if (!recognises(source.head())) {
            throw new FormatException(source.name(), "this is not a MagicaVoxel file, which begins with 'VOX '");
        }
        return ProblemReader.of(List.of(VoxReader.read(source, options)));
    }

    @Override
    public Optional<ProblemWriter> problemWriter() {
        return Optional.of(new VoxWriter());
    }

    @Override
    public Set<ReadOptions.Kind> readOptions() {
        return Set.of(ReadOptions.Kind.OPEN_CELLS, ReadOptions.Kind.WEIGHTS, ReadOptions.Kind.CELL_TYPES);
    }

    @Override
    public Set<Feature> features() {
        return HeldFeatures.ofGridAlone();
    }
}
