package dev.voxwend.solvers.campaign;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.move.Ability;
import dev.voxwend.move.Corners;
import dev.voxwend.move.Legend;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Shape;
import dev.voxwend.move.WeightRule;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a case as a JUnit test that compiles in this package. */
final class CasePrinter {
    private static final String NEXT_LINE = "\n            ";
    private static final int WIDEST_DRAWING = 100;
    private static final int TALLEST_DRAWING = 60;
    private static final Pattern LONG_RUN = Pattern.compile("(.)\\1{2,}+");

    private CasePrinter() {}

    static String asTest(Case failing, String methodName) {
        return """
                @Test
                void %sIsExact() {
                    World world = %s;
                    Movement movement = %s;
                    new Case(world, movement,%s)
                            .check("%s");
                }
                """.formatted(
                        Pattern.compile("\\W+(.?)")
                                .matcher(methodName)
                                .replaceAll(gap -> gap.group(1).toUpperCase(Locale.ROOT)),
                        code(failing.world()),
                        code(failing.movement()),
                        failing.requests().stream()
                                .map(request -> NEXT_LINE + code(request))
                                .collect(Collectors.joining(",")),
                        methodName);
    }

    static String code(Request request) {
        return "new Request(Request.Kind." + request.kind + ")"
                + call(true, "from", request.starts.toArray())
                + call(true, "to", request.goals.toArray())
                + call(Double.isFinite(request.costShare), "costShare", request.costShare)
                + call(request.maxExpanded != Long.MAX_VALUE, "maxExpanded", request.maxExpanded)
                + call(request.slice > 0, "slice", request.slice)
                + call(request.partial, "partial", true)
                + call(request.slack > 0, "slack", request.slack)
                + call(request.shape != Request.Shape.CELLS, "shape", "Request.Shape." + request.shape, request.reach)
                + call(request.loading != Request.Loading.AT_ONCE, "loading", "Request.Loading." + request.loading)
                + call(request.asQuery, "asQuery", true)
                + call(!request.swaps.isEmpty(), "swaps", request.swaps.toArray())
                + call(request.noticedLate, "noticedLate", true)
                + call(request.memory != 0, "memory", request.memory)
                + call(request.watched, "watched", true);
    }

    private static String code(Movement rules) {
        return "Movement.neighbours(" + rules.neighbourCount() + ")"
                + call(
                        rules.corners() != Corners.AVOID,
                        "withCorners",
                        "Corners." + rules.corners().name())
                + call(
                        rules.hasSpacing(),
                        "withSpacing",
                        Stream.of(Axis.values()).map(rules::spacing).toArray())
                + call(
                        rules.hasLargeAgent(),
                        "withAgent",
                        Stream.of(Axis.values()).map(rules::agentSize).toArray())
                + rules.up()
                        .map(up -> call(true, "withWalking", "Axis." + up.name(), rules.climb(), rules.drop()))
                        .orElse("")
                + call(rules.weightRule() == WeightRule.MEAN, "withWeightRule", "WeightRule.MEAN")
                + call(rules.hasUnitCost(), "withUnitCost", true)
                + call(rules.jump() > 0, "withJump", rules.jump())
                + call(rules.fallCost() > 0, "withFallCost", rules.fallCost())
                + call(hasTrueHeights(rules), "withHeights", rules.bodyHeight(), rules.stepHeight(), rules.jumpHeight())
                + Stream.of(Ability.values())
                        .map(ability -> call(
                                rules.can(ability) != Movement.faces().can(ability),
                                "withAbility",
                                "Ability." + ability.name(),
                                rules.can(ability)))
                        .collect(Collectors.joining())
                + call(!rules.legend().equals(Legend.empty()), "withLegend", code(rules.legend()));
    }

    private static boolean hasTrueHeights(Movement rules) {
        return rules.bodyHeight() % 16 != 0 || rules.stepHeight() != 0 || rules.jumpHeight() % 16 != 0;
    }

