package dev.voxwend.volumes.npz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.io.ByteStreams;
import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.internal.io.VolumeInput;
import dev.voxwend.internal.text.Wording;
import dev.voxwend.volumes.npy.NpyFormat;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Chooses an array by its name or its shape, and hands it to the {@code npy} format. */
final class NpzArchive {
    private static final String ENDING = ".npy";
    private static final Pattern SHAPE = Pattern.compile("['\"]shape['\"]\\s*:\\s*\\(([\\d\\s,L]{0,400})\\)");
    private static final int LONGEST_HEADER = 1 << 17;
    private static final int MOST_LISTED = 12;

    private final String name;
    private final ZipFile zip;

    private NpzArchive(String name, ZipFile zip) {
        this.name = name;
        this.zip = zip;
    }

    static Problem read(String name, Path file, ReadOptions options) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile(), ISO_8859_1)) {
            NpzArchive archive = new NpzArchive(name, zip);
            return archive.readArray(archive.choose(options), options);
        } catch (ZipException | EOFException damage) {
            String detail = damage.getMessage() == null ? "" : ": " + damage.getMessage();
            throw new FormatException(name, "the npz archive is cut off or damaged" + detail);
        }
    }

    private Member choose(ReadOptions options) throws IOException {
        List<Member> members = new ArrayList<>();
        for (ZipEntry entry : entries()) {
            if (entry.getName().endsWith(ENDING)) {
                members.add(new Member(entry, shape(entry)));
            }
        }
        String wanted = options.array().orElse(null);
        List<Member> fitting = members.stream()
                .filter(member -> wanted == null
                        ? members.size() == 1 || member.isGrid()
                        : member.name().equals(wanted)
                                || member.entry().getName().equals(wanted))
                .toList();
        if (fitting.size() == 1) {
            return fitting.get(0);
        }
        String cause = wanted != null
                ? "there is no one array named " + Wording.quote(wanted)
                : fitting.isEmpty()
                        ? "no array has two or three dimensions"
                        : "several arrays could be the grid; choose one with --array";
        String listed =
                members.stream().limit(MOST_LISTED).map(Member::toString).collect(Collectors.joining(", "));
        throw new FormatException(
                name,
                cause + "; the archive holds " + (members.isEmpty() ? "no array" : listed)
                        + (members.size() > MOST_LISTED ? ", ..." : ""));
    }

    private List<? extends ZipEntry> entries() throws ZipException {
        try {
            return Collections.list(zip.entries());
        } catch (IllegalArgumentException badName) {
            throw new ZipException("a name is not UTF-8");
        }
    }

    private List<Double> shape(ZipEntry entry) throws IOException {
        try (InputStream in = zip.getInputStream(entry)) {
            Matcher shape = SHAPE.matcher(new String(in.readNBytes(Source.HEAD_BYTES), ISO_8859_1));
            return Splitter.on(CharMatcher.anyOf(",L").or(CharMatcher.whitespace()))
                    .omitEmptyStrings()
                    .splitToStream(shape.find() ? shape.group(1) : "")
                    .map(Double::valueOf)
                    .toList();
        }
    }

    private Problem readArray(Member member, ReadOptions options) throws IOException {
        ZipEntry entry = member.entry();
        String path = name + "/" + CharMatcher.javaIsoControl().replaceFrom(entry.getName(), '?');
        double cells = member.shape().stream().reduce(1.0, (a, b) -> a * b);
        if ((double) entry.getSize() > LONGEST_HEADER + 2.0 * Double.BYTES * cells) {
            throw new FormatException(path, "the compressed data holds more than the array that its header claims");
        }
        // ZipFile holds an entry neither to its stated size nor to its checksum.
        CheckedInputStream bytes = new CheckedInputStream(
                ByteStreams.limit(zip.getInputStream(entry), Math.max(0, entry.getSize())), new CRC32());
        try (Source array = Source.of(path, VolumeInput.of(path, bytes))) {
            Problem problem = new NpyFormat().read(array, options).next().orElseThrow();
            if (bytes.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException("the checksum of " + Wording.quote(member.name()) + " is wrong");
            }
            return problem;
        }
    }

    private record Member(ZipEntry entry, List<Double> shape) {
        String name() {
            return entry.getName().substring(0, entry.getName().length() - ENDING.length());
        }

        boolean isGrid() {
            return shape.size() >= 2 && shape.stream().filter(side -> side != 1).count() <= 3;
        }

        @Override
        public String toString() {
            return Wording.quote(name()) + " "
                    + shape.stream()
                            .map(side -> Long.toString(side.longValue()))
                            .collect(Collectors.joining(", ", "(", ")"));
        }
    }
}
