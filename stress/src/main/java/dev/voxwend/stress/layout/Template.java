package dev.voxwend.stress.layout;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Text with names in braces. It has one more piece of text than names: the text before each name, and the tail. */
record Template(List<String> texts, List<String> names) {
    private static final Pattern NAME = Pattern.compile("\\{([^{}]*)}");

    static Template of(String pattern) {
        return new Template(
                List.of(NAME.split(pattern, -1)),
                NAME.matcher(pattern)
                        .results()
                        .map(name -> name.group(1).strip())
                        .toList());
    }

    /** Appends the text, and leaves each name for the caller to fill in. */
    void write(StringBuilder out, Consumer<String> filler) {
        for (int i = 0; i < names.size(); i++) {
            out.append(texts.get(i));
            filler.accept(names.get(i));
        }
        out.append(texts.get(names.size()));
    }
}
