package dev.voxwend.volumes.raw;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.grid.Box;
import dev.voxwend.internal.io.CellRule;
import dev.voxwend.internal.io.SampleType;
import dev.voxwend.internal.io.SingleGridFormat;
import dev.voxwend.internal.io.VolumeInput;
import dev.voxwend.internal.text.Wording;
import dev.voxwend.volumes.common.SampleArray;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.Locale;
import java.util.Set;

/** Bare samples. Nothing in such a file tells its type or size, so the user does, and it is never recognised. */
public final class RawFormat extends SingleGridFormat {
    /** Makes the provider. */
    public RawFormat() {
        super("raw", "bare samples with x fastest, of a type and size that you give");
    }

    @Override
    public boolean recognises(byte[] head) {
        return false;
    }

    @Override
    protected Problem readGrid(Source source, ReadOptions options) throws IOException {
        if (options.rawType().isEmpty() || options.rawSize().isEmpty()) {
            throw new FormatException(source.name(), "bare samples need --raw TYPE and --size X,Y,Z");
        }
        String typeName = options.rawType().get();
        Box size = options.rawSize().get();
        SampleArray array = new SampleArray(
                source.name(),
                new long[] {size.sizeX(), size.sizeY(), size.sizeZ()},
                sampleType(source, typeName),
                typeName.startsWith(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        VolumeInput input = VolumeInput.of(source);
        Problem problem = array.readSamples(input, CellRule.of(options));
        if (input.peek() >= 0) {
            throw input.fault("the file holds more than the " + array.bytes() + " bytes of " + array
                    + "; check the type and the size");
        }
        return problem;
    }

    private static SampleType sampleType(Source source, String name) throws FormatException {
        String bare = name.replaceFirst("^[<>|=]", "").toLowerCase(Locale.ROOT);
        for (SampleType type : SampleType.values()) {
            if (bare.equals(type.numpyName()) || bare.equals(String.valueOf(type.kind()) + type.bytes())) {
                return type;
            }
        }
        if (bare.equals("bool") || bare.equals("b1")) {
            return SampleType.UINT8;
        }
        throw new FormatException(
                source.name(),
                "the type " + Wording.quote(name)
                        + " is not known; expected a NumPy type with its size, such as uint8, int16, float32 or >f4");
    }

    @Override
    public Set<ReadOptions.Kind> readOptions() {
        return optionsOfValuesAnd(ReadOptions.Kind.RAW_SAMPLES);
    }
}
