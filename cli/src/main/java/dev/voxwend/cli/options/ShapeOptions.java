package dev.voxwend.cli.options;

import dev.voxwend.cli.engine.report.Answer;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.cli.support.UsageException;
import dev.voxwend.internal.text.Json;
import dev.voxwend.move.Corners;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Query;

/** Which route to give, where a staircase of single steps will not do. */
final class ShapeOptions extends OptionGroup {
    private final Option<Boolean> fewestTurns =
            flag("--fewest-turns", "Of all shortest routes, give one with the fewest turns.");

    private final Option<Boolean> anyAngle = flag(
            "--any-angle",
            "Give straight segments between cell centres: the shortest on one level, and nearly so in 3D.");

    ShapeOptions() {
        super("Shapes");
    }

    @Override
    public Query query(Query own, InputCase posed) {
        Query query = fewestTurns.isOn() ? own.withFewestTurns() : own;
        if (!anyAngle.isOn()) {
            return query;
        }
        posed.requireRightAngles();
        boolean sweepsABall = posed.margin().isPresent() && posed.margin().get().radius() > 0;
        if (sweepsABall && posed.movement().corners() != Corners.AVOID) {
            throw new UsageException(
                    "--any-angle with --radius needs --corners avoid, which keeps the ball clear along a segment");
        }
        try {
            // Refused here, it is bad usage and not a solver's failure.
            Moves.on(posed.grid(), posed.movement()).anyAngle();
        } catch (IllegalArgumentException e) {
            boolean mayBeCentred = posed.clearance().isPresent() && posed.grid().isWeighted();
            throw new UsageException(
                    posed.place() + ": " + e.getMessage() + (mayBeCentred ? ", such as those of --centre" : ""));
        }
        return query.withAnyAngle();
    }

    @Override
    public void describe(Answer answer, boolean withPath, Json json) {
        if (answer.countsTurns()) {
            answer.route().ifPresent(route -> json.put("turns", route.turns()));
        }
    }
}
