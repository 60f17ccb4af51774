package dev.voxwend.volumes.nifti;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemWriter;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.format.VolumeWriter;
import dev.voxwend.internal.io.HeldFeatures;
import dev.voxwend.internal.io.SingleGridFormat;
import dev.voxwend.internal.io.VolumeInput;
import dev.voxwend.search.Feature;
import dev.voxwend.volumes.common.NamedFile;
import dev.voxwend.volumes.common.Placement;
import dev.voxwend.volumes.common.SampleArray;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Medical images in NIfTI-1 or NIfTI-2. */
public final class NiftiFormat extends SingleGridFormat {
    /** Makes the provider. */
    public NiftiFormat() {
        super("nifti", "NIfTI-1 and NIfTI-2 medical images, with their spacing and position");
    }

    @Override
    public List<String> extensions() {
        return List.of(".nii");
    }

    @Override
    public boolean recognises(byte[] head) {
        return NiftiLayout.of(head).isPresent();
    }

    @Override
    protected Problem readGrid(Source source, ReadOptions options) throws IOException {
        NiftiLayout layout = NiftiLayout.of(source.head())
                .orElseThrow(() -> new FormatException(source.name(), "this is not a whole NIfTI-1 or NIfTI-2 header"));
        VolumeInput input = VolumeInput.of(source);
        NiftiHeader header = new NiftiHeader(layout, input);
        SampleArray array = header.array();
        Placement placement = Placement.of(source.name(), header::geometry);
        if (header.holdsSamples()) {
            input.pass(header.dataOffset() - layout.size, "the header's extension");
            return placement.applyTo(array.read(input, header.rule(options)));
        }
        String image = source.name().replaceFirst(".*[/\\\\]", "").replaceFirst("(?i)(\\.hdr)?(\\.gz)?$", ".img");
        try (Source samples = NamedFile.open(source, image, options)) {
            VolumeInput data = VolumeInput.of(samples);
            data.pass(header.dataOffset(), "what comes before the samples");
            return placement.applyTo(array.read(data, header.rule(options)));
        }
    }

    @Override
    public Optional<ProblemWriter> problemWriter() {
        return Optional.of(new NiftiWriter());
    }

    @Override
    public Optional<VolumeWriter> volumeWriter() {
        return Optional.of(new NiftiWriter());
    }

    @Override
    public Set<Feature> features() {
        return HeldFeatures.ofGridAlone(Feature.WEIGHTS);
    }
}
