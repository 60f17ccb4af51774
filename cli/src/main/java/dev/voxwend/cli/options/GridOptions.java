package dev.voxwend.cli.options;

import dev.voxwend.cli.engine.report.Answer;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.Input;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.text.Json;
import dev.voxwend.move.Movement;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Mixin;

/** How to read a grid and how to move on it. Every command that reads problems has these options. */
public final class GridOptions {
    @Mixin
    private InputOptions input = new InputOptions();

    @Mixin
    private MovementOptions movement = new MovementOptions();

    @Mixin
    private MobOption mob = new MobOption();

    @Mixin
    private WorldOptions world = new WorldOptions();

    @Mixin
    private LinkOptions links = new LinkOptions();

    @Mixin
    private ClearanceOptions clearance = new ClearanceOptions();

    private List<OptionGroup> groups() {
        return List.of(input, mob, clearance, movement, world, links);
    }

    /** Opens a file, or standard input for {@code -}. Its cases come as these options change them. */
    public Input open(Context context, String file) throws IOException {
        ReadOptions reading = ReadOptions.defaults().withWarnings(context::warn);
        for (OptionGroup group : groups()) {
            reading = group.reading(reading);
        }
        return Input.open(context, file, input.format(context), reading, this::applyTo);
    }

    private InputCase applyTo(InputCase read) {
        Movement rules = read.movement();
        for (OptionGroup group : groups()) {
            rules = group.movement(rules, read);
        }
        Grid grid = read.grid();
        for (OptionGroup group : groups()) {
            grid = group.grid(grid, rules);
        }
        return clearance.applyTo(
                new InputCase(read.original(), read.format(), read.number(), read.place(), grid, rules));
    }

    /** Adds the JSON keys that these options ask for. */
    public void describe(Answer answer, boolean withPath, Json json) {
        groups().forEach(group -> group.describe(answer, withPath, json));
    }
}
