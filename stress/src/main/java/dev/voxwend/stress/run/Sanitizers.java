package dev.voxwend.stress.run;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/** Advice for a compiled program that has passed: it may have overrun an array, and been lucky. */
public final class Sanitizers {
    // How programs begin on Linux, macOS and Windows.
    private static final List<String> MAGIC = List.of("\177ELF", "\317\372\355\376", "MZ");
    private static final int BYTES_READ = 8 << 20;

    private Sanitizers() {}

    /** Returns nothing for a script, an interpreter with its arguments, or a build that has the sanitizers. */
    public static Optional<String> hintFor(List<String> command) {
        try (InputStream file = new FileInputStream(command.get(0))) {
            String bytes = new String(file.readNBytes(BYTES_READ), StandardCharsets.ISO_8859_1);
            return Optional.of("An overflow can pass unseen. To catch one, compile C or C++ with"
                            + " -g -fsanitize=address,undefined -fno-sanitize-recover=all and test again.")
                    .filter(hint -> command.size() == 1
                            && MAGIC.stream().anyMatch(bytes::startsWith)
                            && !bytes.contains("__asan_init"));
        } catch (IOException notAFileHere) {
            return Optional.empty();
        }
    }
}
