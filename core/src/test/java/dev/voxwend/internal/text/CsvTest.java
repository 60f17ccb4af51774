package dev.voxwend.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CsvTest {
    @Test
    void csvQuotesTextAndDisarmsFormulas() {
        assertThat(Csv.row("a,b", "say \"x\"", null, -1, "=1+1", "@a\nb"))
                .isEqualTo("\"a,b\",\"say \"\"x\"\"\",,-1,'=1+1,\"'@a\nb\"");
    }
}
