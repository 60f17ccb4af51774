package dev.voxwend.volumes.npz;

import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.internal.io.SingleGridFormat;
import dev.voxwend.internal.io.VolumeInput;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/** A zip archive of NumPy arrays, of which one is read. */
public final class NpzFormat extends SingleGridFormat {
    private static final int FIRST_NAME_LENGTH = 26;
    private static final int FIRST_NAME = 30;

    /** Makes the provider. */
    public NpzFormat() {
        super("npz", "one array of a NumPy .npz archive, as array[z, y, x]");
    }

    @Override
    public boolean recognises(byte[] head) {
        if (head.length < FIRST_NAME || !text(head).startsWith("PK\3\4")) {
            return false;
        }
        int nameLength = ByteBuffer.wrap(head).order(ByteOrder.LITTLE_ENDIAN).getChar(FIRST_NAME_LENGTH);
        return text(head).startsWith(".npy", FIRST_NAME + nameLength - ".npy".length());
    }

    @Override
    protected Problem readGrid(Source source, ReadOptions options) throws IOException {
        Path file = source.path().filter(Files::isRegularFile).orElse(null);
        if (file != null
                && file.getFileSystem().equals(Path.of("").getFileSystem())
                && !VolumeInput.of(source).isPacked()) {
            return NpzArchive.read(source.name(), file, options);
        }
        // An archive's index is at its end, so a pipe must be stored first.
        Path copy = Files.createTempFile("voxwend", null);
        try {
            try (OutputStream out = Files.newOutputStream(copy)) {
                source.stream().transferTo(out);
            }
            return NpzArchive.read(source.name(), copy, options);
        } finally {
            Files.delete(copy);
        }
    }

    @Override
    public Set<ReadOptions.Kind> readOptions() {
        return optionsOfValuesAnd(ReadOptions.Kind.ARRAY);
    }
}
