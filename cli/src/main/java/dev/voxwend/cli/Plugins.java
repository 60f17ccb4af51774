package dev.voxwend.cli;

import com.google.common.collect.ImmutableList;
import dev.voxwend.cli.support.FailureException;
import dev.voxwend.cli.support.Terminal;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Makes the class loader for {@code --plugins}. */
final class Plugins {
    private Plugins() {}

    /** Returns a loader that sees the tool, the jars in each folder, and any jar that is named itself. */
    static URLClassLoader load(List<Path> places, Terminal terminal) throws IOException {
        Set<Path> jars = new TreeSet<>();
        for (Path place : places) {
            List<Path> found = List.of(place);
            if (Files.isDirectory(place)) {
                try (DirectoryStream<Path> files = Files.newDirectoryStream(place, "[!.]*.{jar,JAR}")) {
                    found = ImmutableList.copyOf(files);
                }
            }
            if (found.isEmpty()) {
                terminal.say("warning: " + place + ": this folder holds no jars");
            }
            for (Path jar : found) {
                jars.add(jar.toRealPath());
            }
        }
        List<URL> urls = new ArrayList<>();
        for (Path jar : jars) {
            // A class loader would pass over a damaged jar in silence.
            try {
                new ZipFile(jar.toFile()).close();
            } catch (ZipException e) {
                throw new FailureException(jar + ": this is not a jar: " + e.getMessage(), e);
            }
            urls.add(jar.toUri().toURL());
        }
        return new PluginLoader(urls);
    }
}
