package dev.voxwend.cli.options;

import dev.voxwend.analysis.Clearance;
import dev.voxwend.cli.engine.report.Answer;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.cli.support.UsageException;
import dev.voxwend.internal.text.Json;
import dev.voxwend.move.Movement;
import dev.voxwend.move.WeightRule;
import java.util.Set;

/** How far to keep from the walls. */
final class ClearanceOptions extends OptionGroup {
    /** A map of rooms may give its cells a size too, but its walls must not be slipped through. */
    private static final Set<String> SCANS = Set.of("nifti", "nrrd", "metaimage", "tiff");

    private final Option<Double> radius = amount(
            "--radius", "R", "Keep a ball of radius R, after spacing, clear of the walls and of the grid's edge.");

    private final Option<Boolean> centre = flag(
            "--centre", "Keep to the middle: a cell weighs 1 / its clearance squared. In a 3D scan, corners are cut.");

    ClearanceOptions() {
        super("Shapes");
    }

    @Override
    public Movement movement(Movement movement, InputCase read) {
        return centre.isOn() ? movement.withWeightRule(WeightRule.MEAN) : movement;
    }

    /** Returns whether a point is to follow the vessels of a scan, whose cells may touch only at corners where they are thin. */
    boolean tracesVessels(InputCase read) {
        return centre.isOn()
                && radius.or(0.0) == 0
                && SCANS.contains(read.format())
                && read.original().geometry().isPresent()
                && read.grid().bounds().sizeZ() > 1;
    }

    /** Narrows and weighs a grid that all other options have settled. The case keeps the clearance, for reports. */
    InputCase applyTo(InputCase settled) {
        if (!radius.isGiven() && !centre.isOn()) {
            return settled;
        }
        return UsageException.ifRefused(settled.place() + ": " + (centre.isOn() ? "--centre: " : "--radius: "), () -> {
            Clearance clearance = Clearance.of(settled.grid(), settled.movement());
            return settled.keeping(new InputCase.Margin(clearance, radius.or(0.0), centre.isOn()));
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
