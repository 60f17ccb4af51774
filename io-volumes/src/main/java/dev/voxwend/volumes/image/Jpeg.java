package dev.voxwend.volumes.image;

import dev.voxwend.format.FormatException;
import java.util.regex.Pattern;

/** Knows JPEG only to refuse it by name: its grey levels depend on the decoder, and so would the routes. */
final class Jpeg {
    private static final Pattern NAME = Pattern.compile("(?is)(.*/)?[^./][^/]*\\.jpe?g");

    private Jpeg() {}

    static boolean isName(String name) {
        return NAME.matcher(name).matches();
    }

    static boolean begins(byte[] head) {
        return head.length > 2 && head[0] == (byte) 0xFF && head[1] == (byte) 0xD8 && head[2] == (byte) 0xFF;
    }

    static FormatException refusal(String source) {
        return new FormatException(source, "JPEG is not read, as its grey levels are inexact; convert it to PNG");
    }
}
