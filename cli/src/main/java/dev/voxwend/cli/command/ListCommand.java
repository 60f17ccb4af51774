package dev.voxwend.cli.command;

import dev.voxwend.cli.options.Option;
import dev.voxwend.cli.options.OutputOption;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.ExitStatus;
import dev.voxwend.cli.support.Output;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.internal.text.ResultTable;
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
        ResultTable.Style chosen = output.report(style, ResultTable.Style.NATIVE, context);
        List<Entry> solvers =
                context.solvers().all().stream().map(ListCommand::entry).toList();
        List<Entry> formats =
                context.formats().all().stream().map(ListCommand::entry).toList();
        try (Output out = output.open(context)) {
            if (chosen == ResultTable.Style.NATIVE) {
                out.print(table("solver", solvers) + "\n" + table("format", formats)
                        + "\nFor all that each supports, add --report json or csv.\n");
            } else {
                ResultTable table = new ResultTable("kind", "name", "description", "supports");
                solvers.forEach(each -> table.add("solver", each.name(), each.description(), each.supports()));
                formats.forEach(each -> table.add("format", each.name(), each.description(), each.supports()));
                out.print(table.render(chosen));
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

    /** A solver has too many features to read, so its row only says whether it takes every problem. */
    private static String table(String kind, List<Entry> entries) {
        int most = entries.stream()
                .mapToInt(entry -> entry.supports().size())
                .max()
                .orElse(0);
        boolean solvers = kind.equals("solver");
        ResultTable table = new ResultTable(kind, solvers ? "features" : "writes", "description");
        for (Entry entry : entries) {
            List<String> supports = entry.supports();
            String writes =
                    supports.contains("volumes of numbers") ? "arrays" : supports.contains("writing") ? "yes" : "no";
            table.add(entry.name(), solvers ? supports.size() + " of " + most : writes, entry.description());
        }
        return table.render(ResultTable.Style.NATIVE);
    }

    private record Entry(String name, String description, List<String> supports) {}
}
