package dev.voxwend.volumes.nrrd;

import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemWriter;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.format.VolumeWriter;
import dev.voxwend.internal.io.CellRule;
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

/** Nearly Raw Raster Data, with the header attached or in a file of its own. */
public final class NrrdFormat extends SingleGridFormat {
    static final String MAGIC = "NRRD000";

    /** Makes the provider. */
    public NrrdFormat() {
        super("nrrd", "NRRD volumes, attached or detached, with their spacing and position");
    }

    @Override
    public List<String> extensions() {
        return List.of(".nrrd");
    }

    @Override
    public boolean recognises(byte[] head) {
        return headerText(head).startsWith(MAGIC);
    }

    @Override
    protected Problem readGrid(Source source, ReadOptions options) throws IOException {
        source.requireText();
        VolumeInput input = VolumeInput.of(source);
        NrrdHeader header = new NrrdHeader(input);
        Optional<Placement> placement = header.placement();
        Optional<String> dataFile = header.dataFile();
        Problem problem;
        if (dataFile.isPresent()) {
            try (Source data = NamedFile.open(source, dataFile.get(), options)) {
                problem = readSamples(header, VolumeInput.of(data), CellRule.of(options));
            }
        } else {
            problem = readSamples(header, input, CellRule.of(options));
        }
        return placement.isPresent() ? placement.get().applyTo(problem) : problem;
    }

    private static Problem readSamples(NrrdHeader header, VolumeInput file, CellRule rule) throws IOException {
        SampleArray array = header.array();
        for (long line = header.lineSkip(); line > 0; line--) {
            if (file.line() == null) {
                throw file.truncated("the lines to skip");
            }
        }
        VolumeInput data = file;
        // A data file that is gzip from its first byte has been unpacked on opening.
        if (header.encoding == NrrdHeader.Encoding.GZIP && !(file.isPacked() && file.position() == 0)) {
            data = file.gunzipped().orElseThrow(() -> file.fault("the encoding is gzip, but no gzip data follows"));
        }
        if (header.byteSkip() < 0) {
            data.passAllBut(array.bytes());
        } else {
            data.pass(header.byteSkip(), "what comes before the samples");
        }
        return header.encoding == NrrdHeader.Encoding.TEXT ? array.readText(data, rule) : array.read(data, rule);
    }

    @Override
    public Optional<ProblemWriter> problemWriter() {
        return Optional.of(new NrrdWriter(null, false));
    }

    @Override
    public Optional<VolumeWriter> volumeWriter() {
        return Optional.of(new NrrdWriter(null, false));
    }

    @Override
    public Set<Feature> features() {
        return HeldFeatures.ofGridAlone(Feature.WEIGHTS);
    }
}
