package dev.voxwend.cli.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The files that one run reads and writes. It refuses an output that is also an input or another output, under whatever
 * name or link, and whichever of the two is noted first.
 */
public final class FilesInUse {
    private final Set<Path> inputs = new LinkedHashSet<>();
    private final List<Path> outputs = new ArrayList<>();
    private final Map<Path, Predicate<String>> folders = new LinkedHashMap<>();
    private @Nullable Path replaceable;

    /** Lets an output replace this one input. The caller must make sure that nothing is lost. */
    public void allowReplacing(Path input) {
        replaceable = input;
        inputs.remove(input);
    }

    /** Notes that the files of these names, at any depth in a folder, may be read at any time. */
    void readsWithin(Path folder, Predicate<String> names) throws IOException {
        folders.put(folder, names);
        for (Path output : outputs) {
            requireOutside(output);
        }
    }

    /** Notes a file that is read. */
    public void reads(Path input) throws IOException {
        if (!input.equals(replaceable) && inputs.add(input)) {
            for (Path output : outputs) {
                requireApart(input, output);
            }
        }
    }

    /** Notes a file that is to be replaced, given by a path with no symbolic link at its end. */
    void writes(Path output) throws IOException {
        requireNoInput(output);
        for (Path other : outputs) {
            if (isSame(other, output)) {
                throw new UsageException(output + ": two outputs would go to this file; name different places");
            }
        }
        outputs.add(output);
    }

    /** Refuses an output that would replace any of the inputs that are known so far. */
    public void requireNoInput(Path output) throws IOException {
        for (Path input : Files.exists(output) ? inputs : Set.<Path>of()) {
            requireApart(input, output);
        }
        requireOutside(output);
    }

    private void requireOutside(Path output) throws IOException {
        if (!Files.exists(output)) {
            return;
        }
        for (Map.Entry<Path, Predicate<String>> folder : folders.entrySet()) {
            // The way to the file may lead through a link, either into the folder or out of it.
            boolean inside = output.toRealPath().startsWith(folder.getKey().toRealPath())
                    || output.toAbsolutePath()
                            .normalize()
                            .startsWith(folder.getKey().toAbsolutePath().normalize());
            if (inside && folder.getValue().test(String.valueOf(output.getFileName()))) {
                throw new UsageException(output + ": this is also an input, as part of " + folder.getKey()
                        + ", which the output would damage; name another file");
            }
        }
    }

    private static void requireApart(Path input, Path output) throws IOException {
        if (Files.isRegularFile(input) && isSame(input, output)) {
            String alias = input.equals(output) ? "" : " (" + input + ")";
            throw new UsageException(
                    output + ": this is also an input" + alias + ", which the output would replace; name another file");
        }
    }

    /** Returns whether two paths lead to one file, or would once it is made. Their folders must exist. */
    private static boolean isSame(Path a, Path b) throws IOException {
        return (Files.exists(a) && Files.exists(b))
                ? Files.isSameFile(a, b)
                : (a.getFileName().equals(b.getFileName()) && Files.isSameFile(folderOf(a), folderOf(b)));
    }

    private static Path folderOf(Path file) {
        return file.toAbsolutePath().resolveSibling("");
    }
}
