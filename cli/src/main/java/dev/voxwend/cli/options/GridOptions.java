package dev.voxwend.cli.options;

import dev.voxwend.cli.engine.report.Answer;
import dev.voxwend.cli.engine.report.Sentences;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.Input;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.grid.Axis;
import dev.voxwend.internal.text.Json;
import dev.voxwend.move.Corners;
import dev.voxwend.move.Movement;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** How to read a grid and how to move on it. Every command that reads problems has these options. */
public final class GridOptions extends Options {
    private final InputOptions input = include(new InputOptions());
    private final MovementOptions movement = include(new MovementOptions());
    private final MobOption mob = include(new MobOption());
    private final WorldOptions world = include(new WorldOptions());
    private final MemoryOptions memory = include(new MemoryOptions());
    private final LinkOptions links = include(new LinkOptions());
    private final ClearanceOptions clearance = include(new ClearanceOptions());

    private final Option<Boolean> inWorld = flag(
                    "--world", "Positions are points in the file's own space, such as millimetres, and not cells.")
            .under("Endpoints");

    private final Purpose purpose;
    private final Set<String> assumptionsTold = new HashSet<>();
    private @Nullable ToIntFunction<InputCase> usualMoves;
    private boolean cutsCorners;

    /** Makes the options of a command that uses its grids in this way. */
    public GridOptions(Purpose purpose) {
        this.purpose = purpose;
    }

    /** Chooses the number of moves that counts without {@code --moves}, in place of the format's own. */
    public void moveByDefault(ToIntFunction<InputCase> moves) {
        usualMoves = moves;
    }

    /** Makes 26 moves that cut corners the default, which join all cells that touch. */
    public void joinByTouchByDefault() {
        usualMoves = read -> 26;
        cutsCorners = true;
    }

    /** Says that the command draws the grid, so that {@code --up} has a use even for a mover that flies. */
    public void showUp() {
        movement.upIsShown = true;
    }

    /** Returns the axis that the user chose to be up. */
    public Optional<Axis> up() {
        return movement.chosenUp();
    }

    /** Returns whether the user chose the number of moves. */
    public boolean movesAreGiven() {
        return movement.movesAreGiven();
    }

    private List<OptionGroup> groups() {
        return List.of(input, mob, clearance, movement, world, memory, links);
    }

    /** Opens a file, or standard input for {@code -}. Its cases come as these options change them. */
    public Input open(Context context, String file) throws IOException {
        return Input.open(
                context,
                file,
                input.format(context),
                format -> reading(context, format),
                read -> applyTo(read, context));
    }

    private ReadOptions reading(Context context, FormatProvider format) {
        ReadOptions reading = ReadOptions.defaults().withWarnings(context::warn);
        for (OptionGroup group : groups()) {
            reading = group.reading(reading, format);
        }
        return reading;
    }

    private InputCase applyTo(InputCase original, Context context) {
        InputCase read = inWorld.isOn() ? original.typedInWorld() : original;
        if (!world.hasLegend()) {
            input.requireOpenValues(read, purpose);
        }
        // A player's drops are one-way, so the parts that are counted in a Minecraft file are those of its air.
        Movement own = purpose == Purpose.COUNTS && read.isMinecraft()
                ? Movement.faces().withLegend(read.movement().legend())
                : read.movement();
        Movement rules = usualMoves == null ? own : own.withNeighbours(usualMoves.applyAsInt(read));
        boolean traces = purpose == Purpose.ROUTES && clearance.tracesVessels(read) && !movement.agentIsGiven();
        rules = cutsCorners || traces ? rules.withCorners(Corners.CUT) : rules;
        for (OptionGroup group : groups()) {
            rules = group.movement(rules, read);
        }
        InputCase settled = clearance.applyTo(read.withMovement(rules));
        boolean onlyAlongAxes = movesAreGiven() && rules.neighbourCount() == 6;
        if (purpose == Purpose.MEASUREMENT
                || (purpose == Purpose.ROUTES && !onlyAlongAxes)
                || settled.margin().isPresent()) {
            settled.requireRightAngles();
        }
        if (read.isVolume() && purpose != Purpose.DESCRIPTION && assumptionsTold.add(read.file())) {
            context.terminal()
                    .say(read.file() + ": " + input.openValues(read) + ", " + Sentences.movesAndSpacing(settled));
        }
        return settled;
    }

    /** Adds the JSON keys that these options ask for. */
    public void describe(Answer answer, boolean withPath, Json json) {
        groups().forEach(group -> group.describe(answer, withPath, json));
        if (inWorld.isOn()
                && withPath
                && answer.route().isPresent()
                && answer.centreline().isEmpty()) {
            json.put("points", answer.points(answer.geometry()));
        }
    }
}
