package dev.voxwend.cli.options;

import dev.voxwend.cli.support.InputCase;
import dev.voxwend.cli.support.UsageException;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.move.Corners;
import dev.voxwend.move.Movement;
import dev.voxwend.move.WeightRule;
import java.util.List;
import java.util.Optional;

/** The neighbours of a cell, the size of the mover, and gravity. */
final class MovementOptions extends OptionGroup {
    private final Option<Integer> moves = whole(
            "--moves",
            "6|18|26",
            "Or 4 or 8 on one level. Default: 26 for tortuosity or if the file gives its cells a size, else the format's own or 6.");

    private final Option<Corners> corners = choice(
            "--corners",
            "avoid|graze|cut",
            Corners.class,
            "Whether a diagonal move needs its whole bounding box open (default), some way by face moves through it, or only its ends.");

    private final Option<Boolean> unitCost = flag("--unit-cost", "Every move has length 1, diagonals too.");

    private final Option<Optional<Position>> spacing = option(
            "--spacing",
            "X,Y[,Z]|file",
            MovementOptions::spacing,
            "A cell's edge lengths. Default: file, which is the file's own.");

    private final Option<WeightRule> weightRule = choice(
            "--weight-rule",
            "enter|mean",
            WeightRule.class,
            "A move is priced by the weight of the cell that it enters (default), or by the mean of both cells'.");

    private final Option<Cell> agent =
            option("--agent", "X,Y,Z", Values::size, "The mover's size in cells; its position is its lowest corner.");

    private final Option<Boolean> walk = flag("--walk", "Walk under gravity.").under("Walking");

    private final Option<Axis> up = choice(
                    "--up",
                    "x|y|z",
                    Axis.class,
                    "For a walker or a page, the axis that points up. Default: z, or in Minecraft y.")
            .under("Walking");

    private final Option<Integer> climb = whole("--climb", "N", "With --walk, the most a move rises. Default: 1.")
            .under("Walking");

    private final Option<Integer> drop = whole("--drop", "N", "With --walk, the most a move falls. Default: 3.")
            .under("Walking");

    MovementOptions() {
        super("Moving");
    }

    boolean upIsShown;

    @Override
    public Movement movement(Movement own, InputCase read) {
        Movement movement = moves.isGiven() ? own.withNeighbours(neighbours(moves.get(), read)) : own;
        movement = movement.withCorners(corners.or(own.corners())).withWeightRule(weightRule.or(own.weightRule()));
        movement = movement.withUnitCost(unitCost.or(own.hasUnitCost()));
        if (spacing.isGiven() && spacing.get().isPresent()) {
            Position edges = spacing.get().get();
            edges.requireLevel(read, read.place() + ": --spacing");
            movement = movement.withSpacing(edges.x(), edges.y(), edges.hasZ() ? edges.z() : own.spacing(Axis.Z));
        }
        if (walk.isTypedOff() && own.up().isPresent()) {
            throw new UsageException(
                    "--walk=false needs a mover that can fly, such as --mob bee, or --open in place of a mob");
        }
        boolean walks = walk.or(false) || own.up().isPresent();
        for (Option<?> option : upIsShown ? List.of(climb, drop) : List.of(up, climb, drop)) {
            option.needs(walks, "--walk");
        }
        Axis usual = own.up().orElse(read.isMinecraft() ? Axis.Y : Axis.Z);
        movement = walks ? movement.withWalking(up.or(usual), climb.or(1), drop.or(3)) : movement;
        // A mob turns to stand along --up, so --agent comes after that and is taken as typed.
        return agent.isGiven()
                ? movement.withAgent(
                        agent.get().x(), agent.get().y(), agent.get().z())
                : movement;
    }

    Optional<Axis> chosenUp() {
        return up.value();
    }

    boolean agentIsGiven() {
        return agent.isGiven();
    }

    boolean movesAreGiven() {
        return moves.isGiven();
    }

    /** Parses edge lengths, of which there are none for the file's own. */
    private static Optional<Position> spacing(String text) {
        try {
            return text.strip().equalsIgnoreCase("file") ? Optional.empty() : Optional.of(Position.parse(text));
        } catch (IllegalArgumentException e) {
            throw Values.expected("lengths as X,Y,Z, or X,Y on one level, or the word file", text);
        }
    }

    /** On one level, four moves are what is left of six, and eight what is left of 26. */
    private static int neighbours(int moves, InputCase read) {
        int levels = read.grid().bounds().sizeZ();
        if ((moves == 4 || moves == 8) && levels > 1) {
            throw new UsageException(read.place() + ": --moves " + moves + " is for a grid of one level, and this has "
                    + levels + "; choose 6, 18 or 26");
        }
        return moves == 4 ? 6 : moves == 8 ? 26 : moves;
    }
}
