package dev.voxwend.viewer;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.BitSet;
import java.util.List;
import java.util.zip.InflaterInputStream;

/** Reads a page's data as its script would. */
final class EmbeddedData {
    private EmbeddedData() {}

    static JsonNode of(String page) throws IOException {
        int from = page.indexOf('{', page.indexOf("<script id=\"data\""));
        return new ObjectMapper().readTree(page.substring(from, page.indexOf("</script>", from)));
    }

    static byte[] bytes(JsonNode packed) throws IOException {
        return new InflaterInputStream(
                        new ByteArrayInputStream(Base64.getDecoder().decode(packed.asText())))
                .readAllBytes();
    }

    static BitSet bits(JsonNode packed) throws IOException {
        return BitSet.valueOf(bytes(packed));
    }

    static List<Integer> ints(JsonNode packed, int lag) throws IOException {
        List<Integer> numbers = new ArrayList<>();
        long value = 0;
        long place = 1;
        for (byte next : bytes(packed)) {
            value += (next & 127) * place;
            place *= 128;
            if (next >= 0) {
                int base = numbers.size() < lag ? 0 : numbers.get(numbers.size() - lag);
                numbers.add((int) (base + (value % 2 == 0 ? value / 2 : -(value + 1) / 2)));
                value = 0;
                place = 1;
            }
        }
        return numbers;
    }
}
