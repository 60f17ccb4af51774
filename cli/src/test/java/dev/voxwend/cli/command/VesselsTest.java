package dev.voxwend.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import dev.voxwend.cli.testing.Cli;
import dev.voxwend.cli.testing.Npy;
import dev.voxwend.cli.testing.PublicData;
import dev.voxwend.cli.testing.Run;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The centreline of {@code --centre}, and {@code skeleton}, on scans of 0.5 mm whose first cell is at 100,200,300. */
class VesselsTest {
    private static final String HELIX_ENDS = " --open 1 --centre --from 70,40,10 --to 70,40,110";

    @TempDir
    Path folder;

    @Test
    void givesTheTrueLengthOfAHelixInEveryReport() throws IOException {
        Path helix = scan(81, 81, 121, 5, List.of(t ->
                new double[] {40 + 30 * Math.cos(4 * Math.PI * t), 40 + 30 * Math.sin(4 * Math.PI * t), 10 + 100 * t}));
        JsonNode json =
                run("solve --report json --path" + HELIX_ENDS, helix).json().get(0);
        double length = json.get("length").asDouble();
        assertThat(length).isCloseTo(195.014, withinPercentage(1));
        assertThat(json.get("length_over_chord").asDouble()).isCloseTo(length / 50, within(1e-9));
        assertThat(json.get("radius").asDouble()).isCloseTo(2.5, within(0.1));
        assertThat(json.get("least_radius").asDouble()).isCloseTo(2.5, within(0.2));
        assertThat(json.get("path")).hasSize(json.get("steps").asInt() + 1).hasSameSizeAs(json.get("points"));
        assertThat(json.get("points").get(0)).hasToString("[135.0,220.0,305.0]");

        assertThat(run("solve" + HELIX_ENDS, helix).out())
                .matches(
                        "70,40,10 to 70,40,110: length 19[3-6][.\\d]* mm, 3.[89]\\d* times its chord, least radius 2.\\d+ mm, mean 2.\\d+ mm\n");
        assertThat(lengthOf(swcNodes(run("solve --report swc" + HELIX_ENDS, helix))))
                .isCloseTo(length, within(1e-4));
    }

    @Test
    void followsAThinVesselAndNotAWideOneThatLeadsRoundToTheSamePlace() throws IOException {
        // A channel three cells wide along the top, between the arms of a U that is nine wide.
        StringBuilder cells = new StringBuilder();
        for (int i = 0; i < 50 * 50; i++) {
            cells.append(i % 50 < 9 || i % 50 > 40 || i / 50 > 40 || (i / 50 >= 3 && i / 50 <= 5) ? '0' : '1');
        }
        Path map = Files.write(folder.resolve("u.npy"), Npy.of("50, 50", cells.toString()));
        JsonNode json = run("solve --centre --moves 8 --from 4,4 --to 45,4 --report json", map)
                .json()
                .get(0);
        assertThat(json.get("length").asDouble()).isCloseTo(41, withinPercentage(1));
    }

    @Test
    void measuresABranchOfAScanAsItsSkeletonDoes() {
        String ends = "solve --open 100.. --centre --from 50,139,76 --to 21,108,116 --report json";
        assertThat(run(ends, PublicData.path("volumes/CT_AVM.nii.gz"))
                        .json()
                        .get(0)
                        .get("length")
                        .asDouble())
                .isCloseTo(105, withinPercentage(3));
    }

    @Test
    void followsAVesselWhoseCellsTouchOnlyAtCorners() throws IOException {
        Path thread = scan(24, 24, 24, 0.4, List.of(line(2, 2, 2, 21, 21, 21)));
        String along = "solve --open 1 --centre --from 2,2,2 --to 21,21,21";
        assertThat(run(along + " --report json", thread)
                        .json()
                        .get(0)
                        .get("length")
                        .asDouble())
                .isCloseTo(19 * Math.sqrt(3) / 2, withinPercentage(1));
        for (String stricter : List.of(" --corners avoid", " --radius 0.01", " --agent 1,1,1")) {
            assertThat(run(along + stricter, thread).out()).contains("no route");
        }
    }

    @Test
    void takesTheCutEndOfAnAortaForNoNarrowing() {
        // The skeleton's table gives the trunk a least radius of 6.0 between these ends.
        String ends = "solve --open ..0 --centre --from 74,178,14 --to 74,137,15 --report json";
        JsonNode json = run(ends, PublicData.path("volumes/aorta-final-levelset.mha"))
                .json()
                .get(0);
        assertThat(json.get("least_radius").asDouble()).isCloseTo(6, within(0.15));
    }

