package dev.voxwend.cli.options;

import dev.voxwend.cli.engine.report.Answer;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.internal.text.Json;
import dev.voxwend.move.Legend;
import dev.voxwend.move.Meaning;
import dev.voxwend.move.Movement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the cells of a world mean, and what the mover can do about them. */
final class WorldOptions extends OptionGroup {
    private final Option<LegendEntry> entries = option(
                    "--legend",
                    "KEY=MEANING[:COST]",
                    LegendEntry::parse,
                    "Make a value, a character or a block open, solid, hazard, water, ladder, slab, fence, door,"
                            + " gate, trapdoor or bubbles, or the start or goal; repeat for several.")
            .repeated();

    private final Option<Boolean> swim = flag("--swim", "Enter water.");

    private final Option<Boolean> doors = flag("--doors", "Open doors, gates and trapdoors.");

    private final Option<Integer> jump = whole("--jump", "N", "With --walk, leap gaps of up to N columns.");

    private final Option<Double> fallCost =
            option("--fall-cost", "C", Values::number, "With --walk, add C for each cell fallen.");

    private @Nullable ReadOptions reading;

    WorldOptions() {
        super("Worlds");
    }

    @Override
    public ReadOptions reading(ReadOptions defaults, FormatProvider format) {
        ReadOptions options = defaults;
        boolean typesAreRead = isRead(entries, ReadOptions.Kind.CELL_TYPES, format, "a volume, a maze or a world");
        List<LegendEntry> typed = oneForEachType(format.name());
        for (int i = 0; typesAreRead && i < typed.size(); i++) {
            options = typed.get(i).marking(options, i + 1);
        }
        reading = options;
        return options;
    }

    @Override
    public Movement movement(Movement own, InputCase read) {
        Legend legend = own.legend();
        List<LegendEntry> typed = oneForEachType(read.format());
        for (int i = 0; i < typed.size(); i++) {
            legend = typed.get(i).addedTo(legend, i + 1);
        }
        if (entries.isGiven()
                && entries.all().stream().anyMatch(entry -> entry.end() == null)
                && !read.grid().hasTypes()) {
            warnOnce(
                    read,
                    "no cell matches --legend, which takes a volume's values, a maze's characters or blocks' names");
        }
        jump.needs(own.up().isPresent(), "--walk");
        fallCost.needs(own.up().isPresent(), "--walk");
        Movement swimming = swim.isGiven() ? own.withSwimming(swim.get()) : own;
        return (doors.isGiven() ? swimming.withDoors(doors.get()) : swimming)
                .withLegend(legend)
                .withJump(jump.or(own.jump()))
                .withFallCost(fallCost.or(own.fallCost()));
    }

    /** A block that is made a hazard keeps its shape, so such blocks cannot share a type. */
    private List<LegendEntry> oneForEachType(String format) {
        List<LegendEntry> typed = new ArrayList<>();
        for (LegendEntry entry : entries.all()) {
            if (format.equals("minecraft") && entry.meaning() == Meaning.HAZARD) {
                entry.names()
                        .forEach(name ->
                                typed.add(new LegendEntry(List.of(name), null, entry.meaning(), entry.cost(), null)));
            } else {
                typed.add(entry);
            }
        }
        return typed;
    }

    boolean hasLegend() {
        return entries.isGiven();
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
        if (withPath && answer.problem().movement().up().isPresent()) {
            answer.route()
                    .ifPresent(route -> json.put(
                            "feet",
                            IntStream.rangeClosed(0, route.steps())
                                    .mapToObj(route::feetHeight)
                                    .toList()));
        }
    }

    private static boolean hasRulesOfAWorld(Movement movement) {
        return movement.up().isPresent()
                || !movement.legend().isEmpty()
                || !movement.links().isEmpty()
                || movement.stateRules().breaks() > 0
                || movement.swims()
                || movement.opensDoors()
                || movement.jump() > 0
                || movement.fallCost() > 0;
    }
}
