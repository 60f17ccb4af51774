package dev.voxwend.cli.options;

import dev.voxwend.cli.engine.report.Answer;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.internal.text.Json;
import dev.voxwend.move.Legend;
import dev.voxwend.move.Movement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What the cells of a world mean, and what the mover can do about them. */
@Topic("Worlds")
final class WorldOptions implements OptionGroup {
    @Option(
            names = "--legend",
            paramLabel = "KEY=MEANING[:COST]",
            description =
                    "Make a value, a character or a block open, solid, hazard, water, ladder, slab, fence, door or"
                            + " gate; repeat for several.")
    private List<LegendEntry> entries = new ArrayList<>();

    @Option(names = "--swim", description = "Enter water.")
    private boolean swim;

    @Option(names = "--doors", description = "Open doors and gates.")
    private boolean doors;

    @Option(names = "--jump", paramLabel = "N", description = "With --walk, leap gaps of up to N columns.")
    private @Nullable Integer jump;

    @Option(names = "--fall-cost", paramLabel = "C", description = "With --walk, add C for each cell fallen.")
    private @Nullable Double fallCost;

    private @Nullable ReadOptions reading;

    @Override
    public ReadOptions reading(ReadOptions defaults) {
        ReadOptions options = defaults;
        for (int i = 0; i < entries.size(); i++) {
            options = entries.get(i).marking(options, i + 1);
        }
        reading = options;
        return options;
    }

    @Override
    public Movement movement(Movement own, InputCase read) {
        Legend legend = own.legend();
        for (int i = 0; i < entries.size(); i++) {
            legend = entries.get(i).addedTo(legend, i + 1);
        }
        if (!entries.isEmpty() && !read.grid().hasTypes()) {
            warnOnce(
                    read,
                    "no cell matches --legend, which takes a volume's values, a maze's characters or blocks' names");
        }
        if ((jump != null || fallCost != null) && own.up().isEmpty()) {
            warnOnce(read, "--jump and --fall-cost do nothing without --walk");
        }
        return own.withLegend(legend)
                .withSwimming(swim || own.swims())
                .withDoors(doors || own.opensDoors())
                .withJump(jump == null ? own.jump() : jump)
                .withFallCost(fallCost == null ? own.fallCost() : fallCost);
    }

    private void warnOnce(InputCase read, String message) {
        if (reading != null && read.number() == 1) {
            reading.warn(read.place() + ": " + message);
        }
    }

    @Override
    public void describe(Answer answer, boolean withPath, Json json) {
        if (withPath && hasRulesOfAWorld(answer.problem().movement())) {
            answer.route().ifPresent(route -> json.put("kinds", route.kinds()));
        }
    }

    private static boolean hasRulesOfAWorld(Movement movement) {
        return movement.up().isPresent()
                || !movement.legend().isEmpty()
                || !movement.links().isEmpty()
                || movement.swims()
                || movement.opensDoors()
                || movement.jump() > 0
                || movement.fallCost() > 0;
    }
}
