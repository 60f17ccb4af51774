package dev.voxwend.cli.support;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** A file that is written under another name in the same folder, and takes its own only when it is complete. */
final class PendingFile {
    private static final int MOST_LINKS = 40;

    private final Context context;
    private final boolean named;
    private final Path target;
    private final @Nullable Path draft;
    private final OutputStream file;
    private final OutputStream stream;

    /** Begins a file. It is named if the user chose it, and so expects it to be replaced. */
    PendingFile(Context context, Path name, boolean named) throws IOException {
        this.context = context;
        this.named = named;
        if (Files.isDirectory(name)) {
            throw new UsageException(name + ": this is a folder; the output must be a file");
        }
        try {
            target = behindLinks(name);
            // A descriptor, a device or a named pipe must be written to, not replaced.
            if (isDescriptor(target) || (Files.exists(target) && !Files.isRegularFile(target))) {
                draft = null;
                file = openInPlace();
            } else {
                context.files().writes(target);
                draft = target.resolveSibling(".voxwend-"
                        + Long.toHexString(ThreadLocalRandom.current().nextLong()));
                file = openDraft(draft);
            }
        } catch (NoSuchFileException e) {
            throw new UsageException(name + ": cannot write it, because its folder does not exist");
        } catch (AccessDeniedException e) {
            throw new AccessDeniedException(name.toString());
        }
        stream = new OutputGuard(name.toString(), file);
    }

    /** Follows links one at a time, so as to stop at a descriptor and not at the file that the shell opened for it. */
    private static Path behindLinks(Path name) throws IOException {
        Path path = name;
        for (int links = 0; Files.isSymbolicLink(path) && !isDescriptor(path); links++) {
            if (links == MOST_LINKS) {
                throw new UsageException(name + ": this link leads round in a circle");
            }
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        return path;
    }

    private static boolean isDescriptor(Path path) throws IOException {
        String folder = path.toAbsolutePath().resolveSibling("").toRealPath().toString();
        return folder.equals("/dev/fd") || (folder.startsWith("/proc/") && folder.endsWith("/fd"));
    }

    private OutputStream openInPlace() throws IOException {
        // Opening a standard stream again would give it a second position, and the two would overwrite each other.
        if (isDescriptor(target) && (target.endsWith("1") || target.endsWith("2"))) {
            return target.endsWith("1")
                    ? context.terminal().out()
                    : context.terminal().err();
        }
        return Files.newOutputStream(target, StandardOpenOption.APPEND);
    }

    private OutputStream openDraft(Path path) throws IOException {
        boolean replaces = Files.exists(target);
        if (replaces && !Files.isWritable(target)) {
            throw new AccessDeniedException(target.toString());
        }
        OutputStream opened = Files.newOutputStream(path, StandardOpenOption.CREATE_NEW);
        path.toFile().deleteOnExit();
        PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (replaces && old != null) {
            Files.setPosixFilePermissions(path, old.readAttributes().permissions());
        }
        return opened;
    }

    @Nullable
    Path draft() {
        return draft;
    }

    OutputStream stream() {
        return stream;
    }

    void finishWriting() throws IOException {
        stream.flush();
        closeOwn();
    }

    void moveIntoPlace() throws IOException {
        if (draft == null) {
            return;
        }
        if (!named && Files.exists(target) && Files.mismatch(draft, target) >= 0) {
            Path backup = Path.of(target + ".bak");
            for (int number = 2; Files.exists(backup, LinkOption.NOFOLLOW_LINKS); number++) {
                backup = Path.of(target + ".bak" + number);
            }
            Files.move(target, backup);
            context.warn(target + ": the output needs this name too, so the file that had it is now " + backup);
        }
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Does nothing to a file that is already in place. */
    void discard() throws IOException {
        closeOwn();
        if (draft != null) {
            Files.deleteIfExists(draft);
        }
    }

    private void closeOwn() throws IOException {
        if (!file.equals(context.terminal().out())
                && !file.equals(context.terminal().err())) {
            file.close();
        }
    }
}
