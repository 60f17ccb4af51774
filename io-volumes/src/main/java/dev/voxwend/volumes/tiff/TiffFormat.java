package dev.voxwend.volumes.tiff;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ProblemWriter;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.format.VolumeWriter;
import dev.voxwend.internal.io.HeldFeatures;
import dev.voxwend.internal.io.SingleGridFormat;
import dev.voxwend.search.Feature;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Image stacks in TIFF or BigTIFF, a page for each level. */
public final class TiffFormat implements FormatProvider {
    private static final List<String> MAGIC = List.of("II*\0", "MM\0*", "II+\0", "MM\0+");

    @Override
    public String name() {
        return "tiff";
    }

    @Override
    public String description() {
        return "TIFF stacks of grey levels or labels, a page for each z";
    }

    @Override
    public List<String> extensions() {
        return List.of(".tif", ".tiff");
    }

    @Override
    public boolean recognises(byte[] head) {
        return head.length >= 4 && MAGIC.contains(new String(head, 0, 4, StandardCharsets.ISO_8859_1));
    }

    @Override
    public ProblemReader read(Source source, ReadOptions options) throws IOException {
        if (!recognises(source.head())) {
            throw new FormatException(source.name(), "this is not a TIFF file, which begins with II* or MM\\0*");
        }
        return ProblemReader.of(List.of(TiffReader.read(source, options)));
    }

    @Override
    public Optional<ProblemWriter> problemWriter() {
        return Optional.of(new TiffWriter(TiffWriter.CLASSIC_LIMIT));
    }

    @Override
    public Optional<VolumeWriter> volumeWriter() {
        return Optional.of(new TiffWriter(TiffWriter.CLASSIC_LIMIT));
    }

    @Override
    public Set<ReadOptions.Kind> readOptions() {
        return SingleGridFormat.optionsOfValuesAnd(ReadOptions.Kind.ARRAY);
    }

    @Override
    public Set<Feature> features() {
        return HeldFeatures.ofGridAlone(Feature.WEIGHTS);
    }
}
