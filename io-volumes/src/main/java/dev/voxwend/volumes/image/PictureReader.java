package dev.voxwend.volumes.image;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.ReadOptions.Kind;
import dev.voxwend.format.Source;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.io.VolumeBuilder;
import dev.voxwend.volumes.common.Slice;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads one picture as a person would: light is open, and marks or the gaps in the outer wall are the ends. */
final class PictureReader {
    private final String name;
    private final BufferedImage image;
    private final Appearance picture;
    private final ReadOptions options;

    private PictureReader(Source source, ReadOptions options) throws IOException {
        name = source.name();
        byte[] head = source.head();
        image = Orientation.upright(Picture.decode(source), head);
        picture = new Appearance(image);
        this.options = options;
    }

    static Problem read(Source source, ReadOptions options) throws IOException {
        PictureReader reader = new PictureReader(source, options);
        boolean chosen = options.has(Kind.OPEN_CELLS) || options.readsWeights() || reader.isAskedForLabels();
        return (chosen ? reader.asChosen() : reader.byLight())
                .withPicture(reader.picture::colours)
                .asPlane();
    }

    /** Whoever names values in a table of colours means labels, of which a green one is no start. */
    private boolean isAskedForLabels() {
        return Stream.of(Kind.OPEN_CELLS, Kind.WEIGHTS, Kind.CELL_TYPES).anyMatch(options::has)
                && GreySlice.hasColourTable(image);
    }

    /** A picture whose values the user has chosen may be a slice of a scan, so it is a maze only if it has ends. */
    private Problem asChosen() throws IOException {
        if (isAskedForLabels()) {
            return asArray(new GreySlice(name, image, warning -> options.warn(name + ": " + warning)), options);
        }
        Problem array = asArray(picture, options);
        if (options.readsWeights() || options.hasTypedValues()) {
            return array;
        }
        Problem maze = PicturedMaze.of(array, new Inks(picture, List.of())).problem();
        return maze.queries().isEmpty() ? array : maze;
    }

    private Problem byLight() throws IOException {
        Lightness lightness = new Lightness(picture);
        int least = lightness.leastLight();
        Problem array = asArray(picture, options.withOpenValues(grey -> grey >= least));
        boolean mayBePhotograph = lightness.isUneven() && !options.hasTypedValues() && !options.hasEnds();
        Optional<Problem> photographed = mayBePhotograph
                ? Photograph.paperIn(picture).flatMap(paper -> onPaper(array, paper))
                : Optional.empty();
        return photographed.isPresent() ? photographed.get() : byLevel(array, lightness, least);
    }

    /** Where the ends make no sense on the paper, the picture is left to the rules for dark floors, ruling and paint. */
    private Optional<Problem> onPaper(Problem array, Grid paper) {
        Problem page = Problem.of(paper, array.movement(), List.of())
                .withValueSummary(array.valueSummary().orElseThrow())
                .withCommonestValues(array.commonestValues());
        PicturedMaze maze = Repairs.of(PicturedMaze.of(page, new Inks(picture, List.of())), picture);
        return maze.isCut() || maze.hasFalseGaps() || BlankStrips.areAShortCut(maze)
                ? Optional.empty()
                : Optional.of(maze.problem().withOpenValues("as light as the paper near them"));
    }

    private Problem byLevel(Problem array, Lightness lightness, int least) throws IOException {
        if (options.hasTypedValues() || !lightness.isDrawing()) {
            return array.withOpenValues(least + "..");
        }
        Inks inks = new Inks(picture, lightness.oddLevels());
        PicturedMaze drawn = PicturedMaze.of(array, inks);
        if (options.hasEnds()) {
            return drawn.problem().withOpenValues(least + "..");
        }
        // A painted route or ruled tiles show that the floor is light.
        Optional<PicturedMaze> shown =
                PaintedRoute.opened(drawn, picture).or(() -> Repairs.withoutRuling(drawn, picture));
        PicturedMaze light = shown.orElseGet(() -> Repairs.of(drawn, picture));
        if (shown.isEmpty() && !FloorShade.isPlainlyLight(light)) {
            int most = lightness.mostDark();
            PicturedMaze dark = Repairs.withoutSeams(
                    PicturedMaze.of(asArray(picture, options.withOpenValues(grey -> grey <= most)), inks));
            FloorShade shade = FloorShade.of(light, dark, picture);
            if (shade == FloorShade.DARK) {
                return dark.problem().withOpenValues(".." + most);
            }
            if (shade == FloorShade.UNCLEAR) {
                throw new FormatException(
                        name,
                        "the ends may lie on a dark floor between light walls; say which is the floor, with --open .."
                                + most + " if it is dark or --open " + least + ".. if it is light");
            }
        }
        if (BlankStrips.areAShortCut(light)) {
            throw new FormatException(
                    name,
                    "the maze has no outer wall, and a blank strip along the edge would shorten the route; crop the strip"
                            + " off, or give --open " + least + ".. to walk there");
        }
        return trusted(light, lightness).withOpenValues(least + "..");
    }

    /** In a picture of many shades, that there is no route is less likely than that a shade or a mark was misjudged. */
    private Problem trusted(PicturedMaze maze, Lightness lightness) {
        if (maze.hasFalseGaps()) {
            return maze.problem().withQueries(List.of());
        }
        if (!maze.isCut() || lightness.isCertain(maze.marks().all().size())) {
            return maze.problem();
        }
        options.warn(name + ": no light way joins what look like the ends, so they are not taken as such;"
                + " choose the grey levels of the floor, as with --open .." + lightness.mostDark()
                + " if it is dark, or give the ends");
        return maze.problem().withQueries(List.of()).withMarks(List.of(), List.of());
    }

    private Problem asArray(Slice slice, ReadOptions choice) throws IOException {
        VolumeBuilder volume = new VolumeBuilder(
                name, VolumeBuilder.openGrid(name, slice.width(), slice.height(), 1), slice.type(), choice);
        slice.putInto(volume, 0);
        return volume.finish();
    }
}
