package dev.voxwend.cli.options;

import dev.voxwend.analysis.Clearance;
import dev.voxwend.cli.engine.report.Answer;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.cli.support.UsageException;
import dev.voxwend.internal.text.Json;
import dev.voxwend.move.Movement;
import dev.voxwend.move.WeightRule;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How far to keep from the walls. */
@Topic("Shapes")
final class ClearanceOptions implements OptionGroup {
    @Option(
            names = "--radius",
            paramLabel = "R",
            description = "A cell is open only if the nearest blocked one is over R away, after spacing.")
    private Converters.@Nullable Amount radius;

    @Option(names = "--centre", description = "Keep to the middle: a cell weighs 1 / its clearance squared.")
    private boolean centre;

    @Override
    public Movement movement(Movement movement, InputCase read) {
        return centre ? movement.withWeightRule(WeightRule.MEAN) : movement;
    }

    /** Narrows and weighs a grid that all other options have settled. The case keeps the clearance, for reports. */
    InputCase applyTo(InputCase settled) {
        if (radius == null && !centre) {
            return settled;
        }
        return UsageException.ifRefused(settled.place() + ": " + (centre ? "--centre: " : "--radius: "), () -> {
            Clearance clearance = Clearance.of(settled.grid(), settled.movement());
            double least = radius == null ? 0 : radius.value();
            return settled.keepingClear(centre ? clearance.centred(least) : clearance.openBeyond(least), clearance);
        });
    }

    @Override
    public void describe(Answer answer, boolean withPath, Json json) {
        if (withPath && answer.route().isPresent()) {
            answer.clearance()
                    .ifPresent(clearance -> json.put(
                            "clearances",
                            answer.route().get().cells().stream()
                                    .map(clearance::at)
                                    .toList()));
        }
    }
}
