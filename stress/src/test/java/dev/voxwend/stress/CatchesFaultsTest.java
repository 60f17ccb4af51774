package dev.voxwend.stress;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.stress.run.Execution;
import dev.voxwend.stress.run.Program;
import java.io.IOException;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CatchesFaultsTest {
    /** Each seed takes some seconds. Try more, as with {@code -Dvoxwend.seeds=8}, after changing what is generated. */
    private static final int SEEDS = Integer.getInteger("voxwend.seeds", 1);

    static Stream<Arguments> campaigns() {
        return Stream.of("poj", "hdu", "hdu1253", "hdu2102")
                .flatMap(format -> IntStream.range(0, SEEDS).mapToObj(seed -> Arguments.of(format, seed)));
    }

    /**
     * Uses only the runs that a default test makes however slow the program is. The faulty programs read the right one's
     * files, which are then made once; an output that differs from an accepted one is a catch.
     */
    @ParameterizedTest
    @MethodSource("campaigns")
    void aRightProgramPassesFilesOnWhichEveryFaultShows(String format, int seed) throws IOException {
        Set<Fault> hidden = EnumSet.allOf(Fault.class);
        hidden.removeIf(fault -> !fault.formats().contains(format));
        assertThat(hidden).isNotEmpty();
        Program everyContestant = (input, limit, bytes) -> {
            Execution right = Fault.NONE.contestant(format).run(input, limit, bytes);
            for (Fault fault : EnumSet.copyOf(hidden)) {
                if (!fault.contestant(format).run(input, limit, bytes).equals(right)) {
                    hidden.remove(fault);
                }
            }
            return right;
        };
        Stress stress = Judges.stress(format).seed(seed).runs(40);
        assertThat(stress.testProgram(everyContestant).report())
                .startsWith("Accepted: ")
                .endsWith("Seed: " + seed);
        assertThat(hidden).isEmpty();
    }
}
