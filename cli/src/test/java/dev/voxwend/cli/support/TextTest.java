package dev.voxwend.cli.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.voxwend.internal.text.Json;
import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TextTest {
    @Test
    void jsonKeepsAnyText() throws IOException {
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            String text =
                    new String(random.ints(20, 0, i % 2 == 0 ? 128 : 0x20000).toArray(), 0, 20);
            String json = new Json().put("text", text).toString();
            assertThat(json).doesNotContain("<", "\n");
            assertThat(new ObjectMapper().readTree(json).get("text").asText()).isEqualTo(text);
        }
    }
}
