package dev.voxwend.viewer;

import com.google.common.escape.Escaper;
import com.google.common.net.PercentEscaper;
import dev.voxwend.internal.text.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Joins the page's sources, three.js and the data into one file. Each module is a data URL in an import map. */
final class HtmlPage {
    private static final String THREE = "three/";
    private static final Map<String, String> LIBRARY = Map.of(
            "three", THREE + "three.module.min.js",
            "three.core.min.js", THREE + "three.core.min.js",
            "three/addons/controls/OrbitControls.js", THREE + "OrbitControls.js");
    private static final List<String> STYLES = List.of("theme.css", "layout.css", "parts.css");
    private static final Pattern SIBLING = Pattern.compile("from ?\"\\./([\\w.-]+)\"");

    /** Escapes only what a data URL or a script element would misread, which takes a fifth less room than base64. */
    private static final Escaper URL = new PercentEscaper(" !\"$&'()*+,-./:;=>?@[\\]^_`{|}~", false);

    private HtmlPage() {}

    static String around(Json data) {
        StringBuilder embedded = new StringBuilder("<!--\nThis page contains three.js, under this licence:\n\n");
        embedded.append(read(THREE + "LICENSE")).append("-->\n<style>\n");
        for (String style : STYLES) {
            embedded.append(read(style));
        }
        Map<String, String> modules = new TreeMap<>();
        collect("main.js", modules);
        for (String name : LIBRARY.keySet()) {
            collect(name, modules);
        }
        Json imports = new Json();
        modules.forEach(imports::put);
        embedded.append("</style>\n<script type=\"importmap\">")
                .append(new Json().put("imports", imports))
                .append("</script>\n<script id=\"data\" type=\"application/json\">")
                .append(data)
                .append("</script>");
        return read("page.html").replace("<!-- embedded -->", embedded);
    }

    /** Adds a module and those beside it that it imports. A data URL has no folder, so those go by bare names. */
    private static void collect(String name, Map<String, String> modules) {
        if (modules.containsKey(name)) {
            return;
        }
        Matcher siblings = SIBLING.matcher(read(LIBRARY.getOrDefault(name, name)));
        modules.put(name, "data:text/javascript," + URL.escape(siblings.replaceAll("from \"$1\"")));
        siblings.reset();
        while (siblings.find()) {
            collect(siblings.group(1), modules);
        }
    }

    private static String read(String resource) {
        try (InputStream bytes = Objects.requireNonNull(HtmlPage.class.getResourceAsStream(resource), resource)) {
            return new String(bytes.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
