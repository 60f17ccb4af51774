package dev.voxwend.viewer;

import dev.voxwend.grid.Cell;
import dev.voxwend.move.Link;
import dev.voxwend.move.Moves;
import dev.voxwend.move.StepKind;
import dev.voxwend.move.Target;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Query;
import dev.voxwend.search.Route;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a text map draws over the ground: the route, its ends and the links. */
final class MapMarks {
    /** In the order of the legend, with the ANSI style of each. */
    enum Mark {
        START('S', "start", "1;7;36"),
        GOAL('G', "goal", "1;7;35"),
        REGION('g', "near enough", "35"),
        SHORT('X', "ends short", "1;7;31"),
        ROUTE('*', "route", "1;33"),
        TURN('+', "turns", "1;7;33"),
        UP('U', "goes up", "1;7;33"),
        DOWN('D', "goes down", "1;7;33"),
        ARRIVAL('o', "arrives", "1;33"),
        JUMP('j', "by jump", "1;7;32"),
        LADDER('l', "by ladder", "1;7;32"),
        SWIM('w', "by swimming", "1;7;32"),
        DOOR('d', "in a door", "1;7;32"),
        LINK('k', "by link", "1;7;32"),
        BREAK('B', "breaks a wall", "1;7;31"),
        WAYPOINT('V', "waypoint", "1;7;34"),
        LINK_START('>', "link begins", "1;34"),
        LINK_END('<', "link ends", "1;34");

        final char symbol;
        final String meaning;
        final String style;

        Mark(char symbol, String meaning, String style) {
            this.symbol = symbol;
            this.meaning = meaning;
            this.style = style;
        }
    }

    private static final Map<StepKind, Mark> ARRIVALS = Map.of(
            StepKind.JUMP,
            Mark.JUMP,
            StepKind.LADDER,
            Mark.LADDER,
            StepKind.SWIM,
            Mark.SWIM,
            StepKind.DOOR,
            Mark.DOOR,
            StepKind.BREAK,
            Mark.BREAK,
            StepKind.LINK,
            Mark.LINK);

    private final Map<Cell, Mark> marks = new HashMap<>();
    private final List<Cell> crossed = new ArrayList<>();
    private final Moves moves;
    private final @Nullable Target region;

    MapMarks(Scene scene, Query query, @Nullable Route route, Window window) {
        moves = Moves.on(scene.grid(), scene.movement());
        region = query.goals().isEmpty() ? moves.toward(query.goal()) : null;
        for (Link link : scene.movement().links()) {
            marks.put(link.to(), Mark.LINK_END);
            marks.put(link.from(), Mark.LINK_START);
        }
        if (route != null) {
            markRoute(route, query, window);
        }
        query.via().forEach(waypoint -> marks.put(waypoint, Mark.WAYPOINT));
        query.goals().forEach(goal -> marks.put(goal, Mark.GOAL));
        query.starts().forEach(start -> marks.put(start, Mark.START));
    }

    private void markRoute(Route route, Query query, Window window) {
        boolean anyAngle = Feature.neededBy(query).contains(Feature.ANY_ANGLE);
        crossed.add(route.start());
        for (Cell next : route.cells().subList(1, route.steps() + 1)) {
            crossed.addAll(anyAngle ? along(crossed.get(crossed.size() - 1), next) : List.of(next));
        }
        for (int i = 0; i < crossed.size(); i++) {
            int level = window.position(crossed.get(i)).z();
            int before = window.position(crossed.get(Math.max(0, i - 1))).z();
            int after = window.position(crossed.get(Math.min(crossed.size() - 1, i + 1)))
                    .z();
            Mark staying = before == level ? Mark.ROUTE : Mark.ARRIVAL;
            marks.put(crossed.get(i), after > level ? Mark.UP : after < level ? Mark.DOWN : staying);
        }
        for (Route.Waypoint turn : Searches.isShaped(query) ? route.waypoints() : List.<Route.Waypoint>of()) {
            if (turn.step() < route.steps()) {
                marks.replace(turn.cell(), Mark.ROUTE, Mark.TURN);
            }
        }
        List<StepKind> kinds = route.kinds();
        for (int step = 0; step < kinds.size(); step++) {
            if (kinds.get(step).equals(StepKind.LINK)) {
                marks.put(route.cells().get(step), Mark.LINK_START);
            }
            Mark arrival = ARRIVALS.get(kinds.get(step));
            if (arrival != null) {
                marks.put(route.cells().get(step + 1), arrival);
            }
        }
        Cell end = route.end();
        if (!moves.toward(query.goal()).isReached(end.x(), end.y(), end.z())) {
            marks.put(end, Mark.SHORT);
        }
    }

    /** Returns the cells nearest to a segment, without its first. One that it only grazes is left a wall. */
    private List<Cell> along(Cell from, Cell to) {
        int dx = to.x() - from.x();
        int dy = to.y() - from.y();
        int dz = to.z() - from.z();
        int count = Math.max(Math.abs(dx), Math.max(Math.abs(dy), Math.abs(dz)));
        return IntStream.rangeClosed(1, count)
                .mapToObj(i -> new Cell(
                        from.x() + (int) Math.round((double) dx * i / count),
                        from.y() + (int) Math.round((double) dy * i / count),
                        from.z() + (int) Math.round((double) dz * i / count)))
                .filter(cell -> cell.equals(to) || moves.canOccupy(cell.x(), cell.y(), cell.z()))
                .toList();
    }

    /** Returns the cells that the route runs through, in order. */
    List<Cell> crossed() {
        return crossed;
    }

    @Nullable
    Mark at(Cell cell) {
        Mark mark = marks.get(cell);
        if (mark == Mark.START || region == null || !region.isReached(cell.x(), cell.y(), cell.z())) {
            return mark;
        }
        if (region.distance(cell.x(), cell.y(), cell.z()) == 0) {
            return Mark.GOAL;
        }
        return mark == null && moves.canOccupy(cell.x(), cell.y(), cell.z()) ? Mark.REGION : mark;
    }
}
