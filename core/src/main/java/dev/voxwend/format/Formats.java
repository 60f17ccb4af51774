package dev.voxwend.format;

import dev.voxwend.internal.Registry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The file formats that are installed, built-in or not.
 *
 * <pre>{@code
 * try (Source source = Source.open(file)) {
 *     ProblemReader problems = Formats.load().recognise(source).read(source, ReadOptions.defaults());
 * }
 * }</pre>
 */
public final class Formats {
    private final Registry<FormatProvider> registry;

    /** The formats of each priority, the highest first. */
    private final SortedMap<Integer, List<FormatProvider>> ranks = new TreeMap<>(Collections.reverseOrder());

    private Formats(ServiceLoader<FormatProvider> providers) {
        List<FormatProvider> found = new ArrayList<>();
        for (FormatProvider format : providers) {
            found.add(format);
        }
        List<FormatProvider> kept = new ArrayList<>();
        for (FormatProvider format : found) {
            if (!isOutranked(format, found)) {
                kept.add(format);
            }
        }
        registry = new Registry<>("format", kept, FormatProvider::name);
        for (FormatProvider format : registry.all()) {
            List<FormatProvider> rank = ranks.getOrDefault(format.priority(), new ArrayList<>());
            rank.add(format);
            ranks.put(format.priority(), rank);
        }
    }

    private static boolean isOutranked(FormatProvider format, List<FormatProvider> all) {
        for (FormatProvider other : all) {
            if (other.priority() > format.priority() && other.name().equalsIgnoreCase(format.name())) {
                return true;
            }
        }
        return false;
    }

    /**
     * Finds the formats that the thread's context class loader can see.
     *
     * @throws java.util.ServiceConfigurationError if one cannot be loaded, or two have the same name
     */
    public static Formats load() {
        return new Formats(ServiceLoader.load(FormatProvider.class));
    }

    /**
     * Finds the formats that a class loader can see.
     *
     * @throws java.util.ServiceConfigurationError if one cannot be loaded, or two have the same name
     */
    public static Formats load(ClassLoader loader) {
        return new Formats(ServiceLoader.load(FormatProvider.class, loader));
    }

    /** Returns every format, in the order of their names. */
    public List<FormatProvider> all() {
        return registry.all();
    }

    /**
     * Returns the format of this name or alias, in any case.
     *
     * @throws IllegalArgumentException if there is none; the message lists those there are
     */
    public FormatProvider named(String name) {
        FormatProvider aliased = null;
        for (FormatProvider format : all()) {
            if (format.name().equalsIgnoreCase(name)) {
                return format;
            }
            aliased = format.aliases().contains(name.toLowerCase(Locale.ROOT)) ? format : aliased;
        }
        return aliased == null ? registry.named(name) : aliased;
    }

    /**
     * Returns the one format that recognises a source, or else the one that it resembles, and leaves the source unread.
     *
     * @throws FormatException if no format or more than one claims the source, as when it is empty or in UTF-16
     */
    public FormatProvider recognise(Source source) throws IOException {
        if (source.isFolder()) {
            return recogniseFolder(source);
        }
        byte[] head = source.head(this::beginsCases);
        List<FormatProvider> claims = head.length == 0 ? List.of() : claims(head, false);
        if (claims.isEmpty() || claims.get(0).priority() < 0) {
            // A general format, such as rows of numbers, could take a mesh for one of its own.
            ForeignFiles.refuse(source);
        }
        if (claims.isEmpty()) {
            source.requireText();
            claims = claims(head, true);
        }
        if (claims.size() == 1) {
            return claims.get(0);
        }
        if (all().isEmpty()) {
            throw new FormatException(
                    source.name(),
                    "no format is installed; add dev.voxwend:voxwend-io-formats, or voxwend-io-volumes for scans and arrays");
        }
        List<String> names = (claims.isEmpty() ? all() : claims)
                .stream().map(FormatProvider::name).toList();
        throw new FormatException(
                source.name(), 1, 0, "cannot tell the format; name one of " + String.join(", ", names));
    }

    private FormatProvider recogniseFolder(Source folder) throws IOException {
        List<FormatProvider> claims = new ArrayList<>();
        for (List<FormatProvider> rank : ranks.values()) {
            for (FormatProvider format : claims.isEmpty() ? rank : List.<FormatProvider>of()) {
                if (format.recognisesFolder(folder)) {
                    claims.add(format);
                }
            }
        }
        if (claims.isEmpty()) {
            ForeignFiles.refuseFolder(folder);
            throw folder.unclaimedFolder();
        }
        if (claims.size() > 1) {
            List<String> names = claims.stream().map(FormatProvider::name).toList();
            throw new FormatException(folder.name(), "cannot tell the format; name one of " + String.join(", ", names));
        }
        return claims.get(0);
    }

    /** Only a judge's cases are answered one by one, so any other format can wait for the whole head. */
    private boolean beginsCases(byte[] lines) {
        List<FormatProvider> claims = claims(lines, false);
        return claims.size() == 1 && claims.get(0).answerWriter().isPresent();
    }

    /** Returns the claims of the highest priority. Lower ones are not even asked, which keeps a judge's short run short. */
    private List<FormatProvider> claims(byte[] head, boolean loosely) {
        for (List<FormatProvider> rank : ranks.values()) {
            List<FormatProvider> claims = new ArrayList<>();
            for (FormatProvider format : rank) {
                if (loosely ? format.resembles(head) : format.recognises(head)) {
                    claims.add(format);
                }
            }
            if (!claims.isEmpty()) {
                return claims;
            }
        }
        return List.of();
    }
}
