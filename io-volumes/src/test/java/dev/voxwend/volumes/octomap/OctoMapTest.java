package dev.voxwend.volumes.octomap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.conformance.FormatConformance;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.volumes.common.Samples;
import dev.voxwend.volumes.common.Volumes;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OctoMapTest extends FormatConformance {
    /**
     * From the root's child 6, which is below zero in x only, through each child 0 down to a node of side 4. That has a
     * free leaf of side 2 as child 0, and as child 1 a node whose child 6 is occupied.
     */
    private static byte[] tree(int nodes) {
        return Samples.file("# Octomap OcTree binary file\n# note\nid OcTree\nsize " + nodes + "\nres 0.5\ndata\n"
                + "\0\60" + "\3\0".repeat(13) + "\15\0" + "\0\40");
    }

    @Override
    protected FormatProvider provider() {
        return new OctoMapFormat();
    }

    @Override
    protected List<byte[]> samples() {
        return List.of(tree(18));
    }

    @Test
    void readsTheBoxAroundTheKnownCells() throws IOException {
        Problem problem = Volumes.read(tree(18), ReadOptions.defaults().withType(value -> value == 2, 9));
        assertThat(problem.grid().bounds()).isEqualTo(Box.sized(3, 2, 2));
        assertThat(problem.commonestValues()).isEqualTo(Map.of(0.0, 8L, 1.0, 1L, 2.0, 3L));
        assertThat(problem.grid().countOpen()).isEqualTo(8);
        assertThat(new int[] {
                    problem.grid().type(1, 1, 1),
                    problem.grid().type(2, 1, 1),
                    problem.grid().type(2, 0, 1)
                })
                .containsExactly(0, 0, 9);
        Samples.assertCentre(problem, new Cell(0, 0, 0), -16383.75, 0.25, 0.25);
    }

    @Test
    void namesWhatIsWrong() {
        Samples.assertRefused(tree(17), "more than the 17 nodes");
        Samples.assertRefused(tree(19), "claims 19 nodes, but the tree has 18");
        Samples.assertRefused(Samples.file("# Octomap OcTree file\n"), "convert_octree");
        Samples.assertRefused(Samples.file("\3\0\0\0" + "\0\0\0\0\0\0\340?" + "\22\0\0\0" + "\0\60"), "old OctoMap");
        String header = "# Octomap OcTree binary file\nsize 99\nres 1\ndata\n";
        Samples.assertRefused(Samples.file(header + "\3\0".repeat(99)), "16 levels");
        Samples.assertRefused(Samples.file(header.replace("99", "2") + "\1\0"), "32768");
    }

    @Test
    void survivesMutations() {
        Samples.assertSurvivesMutations(provider(), samples(), ReadOptions.defaults());
    }
}
