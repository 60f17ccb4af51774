package dev.voxwend.solvers.campaign;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.move.Corners;
import dev.voxwend.move.Legend;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Shape.Side;
import dev.voxwend.solvers.campaign.ReferenceColumn.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A mover under gravity, by the table of moves in {@code docs/reference/walking.md}. Levels count sixteenths. */
final class ReferenceWalker implements ReferenceMover {
    private static final int DEEPEST_LAZY_DIVE = 1024;
    private static final int THROUGH_HAZARDS = 100;

    private final ReferenceCells cells;
    private final World world;
    private final Movement movement;
    private final Axis up;
    private final int tall;
    private final Map<Cell, ReferenceColumn> columns = new HashMap<>();
    private final Place[] places;

    /** A stretch of a column that a move needs. */
    private record Room(ReferenceColumn column, int fromLevel, int toLevel) {
        boolean isFreeFrom(Place start) {
            return column.hasRoom(fromLevel, toLevel) && (start.isHarmful() || !column.hasHazard(fromLevel, toLevel));
        }

        List<Cell> cells() {
            return column.cellsBetween(fromLevel, toLevel);
        }
    }

    ReferenceWalker(ReferenceCells cells) {
        this.cells = cells;
        world = cells.world;
        movement = cells.movement;
        up = movement.up().orElseThrow();
        tall = movement.bodyHeight();
        places = new Place[world.cells.length];
        for (int i = 0; i < places.length; i++) {
            Cell cell = world.cell(i);
            if (up.pick(cell.x(), cell.y(), cell.z()) == 0) {
                column(cell, 0, 0).places.forEach(place -> places[world.index(place.position())] = place);
            }
        }
    }

    @Override
    public boolean canOccupy(int index) {
        return places[index] != null;
    }

    @Override
    public void forEachFrom(int index, Visitor visitor) {
        Place start = places[index];
        for (int a = -1; a <= 1; a++) {
            for (int b = -1; b <= 1; b++) {
                if (a == 0 && b == 0) {
                    straight(start, visitor);
                } else if (a == 0 || b == 0) {
                    steps(start, a, b, visitor);
                    jumps(start, a, b, visitor);
                } else if (movement.neighbourCount() > 6) {
                    steps(start, a, b, visitor);
                }
            }
        }
    }

    /** Returns the place at a cell that the mover can occupy. */
    Place place(int index) {
        return places[index];
    }

    boolean isHeadInWater(int index) {
        Place place = places[index];
        int eyes = Math.floorDiv(place.level() + Math.max(0, tall - 3), 16);
        boolean floats = tall < 16
                && place.feetIn(block -> block.isSwum)
                && !place.column().has(eyes + 1, block -> block.isWater || block.top > 0);
        return place.column().has(eyes, block -> block.isWater) && !floats;
    }

    private void straight(Place start, Visitor visitor) {
        for (Place end : start.column().places) {
            Place lower = end.height() < start.height() ? end : start;
            boolean againstCurrent =
                    lower == end && Stream.of(start, end).anyMatch(place -> place.feetIn(block -> block.rises));
            int highest = Math.max(start.level(), end.level());
            if (Math.abs(end.height() - start.height()) == 1
                    && lower.isHeld()
                    && !againstCurrent
                    && new Room(start.column(), lower.level(), highest + tall).isFreeFrom(start)) {
                String kind = end.column().hasBetween(end.level(), end.level() + tall, block -> block.isHatch)
                        ? "door"
                        : lower.feetIn(block -> block.isLadder) ? "ladder" : "swim";
                offer(start, end, List.of(), kind, visitor);
            }
        }
    }

