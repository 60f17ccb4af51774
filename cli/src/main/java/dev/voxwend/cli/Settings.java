package dev.voxwend.cli;

import dev.voxwend.cli.options.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Values for options that the command line leaves out: from the environment, or else from the configuration file. */
final class Settings {
    private final Map<String, String> environment;
    private final @Nullable Path file;
    private final Map<String, Setting> inFile;

    /** Reads the file that was named, or else the user's own if there is one. */
    Settings(Map<String, String> environment, Optional<Path> named) throws IOException {
        this.environment = environment;
        this.file = named.isPresent() ? named.get() : configFile();
        this.inFile = file == null ? Map.of() : ConfigFile.read(file);
        for (Setting setting : inFile.values()) {
            requireKnown(setting);
        }
    }

    /** Returns the configuration file, if there is one. */
    Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    /** Gives an option its setting, if it has one. A key that names the command beats one that does not. */
    void fill(String command, Option<?> option) {
        String key = option.name().substring(2);
        List<String> keys = List.of(command + "." + key, key);
        for (String each : keys) {
            String variable =
                    "VOXWEND_" + each.toUpperCase(Locale.ROOT).replace('-', '_').replace('.', '_');
            String value = environment.getOrDefault(variable, "").strip();
            if (!value.isEmpty()) {
                new Setting(key, value, variable, Path.of("")).giveTo(option);
                return;
            }
        }
        for (String each : keys) {
            Setting setting = inFile.get(each);
            if (setting != null) {
                setting.giveTo(option);
                return;
            }
        }
    }

    /** One file serves every command, so a key that names none need only be an option of one of them. */
    private static void requireKnown(Setting setting) {
        int dot = setting.key().indexOf('.');
        String name = "--" + setting.key().substring(dot + 1);
        if (name.equals("--config")) {
            throw setting.fault("a configuration file cannot name another");
        }
        for (String command : Commands.NAMES) {
            if (dot < 0 || command.equals(setting.key().substring(0, dot))) {
                for (Option<?> option : Commands.create(command).declared()) {
                    if (option.name().equals(name)) {
                        return;
                    }
                }
            }
        }
        throw setting.fault(
                "unknown key '" + setting.key()
                        + "'; expected an option's long name, such as solver, or a command's and its option's, such as generate.size");
    }

    private @Nullable Path configFile() {
        String named = environment.getOrDefault("VOXWEND_CONFIG", "").strip();
        if (!named.isEmpty()) {
            return Path.of(named);
        }
        for (String variable : List.of("XDG_CONFIG_HOME", "APPDATA", "HOME")) {
            Path folder = Path.of(environment.getOrDefault(variable, ""));
            // A relative folder would be one under the working folder, which is not trusted to name code.
            if (folder.isAbsolute()) {
                Path own =
                        folder.resolve(variable.equals("HOME") ? ".config" : "").resolve("voxwend/config.properties");
                return Files.exists(own) ? own : null;
            }
        }
        return null;
    }
}
