package dev.voxwend.formats.movingai;

import dev.voxwend.format.Destination;
import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ProblemWriter;
import dev.voxwend.internal.io.CaseCheck;
import dev.voxwend.internal.io.HeldFeatures;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Query;
import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** Writes a grid without queries as a map, and anything else as a scenario with its maps beside it. */
final class MovingAiWriter implements ProblemWriter {
    private static final String FORMAT = "movingai";
    private static final HeldFeatures HOLDS = new HeldFeatures(FORMAT, Feature.MOVES_18, Feature.MOVES_26);

    @Override
    public void write(ProblemReader problems, Destination destination) throws IOException {
        Problem first = problems.next().orElseThrow(() -> new FormatException(FORMAT + " cannot hold no cases"));
        String name = destination.fileName().orElse("");
        boolean flat = first.grid().bounds().sizeZ() == 1 && !endsWith(name, ".3dmap", ".3dscen");
        CaseCheck check = HOLDS.forCase(1);
        check.require(flat || !endsWith(name, ".map", ".scen"), "it has several levels, so name it .3dmap or .3dscen");
        requireHeld(first, flat, check);
        if (first.queries().isEmpty()) {
            check.require(
                    !endsWith(name, ".scen", ".3dscen"), "it has no queries for a scenario; name the file as a map");
            HOLDS.forCase(2).require(problems.next().isEmpty(), "a map has one grid");
            if (!hasOwnMoves(first, flat)) {
                destination.warn("a map has no place for " + first.movement() + "; it is read with diagonal moves");
            }
            MapWriter.write(first.grid(), flat, destination.stream());
        } else {
            check.require(!name.isEmpty(), "a scenario and its map are two files, so the output must be a file");
            writeScenario(first, problems, flat, name, destination);
        }
    }

    private static void writeScenario(Problem first, ProblemReader rest, boolean flat, String name, Destination to)
            throws IOException {
        String mapEnding = flat ? ".map" : ".3dmap";
        boolean namedAsMap = endsWith(name, mapEnding);
        String stem = name.replaceFirst("(?i)(\\.(3d)?map)?(\\.(3d)?scen)?$", "");
        ScenarioWriter scenario =
                new ScenarioWriter(namedAsMap ? to.beside(name + (flat ? ".scen" : ".3dscen")) : to.stream(), flat);
        long count = 0;
        for (Optional<Problem> next = Optional.of(first); next.isPresent(); next = rest.next()) {
            Problem problem = next.get();
            CaseCheck check = HOLDS.forCase(++count);
            check.require(flat || count == 1, "a 3D scenario has one map");
            check.require(
                    !flat || problem.grid().bounds().sizeZ() == 1, "it has several levels, and the first has one");
            check.require(!problem.queries().isEmpty(), "it has no queries, so the scenario would not name its map");
            requireHeld(problem, flat, check);
            boolean isMain = namedAsMap && count == 1;
            String map = isMain ? name : stem + (count == 1 ? "" : "-" + count) + mapEnding;
            scenario.write(problem, map, check);
            MapWriter.write(problem.grid(), flat, isMain ? to.stream() : to.beside(map));
        }
    }

    private static void requireHeld(Problem problem, boolean flat, CaseCheck check) throws FormatException {
        check.requireGrid(problem.grid());
        if (problem.queries().isEmpty()) {
            return;
        }
        check.requireFeatures(problem);
        check.require(
                hasOwnMoves(problem, flat),
                "it has " + problem.movement() + ", and a scenario's lengths are for 26 moves that avoid corners");
        for (Query query : problem.queries()) {
            check.requireNoMaxCost(query);
        }
    }

    private static boolean hasOwnMoves(Problem problem, boolean flat) {
        Movement own = MovingAiFormat.movement();
        return problem.movement().equals(own) || (flat && problem.movement().equals(own.withNeighbours(18)));
    }

    private static boolean endsWith(String name, String... endings) {
        return Arrays.stream(endings).anyMatch(name.toLowerCase(Locale.ROOT)::endsWith);
    }
}
