package dev.voxwend.formats.movingai;

import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ProblemWriter;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.formats.text.Opening;
import dev.voxwend.formats.text.TextInput;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Feature;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Octile and voxel maps, and the scenarios that ask for routes on them. */
public final class MovingAiFormat implements FormatProvider {
    /** On a single level these are the eight moves of the octile maps. */
    static Movement movement() {
        return Movement.neighbours(26);
    }

    static TextInput open(Source source, ReadOptions options) throws IOException {
        return TextInput.open(source, opening(source.head()).titleLines(), options);
    }

    private static Opening opening(byte[] head) {
        return Opening.of(head, "TYPE", "VOXEL", "REV_VOXEL", "VERSION");
    }

    @Override
    public String name() {
        return "movingai";
    }

    @Override
    public String description() {
        return "Moving AI benchmarks: 2D and 3D maps, and scenarios with their optimal lengths";
    }

    @Override
    public List<String> extensions() {
        return List.of(".map", ".scen", ".3dmap", ".3dscen");
    }

    @Override
    public boolean recognises(byte[] head) {
        Opening opening = opening(head);
        return opening.titleLines() == 0
                && switch (opening.word(0)) {
                    case "TYPE" -> List.of("OCTILE", "OCTILE-CORNER").contains(opening.word(1));
                    case "VOXEL", "REV_VOXEL" -> opening.line(0).size() == 4 && Opening.isNumber(opening.word(1));
                    case "VERSION" ->
                        namesMap(opening.line(1)) || opening.line(4).contains("PATCH");
                    default -> false;
                };
    }

    @Override
    public boolean resembles(byte[] head) {
        Opening opening = opening(head);
        return List.of("TYPE", "HEIGHT", "VOXEL", "REV_VOXEL").contains(opening.word(0))
                || (opening.word(0).equals("VERSION") && opening.word(1).matches("[\\d.]*"))
                || namesMap(opening.line(0));
    }

    private static boolean namesMap(List<String> words) {
        for (String word : words) {
            if (word.endsWith(".MAP") || word.endsWith(".3DMAP")) {
                return true;
            }
        }
        return false;
    }

    @Override
    public ProblemReader read(Source source, ReadOptions options) throws IOException {
        TextInput input = open(source, options);
        input.seekWord();
        if (input.peekWord().equalsIgnoreCase("version")) {
            return ScenarioReader.open(input, new MapFinder(source, options), options);
        }
        LandAndWater map = MapReader.read(input, "'type octile', 'voxel X Y Z' or a scenario's 'version 1'");
        return ProblemReader.of(List.of(Problem.of(map.land(), map.movement(), List.of())));
    }

    @Override
    public Optional<ProblemWriter> problemWriter() {
        return Optional.of(new MovingAiWriter());
    }

    @Override
    public Set<ReadOptions.Kind> readOptions() {
        return Set.of(ReadOptions.Kind.MAP);
    }

    @Override
    public Set<Feature> features() {
        return Set.of(Feature.MOVES_18, Feature.MOVES_26);
    }
}
