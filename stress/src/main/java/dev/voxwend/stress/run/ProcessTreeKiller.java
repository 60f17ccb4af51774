package dev.voxwend.stress.run;

import com.google.common.primitives.Bytes;
import com.google.common.primitives.Longs;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Kills a program with everything it started. A process whose parent has ended no longer shows up as a descendant, so
 * it is found in two other ways: the descendants are noted while the program runs, and on Linux every new process is
 * checked for an environment variable that only the program and its offspring have.
 */
final class ProcessTreeKiller {
    private static final File PROCESSES = new File("/proc");
    private static final int MOST_ROUNDS = 100;

    private final byte[] mark;
    private final Set<Long> strangers = processIds();
    private final Set<ProcessHandle> noted = new LinkedHashSet<>();

    /** Marks the environment that the program will be started in. */
    ProcessTreeKiller(Map<String, String> environment) {
        String variable =
                "VOXWEND_STRESS_" + Long.toHexString(ThreadLocalRandom.current().nextLong());
        environment.put(variable, "1");
        mark = variable.getBytes(StandardCharsets.US_ASCII);
    }

    void note(ProcessHandle program) {
        noted.removeIf(child -> !child.isAlive());
        program.descendants().forEach(noted::add);
    }

    void kill(ProcessHandle program) {
        if (program.isAlive()) {
            note(program);
            program.destroyForcibly();
        }
        noted.forEach(ProcessHandle::destroyForcibly);
        noted.clear();
        // One may fork as it is being killed, so look again until none is left.
        for (int round = 0; round < MOST_ROUNDS && killMarked(); round++) {
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(2));
        }
    }

    /** Looks only at processes that are new since the last look. */
    private boolean killMarked() {
        Set<Long> present = processIds();
        strangers.retainAll(present);
        present.removeAll(strangers);
        boolean found = false;
        for (long id : present) {
            if (isMarked(id)) {
                ProcessHandle.of(id).ifPresent(ProcessHandle::destroyForcibly);
                found = true;
            }
        }
        return found;
    }

    private boolean isMarked(long id) {
        try {
            byte[] environment = Files.readAllBytes(Path.of("/proc/" + id + "/environ"));
            if (environment.length == 0) {
                // For a moment during exec it reads as empty.
                Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(2));
                environment = Files.readAllBytes(Path.of("/proc/" + id + "/environ"));
            }
            if (Bytes.indexOf(environment, mark) >= 0) {
                return true;
            }
        } catch (IOException goneOrAnotherUsers) {
            // Either way it is not ours to kill.
        }
        strangers.add(id);
        return false;
    }

    private static Set<Long> processIds() {
        Set<Long> ids = new HashSet<>();
        String[] names = PROCESSES.list();
        for (String name : names == null ? new String[0] : names) {
            Long id = Longs.tryParse(name);
            if (id != null) {
                ids.add(id);
            }
        }
        return ids;
    }
}
