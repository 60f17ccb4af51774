package dev.voxwend.volumes.npy;

import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ProblemWriter;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.format.VolumeWriter;
import dev.voxwend.internal.io.HeldFeatures;
import dev.voxwend.search.Feature;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Arrays as {@code numpy.save} writes them. */
public final class NpyFormat implements FormatProvider {
    static final String MAGIC = "\223NUMPY";

    @Override
    public String name() {
        return "npy";
    }

    @Override
    public String description() {
        return "NumPy arrays of two or three dimensions, as array[z, y, x]";
    }

    @Override
    public List<String> extensions() {
        return List.of(".npy");
    }

    @Override
    public boolean recognises(byte[] head) {
        return new String(head, StandardCharsets.ISO_8859_1).startsWith(MAGIC);
    }

    @Override
    public ProblemReader read(Source source, ReadOptions options) throws IOException {
        return ProblemReader.of(List.of(NpyReader.read(source, options)));
    }

    @Override
    public Optional<ProblemWriter> problemWriter() {
        return Optional.of(new NpyWriter(false));
    }

    @Override
    public Optional<VolumeWriter> volumeWriter() {
        return Optional.of(new NpyWriter(false));
    }

    @Override
    public Set<ReadOptions.Kind> readOptions() {
        return Set.of(ReadOptions.Kind.OPEN_CELLS, ReadOptions.Kind.WEIGHTS, ReadOptions.Kind.CELL_TYPES);
    }

    @Override
    public Set<Feature> features() {
        return HeldFeatures.ofGridAlone(Feature.WEIGHTS);
    }
}
