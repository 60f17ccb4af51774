package dev.voxwend.cli.engine.report;

import dev.voxwend.cli.support.Output;
import dev.voxwend.cli.support.UsageException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.RouteWriter;
import dev.voxwend.search.Route;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One picture of a grid with all its routes. */
public final class PictureReport implements AnswerReport {
    private final RouteWriter writer;
    private final List<Route> routes = new ArrayList<>();
    private @Nullable Problem shown;

    /** Takes the format's way to draw. */
    public PictureReport(RouteWriter writer) {
        this.writer = writer;
    }

    @Override
    public void write(Answer answer, Output out) {
        if (shown != null && answer.queryNumber() == 1) {
            throw new UsageException("a picture shows one grid; give one file, and choose its case with --case N");
        }
        shown = answer.read()
                .original()
                .picture()
                .map(answer.problem()::withPicture)
                .orElse(answer.problem());
        answer.route().ifPresent(routes::add);
    }

    @Override
    public void finish(Output out) throws IOException {
        if (shown == null) {
            throw new UsageException("there is no query, and so no route to draw");
        }
        writer.write(shown, routes, out.stream());
    }

    @Override
    public boolean showsOnlyRoutes() {
        return true;
    }
}
