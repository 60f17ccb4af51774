package dev.voxwend.cli;

import dev.voxwend.cli.options.Option;
import dev.voxwend.cli.support.UsageException;
import java.io.File;
import java.nio.file.Path;

/**
 * A value for an option.
 *
 * @param key the option's long name without its dashes, perhaps after its command's, as in {@code generate.size}
 * @param origin where the value was given, for messages
 * @param folder what a relative path in the value is relative to
 */
record Setting(String key, String value, String origin, Path folder) {
    /** Gives the option this value, or these if it may be repeated. */
    void giveTo(Option<?> option) {
        boolean isPath = option.kind() == Path.class;
        String[] values =
                option.isRepeated() ? value.split(isPath ? File.pathSeparator : ";", -1) : new String[] {value};
        try {
            for (String each : values) {
                if (!each.isBlank()) {
                    option.give(isPath ? path(each.strip()) : each.strip(), false);
                }
            }
        } catch (IllegalArgumentException | UsageException e) {
            throw fault(key + ": " + e.getMessage());
        }
    }

    /** Returns an error that says where the setting was given. */
    UsageException fault(String message) {
        return new UsageException(origin + ": " + message);
    }

    private String path(String name) {
        if (name.startsWith("~/")) {
            return Path.of(System.getProperty("user.home"), name.substring(2)).toString();
        }
        return name.equals("-") ? name : folder.resolve(name).toString();
    }
}
