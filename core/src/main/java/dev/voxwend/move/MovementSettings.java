package dev.voxwend.move;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a {@link Movement} holds. A copy is changed only before it is wrapped, and its values are immutable. */
final class MovementSettings implements Cloneable {
    int neighbours = 6;
    Corners corners = Corners.AVOID;
    List<Double> spacing = List.of(1.0, 1.0, 1.0);
    Cell agent = new Cell(1, 1, 1);

    @Nullable
    Axis up;

    int climb;
    int drop;
    Legend legend = Legend.empty();
    boolean swims;
    boolean opensDoors;
    int jump;
    double fallCost;
    WeightRule weightRule = WeightRule.ENTER;
    List<Link> links = List.of();
    List<MoveRule> rules = List.of();
    StateRules stateRules = StateRules.NONE;
    boolean unitCost;

    /** Returns every setting, for comparison. */
    List<?> values() {
        return Arrays.asList(
                neighbours,
                corners,
                spacing,
                agent,
                up,
                climb,
                drop,
                legend,
                swims,
                opensDoors,
                jump,
                fallCost,
                weightRule,
                unitCost,
                stateRules,
                links,
                rules);
    }

    MovementSettings copy() {
        try {
            return (MovementSettings) clone();
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }
}