    private void steps(Place start, int a, int b, Visitor visitor) {
        ReferenceColumn next = column(start.position(), a, b);
        boolean isDiagonal = a != 0 && b != 0;
        for (Place end : next.places) {
            int higher = Math.max(start.level(), end.level());
            int crossing = higher;
            while (!isDiagonal && hasPanel(start.column(), next, a, b, crossing, false)) {
                crossing++;
            }
            int lift = crossing - start.level();
            if (!isDiagonal && crossing == end.level() && lift > 8 && hasTread(end, -a, -b)) {
                lift = Math.max(8, lift - 8);
            }
            boolean hasGap = Stream.of(start, end)
                            .allMatch(place -> place.standsOn(block -> block.isRail || block.isPost))
                    && (isDiagonal || Stream.of(start, end).anyMatch(place -> place.standsOn(block -> block.isPost)));
            if (lift > greatestRise(start)
                    || hasGap
                    || !comeDown(next, crossing).equals(Optional.of(end))
                    || (isDiagonal && !clearsCorners(start, a, b, crossing))) {
                continue;
            }
            String kind = !isDiagonal && hasPanel(start.column(), next, a, b, crossing, true)
                    ? "door"
                    : crossing > higher ? "climb" : kindOfStep(start, end, lift, !isDiagonal && hasTread(start, a, b));
            List<Room> rooms = List.of(
                    new Room(start.column(), start.level(), crossing + tall),
                    new Room(next, end.level(), crossing + tall));
            offer(start, end, rooms, kind, visitor);
        }
    }

    private String kindOfStep(Place start, Place end, int lift, boolean leavesByTread) {
        int step = movement.stepHeight();
        boolean falls = step == 0
                ? end.height() < start.height()
                : start.level() - end.level() > step + (leavesByTread ? 8 : 0);
        boolean climbs = step == 0 ? end.height() > start.height() : lift > step || (lift > 0 && start.isHeld());
        return falls ? "fall" : end.feetIn(block -> block.isSwum) ? "swim" : climbs ? "climb" : "walk";
    }

    private int greatestRise(Place start) {
        if (start.feetIn(block -> block.isLadder || block.isWater)) {
            return movement.climb() == 0 ? movement.jumpHeight() : 16 * movement.climb();
        }
        return Math.max(movement.stepHeight(), movement.jumpHeight() - start.jumpLoss());
    }

    private boolean hasTread(Place place, int a, int b) {
        return movement.stepHeight() >= 8
                && place.level() == 16 * place.height()
                && place.column().has(place.height() - 1, block -> block.treads.contains(side(a, b)));
    }

    /** Returns whether the body meets a panel that opens, or one that does not, between two columns. */
    private boolean hasPanel(ReferenceColumn from, ReferenceColumn to, int a, int b, int level, boolean opens) {
        return from.hasBetween(
                        level, level + tall, block -> block.panelsOpen == opens && block.panels.contains(side(a, b)))
                || to.hasBetween(
                        level, level + tall, block -> block.panelsOpen == opens && block.panels.contains(side(-a, -b)));
    }

    private static Side side(int a, int b) {
        return a > 0 ? Side.EAST : a < 0 ? Side.WEST : b > 0 ? Side.SOUTH : Side.NORTH;
    }

    private boolean clearsCorners(Place start, int a, int b, int level) {
        ReferenceColumn first = start.column();
        ReferenceColumn alongA = column(start.position(), a, 0);
        ReferenceColumn alongB = column(start.position(), 0, b);
        ReferenceColumn last = column(start.position(), a, b);
        long clear = Stream.of(alongA, alongB)
                .filter(side -> side.hasRoom(level, level + tall) && (start.isHarmful() || !side.harms(level)))
                .count();
        return clear >= (movement.corners() == Corners.CUT ? 0 : movement.corners() == Corners.GRAZE ? 1 : 2)
                && !hasPanel(first, alongA, a, 0, level, false)
                && !hasPanel(first, alongB, 0, b, level, false)
                && !hasPanel(alongA, last, 0, b, level, false)
                && !hasPanel(alongB, last, a, 0, level, false)
                && Stream.of(first, alongA, alongB, last)
                        .noneMatch(column -> column.hasBetween(level, level + tall, block -> block.panelsOpen));
    }

