package dev.voxwend.solvers.campaign;

import dev.voxwend.grid.Axis;
import dev.voxwend.move.Ability;
import dev.voxwend.move.Meaning;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Shape;
import dev.voxwend.move.Shape.Side;
import java.util.Set;
import java.util.stream.Stream;

/** What one type of cell is to one mover, by the table of meanings in {@code docs/reference/walking.md}. */
final class ReferenceBlock {
    /** The solid part, and the height at which it is stood on; 0 for none. */
    int bottom;

    int top;
    int floor;
    int jumpLoss;
    boolean isRail;
    boolean isPost;
    Set<Side> panels = Set.of();
    Set<Side> treads = Set.of();

    double cost;
    boolean hurts;
    boolean isHot;
    boolean isDearFloor;
    boolean isWater;
    boolean isSwum;
    boolean rises;
    boolean isLadder;
    boolean isOpenedToEnter;
    boolean panelsOpen;
    boolean isHatch;
    boolean admitsFlier;
    boolean isBreakable;

    /** What it is just above a ladder, if that differs. */
    ReferenceBlock onLadder;

    private ReferenceBlock() {}

    ReferenceBlock(Meaning meaning, Shape shape, double cost, Movement movement) {
        this.cost = cost;
        boolean walks = movement.up().isPresent();
        boolean isWide = walks
                && Stream.of(Axis.values())
                        .anyMatch(axis -> axis != movement.up().get() && movement.agentSize(axis) > 1);
        isBreakable = !Set.of(Meaning.HAZARD, Meaning.WATER, Meaning.BUBBLES).contains(meaning);
        hurts = meaning == Meaning.HAZARD && cost == 0;
        if (walks && !shape.panels().isEmpty() && (isWide || !movement.can(Ability.PASS_PANELS))) {
            top = Math.max(16, shape.top());
            floor = shape.floor() != Shape.Floor.NONE && !isWide ? top : 0;
            jumpLoss = shape.jumpLoss();
            isHot = hurts;
            isDearFloor = meaning == Meaning.HAZARD && cost > 0;
            return;
        }
        panels = shape.panels();
        boolean climbs = movement.can(Ability.CLIMB_LADDERS);
        if ((meaning == Meaning.DOOR && movement.can(Ability.OPEN_DOORS))
                || (meaning == Meaning.GATE && movement.can(Ability.OPEN_GATES))) {
            isOpenedToEnter = panels.isEmpty();
            panelsOpen = !panels.isEmpty();
            admitsFlier = true;
            return;
        }
        jumpLoss = shape.jumpLoss();
        if (meaning == Meaning.LADDER && (climbs || !walks)) {
            isLadder = true;
            floor = shape.floor() != Shape.Floor.NONE ? 16 : 0;
            admitsFlier = true;
            return;
        }
        bottom = shape.bottom();
        top = shape.top();
        floor = shape.floor() != Shape.Floor.NONE ? top : 0;
        boolean isSlim = !isWide && movement.can(Ability.PASS_PANELS);
        isRail = isSlim && top > 0 && shape.floor() == Shape.Floor.RAIL;
        isPost = isSlim && top > 0 && shape.floor() == Shape.Floor.POST;
        treads = isWide ? Set.of() : shape.treads();
        admitsFlier = top <= 1 && panels.isEmpty() && !hurts;
        isDearFloor = meaning == Meaning.HAZARD && cost > 0 && top > 0;
        if (meaning == Meaning.WATER || meaning == Meaning.BUBBLES) {
            addWater(meaning == Meaning.BUBBLES, movement);
        }
        if (meaning == Meaning.TRAPDOOR && climbs && movement.can(Ability.OPEN_GATES)) {
            onLadder = climbedThrough();
        }
        isHot = hurts && top > 0;
    }

    private void addWater(boolean bubbles, Movement movement) {
        isSwum = movement.can(Ability.SWIM);
        isWater = isSwum || (movement.can(Ability.WADE) && !bubbles);
        rises = isSwum && bubbles;
        admitsFlier &= isSwum;
        if (!isWater) {
            bottom = 0;
            top = Math.max(top, 16);
        }
    }

    private ReferenceBlock climbedThrough() {
        ReferenceBlock hatch = new ReferenceBlock();
        hatch.cost = cost;
        hatch.panels = panels;
        hatch.jumpLoss = jumpLoss;
        hatch.isLadder = true;
        hatch.floor = floor == 16 ? 16 : 0;
        hatch.isHatch = top > 0;
        hatch.isOpenedToEnter = top > 0;
        return hatch;
    }
}
