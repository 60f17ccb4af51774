package dev.voxwend.volumes.image;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.RouteWriter;
import dev.voxwend.format.Source;
import dev.voxwend.internal.io.SingleGridFormat;
import dev.voxwend.volumes.common.EveryPage;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One picture as a plane, or a folder of them as the levels of a volume. */
public final class ImageFormat extends SingleGridFormat {
    /** Makes the provider. */
    public ImageFormat() {
        super("image", "a picture in PNG, JPEG, GIF, PGM or BMP, or a folder or zip of grey slices");
    }

    @Override
    public boolean recognises(byte[] head) {
        return Picture.codecOf(head).isPresent();
    }

    @Override
    public boolean recognisesFolder(Source folder) throws IOException {
        return folder.fileNames().stream().anyMatch(name -> SliceOrder.isSlice(name) || SliceOrder.isJpeg(name));
    }

    @Override
    protected Problem readGrid(Source source, ReadOptions options) throws IOException {
        if (options.array().isPresent() && !(source.isFolder() && EveryPage.isAskedFor(options))) {
            throw new FormatException(
                    source.name(), "pictures have no arrays to choose from; a folder takes only --array all");
        }
        if (!source.isFolder()) {
            return PictureReader.read(source, options);
        }
        List<String> names = SliceOrder.of(source, options);
        SliceStack stack = new SliceStack(source.name(), names.size(), options);
        for (String name : names) {
            try (Source slice = source.inside(name)) {
                stack.add(slice);
            }
        }
        return names.size() > 1 ? stack.finish() : stack.finish().asPlane();
    }

    @Override
    public Set<ReadOptions.Kind> readOptions() {
        return optionsOfValuesAnd(ReadOptions.Kind.ARRAY);
    }

    @Override
    public Optional<RouteWriter> routeWriter() {
        return Optional.of(RoutePicture::write);
    }
}
