package dev.voxwend.volumes.tiff;

import dev.voxwend.format.ReadOptions;
import dev.voxwend.internal.io.CellRule;
import dev.voxwend.internal.io.SampleType;
import dev.voxwend.internal.io.SeekableInput;
import dev.voxwend.internal.io.VolumeBuilder;
import dev.voxwend.volumes.common.Slice;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A TIFF file of one page, as one level of a folder of slices. */
public final class TiffSlice implements Slice {
    private final SeekableInput input;
    private final PageLayout page;
    private final SampleMeaning meaning;

    /** Reads the directory of a file, which must stay open until the samples are taken. */
    public TiffSlice(SeekableInput input) throws IOException {
        List<ImageDirectory> images = ImageDirectory.withoutPreviews(ImageDirectory.readAll(input));
        if (images.size() != 1) {
            throw input.fault("the file has " + images.size() + " pages; a slice has one, so name a stack by itself");
        }
        this.input = input;
        page = new PageLayout(images.get(0), input);
        meaning = SampleMeaning.of(page);
    }

    @Override
    public int width() {
        return page.width;
    }

    @Override
    public int height() {
        return page.height;
    }

    @Override
    public SampleType type() {
        return page.type;
    }

    @Override
    public CellRule rule(ReadOptions options) {
        return meaning.rule(options);
    }

    @Override
    public Optional<?> calibration() {
        return meaning.polynomial().isEmpty() && meaning.noData().isEmpty() ? Optional.empty() : Optional.of(meaning);
    }

    @Override
    public void putInto(VolumeBuilder volume, int z) throws IOException {
        new PageReader(page, new BlockUnpacker(input), TiffReader.levelOf(volume, z)).read(0, meaning.background());
    }
}
