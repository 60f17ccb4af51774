package dev.voxwend.volumes.common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.grid.Cell;
import dev.voxwend.move.Corners;
import dev.voxwend.search.Query;
import dev.voxwend.search.Solver;
import dev.voxwend.search.Solvers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected values come from each format's usual Python reader and SciPy's Dijkstra. */
class PublicVolumesTest {
    private static Problem read(String name, double least, double most) throws IOException {
        String folder = System.getProperty("voxwend.data", "");
        if (folder.isEmpty()) {
            System.err.println("Skipping a test of " + name + ": name the public data's folder with -Dvoxwend.data");
        }
        assumeTrue(!folder.isEmpty());
        return Samples.read(
                Path.of(folder, name), ReadOptions.defaults().withOpenValues(value -> value >= least && value <= most));
    }

    private static double[] numbers(String text) {
        return Arrays.stream(text.split(" ")).mapToDouble(Double::parseDouble).toArray();
    }

    @ParameterizedTest
    @CsvSource({
        "volumes/aorta-final-levelset.mha, -1e9, 0, 11590, CUT, -221.484 -152.051 22.501 -235.547 -99.316 30.002, 74 145 15 90 85 20, 62.085097",
        "volumes/CT_AVM.nii.gz, 100, 1e9, 181764, CUT, -25.881 9.606 -38.11 61.952 0.234 22.89, 66 110 26 188 97 87, 356.514621",
        "robots/geb079.bt, 0, 0, 950759, AVOID, -5.56 0.04 1 27.24 0.04 1.08, 30 94 16 440 94 17, 33.141378",
        "robots/depot.yaml, 0, 0, 179481, AVOID, 2.025 7.825 0 28.525 1.325 0, 40 150 0 570 280 0, 29.192388"
    })
    void findsTheReferenceRoute(
            String name,
            double least,
            double most,
            long open,
            Corners corners,
            String points,
            String cells,
            double cost)
            throws IOException {
        Problem problem = read(name, least, most);
        double[] at = numbers(cells);
        double[] world = numbers(points);
        Cell start = new Cell((int) at[0], (int) at[1], (int) at[2]);
        Cell goal = new Cell((int) at[3], (int) at[4], (int) at[5]);
        assertThat(problem.grid().countOpen()).isEqualTo(open);
        Samples.assertCentre(problem, start, world[0], world[1], world[2]);
        Samples.assertCentre(problem, goal, world[3], world[4], world[5]);
        Solver solver = Solvers.load()
                .named("auto")
                .create(problem.grid(), problem.movement().withNeighbours(26).withCorners(corners));
        assertThat(solver.solve(Query.between(start, goal))
                        .route()
                        .orElseThrow()
                        .cost())
                .isCloseTo(cost, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({
        "robots/geb079.bt, 1, 185673",
        "robots/geb079.bt, 2, 2415259",
        "robots/chair.binvox, 1, 1002",
        "volumes/berea_100_to_300.npz, 1, 1589722",
        "volumes/BallBinary30x30x30_gz.nrrd, 0, 12672",
        "volumes/BallBinary30x30x30_gz.nrrd, 257, 14328"
    })
    void countsTheReferenceCells(String name, double value, long cells) throws IOException {
        Problem problem = read(name, value, value);
        assertThat(problem.grid().countOpen()).isEqualTo(cells);
        assertThat(problem.commonestValues()).containsEntry(value, cells);
    }
}
