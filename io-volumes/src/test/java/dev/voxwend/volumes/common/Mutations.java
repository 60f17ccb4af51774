package dev.voxwend.volumes.common;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;

/** Damages files in seeded ways, leaning toward headers and toward the bytes that make extreme counts. */
public final class Mutations {
    private static final byte[] EXTREMES = {0, 1, 0x7F, (byte) 0x80, (byte) 0xFF, '9'};

    /** For a longer run, give -Dvoxwend.mutations. */
    private static final int TRIALS = Integer.getInteger("voxwend.mutations", 300);

    private Mutations() {}

    /** Each damaged file must be read, or refused with its name. */
    public static void assertReadOrRefused(FormatProvider format, List<byte[]> files) {
        Random random = new Random(1);
        int refused = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            byte[] file = files.get(trial % files.size()).clone();
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                int at = random.nextInt(random.nextBoolean() ? file.length : Math.min(file.length, 200));
                file[at] = random.nextBoolean() ? EXTREMES[random.nextInt(EXTREMES.length)] : (byte) random.nextInt();
            }
            try (Source source = Source.of("in", new ByteArrayInputStream(file))) {
                format.read(source, ReadOptions.defaults()).next();
            } catch (FormatException fault) {
                assertThat(fault.source()).isEqualTo("in");
                refused++;
            } catch (IOException | RuntimeException | OutOfMemoryError crash) {
                throw new AssertionError(
                        "trial " + trial + ": " + HexFormat.of().formatHex(file), crash);
            }
        }
        assertThat(refused).as("files refused").isBetween(1, TRIALS - 1);
    }
}