    @Test
    void findsTheThreeBranchesOfAFork() throws IOException {
        Path fork = fork();
        JsonNode json = run("skeleton --open 1 --report json", fork).json().get(0);
        assertThat(counts(json)).containsExactly(3, 1, 0);
        assertThat(json.get("unit").asText()).isEqualTo("mm");
        double[] lengths = {Math.sqrt(1169) / 2, Math.sqrt(1025) / 2, 15};
        List<String> rows =
                run("skeleton --open 1 --report csv", fork).out().lines().toList();
        assertThat(rows)
                .hasSize(4)
                .first()
                .asString()
                .startsWith("branch,from,to,length,chord,length_over_chord,radius,");
        for (int i = 0; i < 3; i++) {
            JsonNode branch = json.get("branches").get(i);
            assertThat(branch.get("length").asDouble()).isCloseTo(lengths[i], within(0.5));
            assertThat(branch.get("chord").asDouble()).isCloseTo(lengths[i], within(0.5));
            assertThat(branch.get("radius").asDouble()).isCloseTo(1.5, within(0.1));
            assertThat(rows.get(i + 1)).contains("," + branch.get("length") + "," + branch.get("chord") + ",");
        }
        assertThat(run("skeleton --open 1", fork).out())
                .startsWith("3 branches, 3 ends, 1 junction, 0 loops; length 4");
    }

    @Test
    void writesBranchesThatLieOverTheScan() throws IOException {
        Path fork = fork();
        List<double[]> nodes = swcNodes(run("skeleton --open 1 --report swc", fork));
        assertThat(nodes).filteredOn(node -> node[6] == -1).hasSize(1);
        assertThat(nodes)
                .anySatisfy(node -> assertThat(Arrays.copyOfRange(node, 2, 6))
                        .containsExactly(new double[] {116.5, 216.5, 302.5, 1.5}, within(0.4)));

        String vtk = run("skeleton --open 1 --report vtk", fork).out();
        assertThat(vtk)
                .contains("SPACE=LPS\n", "POINTS " + (nodes.size() + 2) + " ", "LINES 3 ", "SCALARS radius double 1\n");

        run("skeleton --open 1 -o", folder.resolve("branches.npy"), fork);
        int[] labels = Npy.integers(Files.readAllBytes(folder.resolve("branches.npy")));
        assertThat(IntStream.of(labels).distinct()).containsExactlyInAnyOrder(0, 1, 2, 3);
        assertThat(labels[(20 * 66 + 33) * 66 + 33]).isEqualTo(3);
    }

    @Test
    void keepsRadiiInTheUnitOfThePositionsIfTheSpacingIsReplaced() throws IOException {
        Path fork = fork();
        for (String command : List.of(
                "skeleton",
                "solve --centre --from 33,33,8 --to 33,33,28",
                "solve --radius 1 --from 33,33,8 --to 33,33,28")) {
            assertThat(swcNodes(run(command + " --open 1 --spacing 4,4,4 --report swc", fork))
                            .get(10)[5])
                    .isCloseTo(1.5, within(0.2));
        }
    }

    @Test
    void saysWhereSwcCutsALoop() throws IOException {
        Path ring = scan(
                50,
                70,
                9,
                2.5,
                List.of(
                        t -> new double[] {25 + 18 * Math.cos(2 * Math.PI * t), 25 + 18 * Math.sin(2 * Math.PI * t), 4},
                        line(25, 43, 4, 25, 65, 4)));
        Run run = run("skeleton --open 1 --report swc", ring);
        assertThat(run.err()).contains("cuts 1 loop");
        Matcher cut = Pattern.compile("# a loop is cut between nodes (\\d+) and (\\d+)")
                .matcher(run.out());
        assertThat(cut.find()).isTrue();
        List<double[]> nodes = swcNodes(run);
        assertThat(distance(
                        nodes.get(Integer.parseInt(cut.group(1)) - 1), nodes.get(Integer.parseInt(cut.group(2)) - 1)))
                .isZero();
        assertThat(lengthOf(nodes)).isCloseTo(18 * Math.PI + 11, withinPercentage(1));
    }