    private static String code(Shape shape) {
        return (shape.top() == 0 ? "Shape.NONE" : "Shape.between(%d, %d)".formatted(shape.bottom(), shape.top()))
                + shape.panels().stream()
                        .map(side -> ".withPanel(Shape.Side." + side + ")")
                        .collect(Collectors.joining())
                + shape.treads().stream()
                        .map(side -> ".withTread(Shape.Side." + side + ")")
                        .collect(Collectors.joining())
                + call(shape.jumpLoss() > 0, "withJumpLoss", shape.jumpLoss())
                + call(shape.floor() != Shape.Floor.WIDE, "withFloor", "Shape.Floor." + shape.floor());
    }

    private static String code(Legend legend) {
        StringBuilder code = new StringBuilder("Legend.empty()");
        for (char letter = 'a'; letter <= 'z'; letter++) {
            String type = "World.type('" + letter + "')";
            OptionalDouble cost = legend.cost(World.type(letter));
            legend.meaning(World.type(letter))
                    .map(meaning -> "Meaning." + meaning.name() + (cost.isPresent() ? ", " + cost.getAsDouble() : ""))
                    .ifPresent(entry -> code.append(NEXT_LINE).append(call(true, "with", type, entry)));
            Optional<Shape> usual = legend.meaning(World.type(letter))
                    .flatMap(meaning -> Legend.empty().with(1, meaning).shape(1));
            legend.shape(World.type(letter))
                    .filter(shape -> !usual.equals(Optional.of(shape)))
                    .ifPresent(shape -> code.append(call(true, "withShape", type, code(shape))));
        }
        return code.toString();
    }

    private static String code(World world) {
        StringBuilder code = new StringBuilder("new World(%d, %d, %d)".formatted(world.sizeX, world.sizeY, world.sizeZ))
                .append(call(!world.origin.equals(new Cell(0, 0, 0)), "origin", world.origin))
                .append(call(world.lazyChunks > 0, "lazy", world.lazyChunks))
                .append(call(world.cropped, "cropped", true));
        String cells = new String(world.cells);
        if (cells.chars().anyMatch(cell -> cell != World.OPEN)) {
            // A small world is drawn a row to a line, and a large one is packed.
            boolean small = world.sizeX <= WIDEST_DRAWING && world.sizeY * world.sizeZ <= TALLEST_DRAWING;
            String text = small
                    ? cells
                    : LONG_RUN.matcher(cells).replaceAll(run -> run.group().length() + run.group(1));
            int width = small ? world.sizeX : WIDEST_DRAWING;
            StringJoiner lines = new StringJoiner(",", ".cells(", ")");
            for (int from = 0; from < text.length(); from += width) {
                lines.add(NEXT_LINE + '"' + text.substring(from, Math.min(text.length(), from + width)) + '"');
            }
            code.append(lines);
        }
        world.links.forEach(
                link -> code.append(NEXT_LINE).append(call(true, "link", link.from(), link.to(), link.cost())));
        for (SampleRule rule : world.rules) {
            String offsets =
                    rule.offsets().stream().map(offset -> ", " + offset).collect(Collectors.joining());
            code.append(NEXT_LINE + ".rule(new SampleRule(" + rule.salt() + ", " + rule.leastShare() + offsets + "))");
        }
        for (int from = 0, to = 1; to <= world.weights.length; to++) {
            double weight = world.weights[from];
            if (to == world.weights.length || world.weights[to] != weight) {
                code.append(weight == 1 ? "" : NEXT_LINE + call(true, "weight", from, to, weight));
                from = to;
            }
        }
        return code.toString();
    }

    private static String call(boolean needed, String name, Object... arguments) {
        return needed
                ? Stream.of(arguments).map(String::valueOf).collect(Collectors.joining(", ", "." + name + "(", ")"))
                : "";
    }
}
