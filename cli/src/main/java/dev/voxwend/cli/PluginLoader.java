package dev.voxwend.cli;

import com.google.common.io.Resources;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.search.SolverProvider;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;

/**
 * Loads the tool and its plugins. The Unix launchers keep the tool's classes in an archive, so a short run would open the
 * tool's large jar only for its lists of services, and spend a seventh of its time on that. They keep a copy of the lists
 * beside the archive, and this reads them there.
 */
final class PluginLoader extends URLClassLoader {
    static final String FOLDER_PROPERTY = "voxwend.serviceLists";
    private static final String SERVICES = "META-INF/services/";
    private static final List<String> LISTS = List.of(SolverProvider.class.getName(), FormatProvider.class.getName());

    static {
        registerAsParallelCapable();
    }

    PluginLoader(List<URL> jars) {
        super(jars.toArray(new URL[0]), Thread.currentThread().getContextClassLoader());
    }

    /** Copies the tool's lists of services into a folder, and reads them there from now on. */
    static void copyListsTo(Path folder) throws IOException {
        Files.createDirectories(folder);
        for (String list : LISTS) {
            List<String> providers = new ArrayList<>();
            for (URL part : Collections.list(ClassLoader.getSystemResources(SERVICES + list))) {
                providers.addAll(Resources.readLines(part, StandardCharsets.UTF_8));
            }
            Files.write(folder.resolve(list), providers);
        }
        System.setProperty(FOLDER_PROPERTY, folder.toString());
    }

    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        String folder = System.getProperty(FOLDER_PROPERTY);
        File copy = folder != null && name.startsWith(SERVICES)
                ? new File(folder, name.substring(SERVICES.length()))
                : null;
        if (copy == null || !copy.isFile()) {
            return super.getResources(name);
        }
        List<URL> lists = new ArrayList<>(List.of(copy.toURI().toURL()));
        lists.addAll(Collections.list(findResources(name)));
        return Collections.enumeration(lists);
    }
}
