package dev.voxwend.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;

/** Builds C++ programs, or skips the test where that cannot be done. */
final class Compiler {
    private Compiler() {}

    static Path compile(String source, Path program) throws IOException, InterruptedException {
        Process compiler;
        try {
            compiler = new ProcessBuilder("g++", "-x", "c++", "-o", program.toString(), "-")
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException e) {
            System.err.println("Skipping tests of real programs: g++ is not installed.");
            return Assumptions.abort("g++ is not installed");
        }
        try (OutputStream in = compiler.getOutputStream()) {
            in.write(source.getBytes(StandardCharsets.UTF_8));
        }
        String messages = new String(compiler.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(compiler.waitFor()).as(messages).isZero();
        return program;
    }
}
