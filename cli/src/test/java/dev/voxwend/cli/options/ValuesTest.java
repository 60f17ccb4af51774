package dev.voxwend.cli.options;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValuesTest {
    @ParameterizedTest
    @CsvSource({"500ms,500", "2s,2000", "1.5m,90000", "1h,3600000", ".5 s,500"})
    void readsTimes(String text, long millis) {
        assertThat(Values.duration(text)).hasMillis(millis);
    }
}
