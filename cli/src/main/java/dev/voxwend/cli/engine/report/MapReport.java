package dev.voxwend.cli.engine.report;

import com.google.common.primitives.Ints;
import dev.voxwend.cli.support.Output;
import dev.voxwend.cli.support.Terminal;
import dev.voxwend.viewer.Scene;
import dev.voxwend.viewer.TextMap;
import java.io.IOException;
import java.util.Map;

/** The report of {@code solve --report map}: each answer in words, and then its route drawn in text. */
public final class MapReport implements AnswerReport {
    private final int width;
    private final boolean colourOnScreen;
    private boolean first = true;

    /** Draws as wide as the screen is, unless the environment's {@code COLUMNS} says otherwise. */
    public MapReport(Terminal terminal, int screenWidth) {
        Map<String, String> environment = terminal.environment();
        Integer columns = Ints.tryParse(environment.getOrDefault("COLUMNS", "").strip());
        width = columns != null ? columns : screenWidth;
        colourOnScreen = terminal.outIsScreen()
                && environment.getOrDefault("NO_COLOR", "").isEmpty()
                && !"dumb".equals(environment.get("TERM"));
    }

    @Override
    public void write(Answer answer, Output out) throws IOException {
        String query = answer.problem().queries().size() > 1 ? ", query " + answer.queryNumber() : "";
        out.println((first ? "" : "\n") + "Case " + answer.caseNumber() + query + ": " + Sentences.describe(answer));
        first = false;
        Scene scene = Scenes.of(answer.read(), answer.problem());
        TextMap map = new TextMap(width, colourOnScreen && out.fileName().isEmpty());
        out.print(map.draw(scene, answer.query(), answer.route().orElse(null)));
    }
}
