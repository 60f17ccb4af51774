package dev.voxwend.cli.command;

import dev.voxwend.cli.engine.report.Sentences;
import dev.voxwend.cli.options.Option;
import dev.voxwend.cli.options.OutputOption;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.ExitStatus;
import dev.voxwend.cli.support.Output;
import dev.voxwend.cli.support.ResultTable;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.search.Feature;
import dev.voxwend.search.SolverProvider;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;

/** Shows the installed solvers and formats. */
@Command(
        name = "list",
        description = "Show the solvers and formats, with what each supports.",
        footer = {"  voxwend list", "  voxwend list --plugins my-jars --report json"})
public final class ListCommand extends BaseCommand {
    private final Option<ResultTable.Style> style =
            choice("--report", "NAME", ResultTable.Style.class, "native (default), json or csv.");

    private final OutputOption output = include(new OutputOption());

    @Override
    public int run(Context context) throws IOException {
        List<Entry> solvers =
                context.solvers().all().stream().map(ListCommand::entry).toList();
        List<Entry> formats =
                context.formats().all().stream().map(ListCommand::entry).toList();
        try (Output out = output.open(context)) {
            if (style.or(ResultTable.Style.NATIVE) == ResultTable.Style.NATIVE) {
                out.print("Solvers\n" + paragraphs(solvers) + "\nFormats\n" + paragraphs(formats));
            } else {
                ResultTable table = new ResultTable("kind", "name", "description", "supports");
                solvers.forEach(each -> table.add("solver", each.name(), each.description(), each.supports()));
                formats.forEach(each -> table.add("format", each.name(), each.description(), each.supports()));
                out.print(table.render(style.get()));
            }
            out.commit();
        }
        return ExitStatus.OK;
    }

    private static Entry entry(SolverProvider solver) {
        List<String> supports = new ArrayList<>(List.of("6 moves"));
        solver.features().stream().map(Feature::toString).sorted().forEach(supports::add);
        return new Entry(solver.name(), solver.description(), supports);
    }

    private static Entry entry(FormatProvider format) {
        List<String> supports = new ArrayList<>(List.of("reading"));
        format.problemWriter().ifPresent(writer -> supports.add("writing"));
        format.answerWriter().ifPresent(writer -> supports.add("answer lines"));
        format.volumeWriter().ifPresent(writer -> supports.add("volumes of numbers"));
        format.judge().ifPresent(judge -> supports.add("judge's rules"));
        return new Entry(format.name(), format.description(), supports);
    }

    private static String paragraphs(List<Entry> entries) {
        StringBuilder text = new StringBuilder();
        for (Entry entry : entries) {
            text.append(Sentences.wrap("  " + entry.name(), entry.description()));
            text.append(Sentences.wrap("", "Supports: " + String.join(", ", entry.supports())));
        }
        return text.toString();
    }

    private record Entry(String name, String description, List<String> supports) {}
}
