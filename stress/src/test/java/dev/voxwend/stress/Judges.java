package dev.voxwend.stress;

import dev.voxwend.format.Formats;
import dev.voxwend.format.Source;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Short ways to the built-in judges. */
final class Judges {
    static final Duration AMPLE = Duration.ofMinutes(1);
    private static final Formats FORMATS = Formats.load();

    private Judges() {}

    static Stress stress(String format) {
        return Stress.of(FORMATS.named(format)).shrinkTime(AMPLE);
    }

    static TestFiles files(String format) {
        return TestFiles.of(FORMATS.named(format));
    }

    static List<String> violations(TestFiles rules, String text) throws IOException {
        List<String> found = new ArrayList<>();
        rules.validate(Source.of("in", text), violation -> found.add(violation.getMessage()));
        return found;
    }

    static String failingInput(Stress.Outcome outcome) {
        return new String(outcome.failingInput().orElseThrow(), StandardCharsets.UTF_8);
    }
}
