package dev.voxwend.format;

import dev.voxwend.search.Feature;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A named file format, found through {@link java.util.ServiceLoader}. A provider has no state and a cheap public
 * constructor. Register it in {@code META-INF/services}, and in {@code module-info.java} if there is one. Reading is
 * all that it must do.
 */
public interface FormatProvider {
    /** Returns the name that users give to {@code --format}: lower case, without spaces or commas. */
    String name();

    /**
     * Returns other names that {@link Formats#named} takes for this format, such as a problem's number at another judge.
     *
     * @since 1.1
     */
    default List<String> aliases() {
        return List.of();
    }

    /** Returns one line on what the files hold. */
    String description();

    /** Returns the endings of file names that mean this format for an output file, such as {@code .npy}. */
    default List<String> extensions() {
        return List.of();
    }

    /** Returns whether a file that begins with these bytes, {@link Source#HEAD_BYTES} at most, is of this format. */
    boolean recognises(byte[] head);

    /**
     * Returns whether a file that no format recognises may be an untidy or faulty one of this format. Reading it then
     * gives the user an answer or the real fault, while a loose match here can never take another format's file.
     */
    default boolean resembles(byte[] head) {
        return false;
    }

    /**
     * Returns whether a {@linkplain Source#isFolder folder} is of this format, going by the names of its files.
     *
     * @since 1.1
     */
    default boolean recognisesFolder(Source folder) throws IOException {
        return false;
    }

    /**
     * Returns this format's rank when several claim the same input or have the same name: the highest wins, and a tie is
     * an error. General formats have -1, and {@code maze} -2, so that they take no file from a more exact one.
     */
    default int priority() {
        return 0;
    }

    /** Returns the kinds of option that {@link #read} honours. The command line refuses the others for this format. */
    default Set<ReadOptions.Kind> readOptions() {
        return Set.of();
    }

    /**
     * Returns what the {@linkplain #problemWriter writer} can take beyond six unit moves between two cells. The command
     * line gives it no problem that needs anything else, so a feature that is newer than the format is never lost unnoticed.
     */
    default Set<Feature> features() {
        return Set.of();
    }

    /**
     * Begins to read a source, which the caller closes.
     *
     * @throws FormatException if the input is not of this format
     */
    ProblemReader read(Source source, ReadOptions options) throws IOException;

    /** Returns the way to write problems, if there is one. */
    default Optional<ProblemWriter> problemWriter() {
        return Optional.empty();
    }

    /** Returns the way to write answers, if the format has its own. */
    default Optional<AnswerWriter> answerWriter() {
        return Optional.empty();
    }

    /** Returns the way to write a number for each cell, if there is one. */
    default Optional<VolumeWriter> volumeWriter() {
        return Optional.empty();
    }

    /**
     * Returns the way to draw routes, if there is one.
     *
     * @since 2.0
     */
    default Optional<RouteWriter> routeWriter() {
        return Optional.empty();
    }

    /** Returns the rules of the judge that the format belongs to, if any. It must then write problems and answers. */
    default Optional<Judge> judge() {
        return Optional.empty();
    }
}
