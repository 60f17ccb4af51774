package dev.voxwend.move;

import com.google.common.collect.Sets;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a {@link Movement} holds. A copy is changed only before it is wrapped, and its values are immutable. */
final class MovementSettings implements Cloneable {
    private static final Set<Ability> USUAL_ABILITIES = Set.of(Ability.CLIMB_LADDERS, Ability.PASS_PANELS);

    int neighbours = 6;
    Corners corners = Corners.AVOID;
    List<Double> spacing = List.of(1.0, 1.0, 1.0);
    Cell agent = new Cell(1, 1, 1);

    @Nullable
    Axis up;

    int climb;
    int drop;
    Legend legend = Legend.empty();
    Heights heights = Heights.WHOLE_CELLS;
    Set<Ability> abilities = USUAL_ABILITIES;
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
                heights,
                abilities,
                jump,
                fallCost,
                weightRule,
                unitCost,
                stateRules,
                links,
                rules);
    }

    void setAbility(Ability ability, boolean can) {
        Set<Ability> one = Set.of(ability);
        abilities = Set.copyOf(can ? Sets.union(abilities, one) : Sets.difference(abilities, one));
    }

    /** Makes an axis point up. A body with true heights turns with it; a box of whole cells stays as it was given. */
    void standAlong(Axis upward) {
        if (up != null && !heights.equals(Heights.WHOLE_CELLS)) {
            int tall = sizeAlong(up);
            resize(up, sizeAlong(upward));
            resize(upward, tall);
        }
        up = upward;
    }

    void setHeights(int body, int step, int jumpHeight) {
        if (up == null) {
            throw new IllegalStateException("only a walker has heights; call withWalking first");
        }
        heights = Heights.of(body, step, jumpHeight);
        resize(up, (body + heights.spare()) / Shape.CELL);
        climb = jumpHeight / Shape.CELL;
    }

    private int sizeAlong(Axis axis) {
        return axis.pick(agent.x(), agent.y(), agent.z());
    }

    private void resize(Axis axis, int cells) {
        agent = new Cell(
                axis == Axis.X ? cells : agent.x(),
                axis == Axis.Y ? cells : agent.y(),
                axis == Axis.Z ? cells : agent.z());
    }

    @Override
    public String toString() {
        return neighbours + " moves"
                + (corners == Corners.CUT ? ", corners cut" : corners == Corners.GRAZE ? ", corners grazed" : "")
                + (unitCost ? ", unit cost" : "")
                + (spacing.equals(List.of(1.0, 1.0, 1.0)) ? "" : ", spacing " + spacing)
                + (agent.equals(new Cell(1, 1, 1)) ? "" : ", agent " + List.of(agent.x(), agent.y(), agent.z()))
                + describeWalking()
                + (legend.isEmpty() ? "" : ", legend " + legend)
                + describeAbilities()
                + (jump == 0 ? "" : ", jump " + jump)
                + (fallCost == 0 ? "" : ", fall cost " + fallCost)
                + (weightRule == WeightRule.MEAN ? ", mean weights" : "")
                + (links.isEmpty() ? "" : ", links: " + links.size())
                + (rules.isEmpty() ? "" : ", rules: " + rules.size())
                + (stateRules.isEmpty() ? "" : ", " + stateRules);
    }

    private String describeWalking() {
        if (up == null) {
            return "";
        }
        String whole = ", walking with " + up + " up, climb " + climb + ", drop " + drop;
        return heights.equals(Heights.WHOLE_CELLS)
                ? whole
                : whole + ", in sixteenths " + (Shape.CELL * sizeAlong(up) - heights.spare()) + " tall with a step of "
                        + heights.step() + " and a jump of " + (Shape.CELL * climb + heights.extraJump());
    }

    private String describeAbilities() {
        StringBuilder text = new StringBuilder();
        for (Ability ability : Ability.values()) {
            if (abilities.contains(ability) != USUAL_ABILITIES.contains(ability)) {
                text.append(abilities.contains(ability) ? ", can " : ", cannot ")
                        .append(ability.name().toLowerCase(Locale.ROOT).replace('_', ' '));
            }
        }
        return text.toString();
    }

    MovementSettings copy() {
        try {
            return (MovementSettings) clone();
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }
}
