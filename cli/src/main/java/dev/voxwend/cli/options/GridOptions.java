package dev.voxwend.cli.options;

import dev.voxwend.cli.engine.report.Answer;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.Input;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.internal.text.Json;
import dev.voxwend.move.Movement;
import java.io.IOException;
import java.util.List;

/** How to read a grid and how to move on it. Every command that reads problems has these options. */
public final class GridOptions extends Options {
    private final InputOptions input = include(new InputOptions());
    private final MovementOptions movement = include(new MovementOptions());
    private final MobOption mob = include(new MobOption());
    private final WorldOptions world = include(new WorldOptions());
    private final LinkOptions links = include(new LinkOptions());
    private final ClearanceOptions clearance = include(new ClearanceOptions());

    private final Option<Boolean> inWorld = flag(
                    "--world", "Positions are points in the file's own space, such as millimetres, and not cells.")
            .under("Endpoints");

    private List<OptionGroup> groups() {
        return List.of(input, mob, clearance, movement, world, links);
    }

    /** Opens a file, or standard input for {@code -}. Its cases come as these options change them. */
    public Input open(Context context, String file) throws IOException {
        return Input.open(context, file, input.format(context), format -> reading(context, format), this::applyTo);
    }

    private ReadOptions reading(Context context, FormatProvider format) {
        ReadOptions reading = ReadOptions.defaults().withWarnings(context::warn);
        for (OptionGroup group : groups()) {
            reading = group.reading(reading, format);
        }
        return reading;
    }

    private InputCase applyTo(InputCase original) {
        InputCase read = inWorld.isOn() ? original.typedInWorld() : original;
        Movement rules = read.movement();
        for (OptionGroup group : groups()) {
            rules = group.movement(rules, read);
        }
        return clearance.applyTo(read.withMovement(rules));
    }

    /** Adds the JSON keys that these options ask for. */
    public void describe(Answer answer, boolean withPath, Json json) {
        groups().forEach(group -> group.describe(answer, withPath, json));
        if (inWorld.isOn() && withPath && answer.route().isPresent()) {
            json.put("points", answer.points());
        }
    }
}
