package dev.voxwend.cli.command;

import dev.voxwend.analysis.Skeleton;
import dev.voxwend.cli.engine.report.Scenes;
import dev.voxwend.cli.engine.report.Sentences;
import dev.voxwend.cli.engine.report.SkeletonReport;
import dev.voxwend.cli.options.ArrayOutput;
import dev.voxwend.cli.options.GridInput;
import dev.voxwend.cli.options.Option;
import dev.voxwend.cli.options.OutputOption;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.ExitStatus;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.cli.support.Output;
import dev.voxwend.cli.support.ProgressBar;
import dev.voxwend.cli.support.UsageException;
import dev.voxwend.internal.lines.SkeletonFiles;
import dev.voxwend.search.Feature;
import dev.voxwend.viewer.Scene;
import dev.voxwend.viewer.Viewer;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;

/** Finds the centrelines of all the open space. */
@Command(
        name = "skeleton",
        description = {
            "Find the branches of all the open space.",
            "Each is a smooth centreline between two ends or junctions, with its length and radius. Loops are kept, and open"
                    + " cells that touch are joined. With -o and the name of an array, each cell gets its branch's number."
        },
        footer = {
            "  voxwend skeleton vessels.nii.gz --open 100.. -o branches.csv",
            "  voxwend skeleton neuron.tif --open 1.. --prune 2 -o neuron.swc"
        })
public final class SkeletonCommand extends BaseCommand {
    private static final Set<Feature> JOINED_BY_TOUCH = Set.of(Feature.MOVES_26, Feature.CUT_CORNERS);

    private final Option<Double> prune = amount(
            "--prune",
            "K",
            "A branch or loop must stand out of its vessel's wall by K times (the radius + 2 cells). Default: 1; 0 keeps all.");

    private final Option<Style> style = choice(
            "--report",
            "NAME",
            Style.class,
            "native (default: a summary and the ten longest), json, csv (a row for each branch), vtk, swc or html.");

    private final Option<Boolean> withPath = flag("--path", "Include each branch's points and radii in JSON.");
    private final OutputOption output = include(new OutputOption());
    private final ArrayOutput array = include(new ArrayOutput());
    private final GridInput input = include(new GridInput());

    @Override
    public int run(Context context) throws IOException {
        input.options().joinByTouchByDefault();
        boolean asArray = array.isAskedFor(context, output.file());
        style.needs(!asArray, "an output that is no array");
        Style chosen = asArray ? Style.NATIVE : output.report(style, Style.NATIVE, context);
        withPath.needs(chosen == Style.JSON, "--report json");
        if (asArray) {
            try (ArrayOutput.Pending out = array.open(context, output.file())) {
                InputCase read = input.read(context);
                out.writeLabels(read, find(read, context).labels());
            }
        } else {
            try (Output out = output.open(context)) {
                write(chosen, input.read(context), out, context);
                out.commit();
            }
        }
        return ExitStatus.OK;
    }

    private void write(Style chosen, InputCase read, Output out, Context context) throws IOException {
        Skeleton skeleton = find(read, context);
        SkeletonReport report = new SkeletonReport(skeleton, read, out);
        switch (chosen) {
            case NATIVE -> report.writeSummary();
            case JSON -> report.writeJson(withPath.isOn());
            case CSV -> report.writeRows();
            case VTK -> out.print(new SkeletonFiles(skeleton, read.geometry()).vtk());
            case SWC -> out.print(new SkeletonFiles(skeleton, read.geometry()).swc());
            case HTML -> {
                Scene scene = Scenes.of(read, read.asking(List.of())).skeleton(skeleton);
                out.print(Scenes.add(scene, read.place(), new Viewer(new File(read.file()).getName()))
                        .html());
            }
        }
        if (chosen == Style.SWC && skeleton.loops() > 0) {
            context.warn("SWC holds only trees, so the comments at its top say where it cuts "
                    + Sentences.count(skeleton.loops(), "loop") + "; VTK keeps them");
        }
    }

    private Skeleton find(InputCase read, Context context) {
        Set<Feature> needs = Feature.neededBy(read.grid(), read.movement());
        needs.removeAll(Set.of(Feature.SPACING, Feature.LEGENDS, Feature.WEIGHTS, Feature.MEAN_WEIGHTS));
        if (!needs.equals(JOINED_BY_TOUCH) || read.margin().isPresent()) {
            throw new UsageException(
                    read.place() + ": a skeleton is that of the open cells, joined wherever they touch;"
                            + " choose them with --open, and leave out the options that say how a route moves");
        }
        Skeleton skeleton;
        try (ProgressBar progress = new ProgressBar(context.terminal())) {
            double factor = prune.or(Skeleton.DEFAULT_PRUNING);
            skeleton = read.measure(() -> Skeleton.of(read.grid(), read.movement(), factor, progress::showShare));
        }
        if (skeleton.components() == 0) {
            read.warnIfSolid(context);
        }
        return skeleton;
    }

    enum Style {
        NATIVE,
        JSON,
        CSV,
        VTK,
        SWC,
        HTML
    }
}