    private void jumps(Place start, int a, int b, Visitor visitor) {
        int level = start.level();
        boolean takesOff = !start.feetIn(block -> block.isLadder || block.isWater) && start.jumpLoss() == 0;
        for (int far = 2; far <= movement.jump() + 1 && takesOff; far++) {
            List<Room> rooms = new ArrayList<>();
            boolean isClear = true;
            for (int i = 0; i <= far; i++) {
                ReferenceColumn crossed = column(start.position(), i * a, i * b);
                rooms.add(new Room(crossed, level, level + tall + 16));
                boolean hasFloor = highestPlace(crossed, level)
                        .filter(place -> place.level() >= level - 8
                                && !place.isHarmful()
                                && crossed.hasRoom(place.level(), level + tall))
                        .isPresent();
                isClear &= (i == 0 || i == far || !hasFloor)
                        && !crossed.hasBetween(level, level + tall + 16, block -> !block.panels.isEmpty());
            }
            Optional<Place> end = comeDown(rooms.get(far).column(), level);
            if (isClear && end.isPresent()) {
                rooms.add(new Room(end.get().column(), end.get().level(), level));
                offer(start, end.get(), rooms, "jump", visitor);
            }
        }
    }

    private static Optional<Place> highestPlace(ReferenceColumn column, int level) {
        return column.places.stream().filter(place -> place.level() <= level).reduce((lower, higher) -> higher);
    }

    private Optional<Place> comeDown(ReferenceColumn column, int level) {
        boolean lazy = world.lazyChunks > 0 && !world.cropped;
        return highestPlace(column, level)
                .filter(end -> level - end.level() <= 16 * movement.drop()
                        || (end.feetIn(block -> block.isWater)
                                && (!lazy || level - end.level() <= 16 * DEEPEST_LAZY_DIVE)));
    }

    /** Hands on a move if it has its rooms. A step to a neighbouring column that touches a door is named for that. */
    private void offer(Place start, Place end, List<Room> rooms, String kind, Visitor visitor) {
        if ((end.isHarmful() && !start.isHarmful()) || !rooms.stream().allMatch(room -> room.isFreeFrom(start))) {
            return;
        }
        ReferenceCells.Touched touched = cells.new Touched();
        if (!movement.legend().equals(Legend.empty())) {
            Set<Cell> before = new HashSet<>(body(start).cells());
            body(end).cells().forEach(touched::add);
            rooms.stream()
                    .flatMap(room -> room.cells().stream())
                    .filter(cell -> !before.contains(cell))
                    .forEach(touched::add);
            end.column().layer(Math.floorDiv(end.level() - 4, 16)).stream()
                    .filter(cell -> cells.block(cell).isDearFloor)
                    .forEach(touched::add);
        }
        Cell from = start.position();
        Cell to = end.position();
        boolean isStraight = start.column() == end.column();
        double cost = cells.baseCost(
                                world.index(from),
                                world.index(to),
                                to.x() - from.x(),
                                to.y() - from.y(),
                                to.z() - from.z())
                        * touched.factor()
                        * (end.isHarmful() ? THROUGH_HAZARDS : 1)
                + (isStraight ? 0 : Math.max(0, start.height() - end.height()) * movement.fallCost());
        visitor.visit(world.index(to), cost, touched.door && !isStraight && !kind.equals("jump") ? "door" : kind);
    }

    private Room body(Place place) {
        return new Room(place.column(), place.level(), place.level() + tall);
    }

    /** Returns the column that lies so far from a position along the two level axes. It may be outside the world. */
    private ReferenceColumn column(Cell position, int a, int b) {
        Cell base = switch (up) {
            case X -> new Cell(0, position.y() + a, position.z() + b);
            case Y -> new Cell(position.x() + a, 0, position.z() + b);
            case Z -> new Cell(position.x() + a, position.y() + b, 0);
        };
        return columns.computeIfAbsent(base, unused -> new ReferenceColumn(cells, base));
    }
}
