package dev.voxwend.volumes.common;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.internal.text.Wording;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.regex.Pattern;

/** Opens the file that a header names. Only a regular file will do, since a device or a pipe may never end. */
public final class NamedFile {
    private NamedFile() {}

    /** Opens a file by its path from the header's folder. The caller closes it. */
    public static Source open(Source header, String path, ReadOptions options) throws IOException {
        String lastName = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        String names = "the header names " + Wording.quote(lastName);
        try {
            return header.beside(path);
        } catch (InvalidPathException invalid) {
            throw new FormatException(header.name(), names + ", which cannot be a file's name");
        } catch (NoSuchFileException missing) {
            if (lastName.equals(path) || lastName.isEmpty()) {
                throw new FormatException(
                        header.name(), names + ", which is missing or not a regular file; " + missing.getReason());
            }
        }
        // Headers often keep an absolute path from the machine that wrote them. A relative one would have moved along.
        if (!path.matches("(?s)([/\\\\~]|[A-Za-z]:|\\w+://).*")
                && !path.matches("\\.[/\\\\]" + Pattern.quote(lastName))) {
            throw new FormatException(
                    header.name(),
                    "the header names " + Wording.quote(path) + ", which is missing or not a regular file");
        }
        Source moved = open(header, lastName, options);
        if (!path.equals("./" + lastName)) {
            options.warn(header.name() + ": " + names + " in a folder where it is not; read " + moved.name());
        }
        return moved;
    }
}