    @Test
    void refusesWhatASkeletonCannotHonour() throws IOException {
        Path fork = fork();
        for (String option : List.of("--moves 6", "--corners avoid", "--walk", "--radius 1", "--agent 2,2,2")) {
            assertThat(new Cli()
                            .line("skeleton --open 1 " + option, fork)
                            .expect(2)
                            .err())
                    .contains("wherever they touch");
        }
        assertThat(new Cli().line("skeleton --open 1 --path", fork).expect(2).err())
                .contains("--report json");
    }

    @Test
    void findsOneForkInAnAorta() {
        Path aorta = PublicData.path("volumes/aorta-final-levelset.mha");
        assertThat(counts(run("skeleton --open ..0 --report json", aorta).json().get(0)))
                .containsExactly(3, 1, 0);
    }

    /** By scikit-image and SciPy, these vessels have 1202 parts, 6 cavities and an Euler number of 922. */
    @Test
    void keepsEveryLoopOfAScanWithoutPruning() {
        JsonNode json = run("skeleton --open 100.. --prune 0 --report json", PublicData.path("volumes/CT_AVM.nii.gz"))
                .json()
                .get(0);
        assertThat(json.get("components").asInt()).isEqualTo(1202);
        assertThat(json.get("loops").asInt()).isEqualTo(1202 + 6 - 922);
    }

    private Path fork() throws IOException {
        return scan(
                66,
                66,
                66,
                3,
                List.of(line(33, 33, 5, 33, 33, 35), line(33, 33, 35, 13, 33, 60), line(33, 33, 35, 53, 45, 60)));
    }

    private static DoubleFunction<double[]> line(int x, int y, int z, int toX, int toY, int toZ) {
        return t -> new double[] {x + t * (toX - x), y + t * (toY - y), z + t * (toZ - z)};
    }

    /** Writes a scan of tubes along curves, whose positions and radius are in cells. */
    private Path scan(int sizeX, int sizeY, int sizeZ, double radius, List<DoubleFunction<double[]>> curves)
            throws IOException {
        byte[] header = ("NRRD0004\ntype: uint8\ndimension: 3\nspace: LPS\nsizes: " + sizeX + " " + sizeY + " " + sizeZ
                        + "\nspace directions: (0.5,0,0) (0,0.5,0) (0,0,0.5)\nspace origin: (100,200,300)\n"
                        + "space units: \"mm\" \"mm\" \"mm\"\nencoding: raw\n\n")
                .getBytes(StandardCharsets.US_ASCII);
        byte[] file = Arrays.copyOf(header, header.length + sizeX * sizeY * sizeZ);
        for (DoubleFunction<double[]> curve : curves) {
            for (int step = 0; step <= 500; step++) {
                double[] at = curve.apply(step / 500.0);
                for (int i = 0; i < 13 * 13 * 13; i++) {
                    int x = (int) at[0] + i % 13 - 6;
                    int y = (int) at[1] + i / 13 % 13 - 6;
                    int z = (int) at[2] + i / 169 - 6;
                    if (norm(x - at[0], y - at[1], z - at[2]) <= radius) {
                        file[header.length + (z * sizeY + y) * sizeX + x] = 1;
                    }
                }
            }
        }
        return Files.write(folder.resolve("scan.nrrd"), file);
    }

    private static Run run(String words, Object... more) {
        return new Cli().line(words, more).expect(0);
    }

    private static List<Integer> counts(JsonNode json) {
        return List.of(
                json.get("ends").asInt(),
                json.get("junctions").asInt(),
                json.get("loops").asInt());
    }

    private static List<double[]> swcNodes(Run run) {
        List<double[]> nodes = new ArrayList<>();
        for (String line :
                run.out().lines().filter(each -> !each.startsWith("#")).toList()) {
            double[] node = Arrays.stream(line.split(" "))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            assertThat(node[0]).isEqualTo(nodes.size() + 1).isGreaterThan(node[6]);
            nodes.add(node);
        }
        return nodes;
    }

    private static double lengthOf(List<double[]> nodes) {
        return nodes.stream()
                .mapToDouble(node -> node[6] < 0 ? 0 : distance(node, nodes.get((int) node[6] - 1)))
                .sum();
    }

    private static double distance(double[] one, double[] other) {
        return norm(one[2] - other[2], one[3] - other[3], one[4] - other[4]);
    }

    private static double norm(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }
}
