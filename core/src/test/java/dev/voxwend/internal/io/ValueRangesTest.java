package dev.voxwend.internal.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ValueRangesTest {
    @Test
    void rangesIncludeTheirEnds() {
        ValueRanges ranges = new ValueRanges("..-2, 0, 3..4, 7..");
        assertThat(IntStream.rangeClosed(-3, 8).filter(ranges::test)).containsExactly(-3, -2, 0, 3, 4, 7, 8);
        assertThat(ranges.test(Double.NaN)).isFalse();
        assertThat(new ValueRanges("0.1").test(0.1f)).isTrue();
        assertThat(new ValueRanges("16777217").test(16777216)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1,", "1...2", "1..2..3", "0-89", "NaN"})
    void refusesMalformedRanges(String text) {
        assertThatThrownBy(() -> new ValueRanges(text)).isInstanceOf(IllegalArgumentException.class);
    }
}
