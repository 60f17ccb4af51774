package dev.voxwend.stress.run;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Collects what comes out of a pipe, without ever waiting for it. */
final class Capture {
    private final InputStream pipe;
    private final int capacity;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    Capture(InputStream pipe, int capacity) {
        this.pipe = pipe;
        this.capacity = capacity;
    }

    /** Returns whether there was anything to take. */
    boolean takeAvailable() throws IOException {
        int waiting = pipe.available();
        bytes.write(pipe.readNBytes(waiting));
        return waiting > 0;
    }

    boolean isOverfull() {
        return bytes.size() > capacity;
    }

    void forgetAllButTheEnd() {
        if (isOverfull()) {
            byte[] all = bytes.toByteArray();
            bytes.reset();
            bytes.write(all, all.length - capacity, capacity);
        }
    }

    String text() {
        return bytes.toString(StandardCharsets.UTF_8);
    }
}
