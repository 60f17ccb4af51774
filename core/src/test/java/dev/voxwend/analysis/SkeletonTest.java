package dev.voxwend.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.voxwend.format.VolumeWriter;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Movement;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class SkeletonTest {
    /** Each shape is tried with this many seeds, smooth and rough. */
    private static final int SEEDS = Integer.getInteger("voxwend.tubes", 2);

    private static final Movement EVEN = Movement.faces();

    @Test
    void measuresAStraightTube() {
        checkTubes(0, 2, 0, 0, tubes -> tubes.line(at(0, 0, 0), at(200, 0, 0)));
    }

    @Test
    void measuresAHelix() {
        checkTubes(1, 2, 0, 0, Phantom::helix);
    }

    @Test
    void measuresAFork() {
        checkTubes(
                2,
                3,
                1,
                0,
                tubes -> tubes.line(at(-90, 0, 0), at(0, 0, 0))
                        .line(at(0, 0, 0), at(60, 60, 0))
                        .line(at(0, 0, 0), at(60, -55, 20)));
    }

    @Test
    void makesOneJunctionOfACrossing() {
        checkTubes(3, 4, 1, 0, tubes -> tubes.line(at(-70, 0, 0), at(70, 0, 0)).line(at(0, -70, 0), at(0, 70, 0)));
    }

    @Test
    void keepsALoop() {
        checkTubes(4, 0, 0, 1, Phantom::ring);
        checkTubes(
                5,
                2,
                2,
                1,
                tubes -> tubes.ring().line(at(30, 0, 0), at(110, 0, 0)).line(at(-30, 0, 0), at(-110, 0, 0)));
    }

    @Test
    void growsNoStubWhereAChainCreepsThroughARoughWall() {
        check(new Phantom(243).line(at(0, 0, 0), at(200, 0, 0)), List.of(2, 0, 0));
    }

    @Test
    void makesOneJunctionOfCellsThatZigzagThroughACrossing() {
        check(new Phantom(3216).line(at(-70, 0, 0), at(70, 0, 0)).line(at(0, -70, 0), at(0, 70, 0)), List.of(4, 1, 0));
    }

    @Test
    void headsForTheEndOfAThinRoughTubeAndNotIntoItsWall() {
        check(new Phantom(1524).helix(), List.of(2, 0, 0));
    }

    @Test
    void growsNoSecondBranchInsideATubeAlongAnAxis() {
        check(new Phantom(3730).line(at(-70, 0, 0), at(70, 0, 0)).line(at(0, -70, 0), at(0, 70, 0)), List.of(4, 1, 0));
    }

    @Test
    void passesASpeckOnItsWideSide() {
        Phantom fork = new Phantom(2220)
                .line(at(-90, 0, 0), at(0, 0, 0))
                .line(at(0, 0, 0), at(60, 60, 0))
                .line(at(0, 0, 0), at(60, -55, 20));
        check(fork, List.of(3, 1, 0));
    }

    @Test
    void tellsTheFlatCutOfAThinTubeFromARoundEnd() {
        Phantom tube = new Phantom(6102)
                .line(at(-8, 0, 0), at(208, 0, 0))
                .cut(at(0, 0, 0), at(-1, 0, 0))
                .cut(at(200, 0, 0), at(1, 0, 0));
        assertThat(Skeleton.of(tube.grid(false), tube.movement).length()).isCloseTo(200, withinPercentage(1));
    }

    @Test
    void tellsFlatEndsFromRoundOnesInThinRoughTubes() {
        for (int seed : new int[] {6816, 6857}) {
            Phantom tube = new Phantom(seed).line(at(-8, 0, 0), at(208, 0, 0));
            Grid grid = tube.cut(at(0, 0, 0), at(-1, 0, 0))
                    .cut(at(200, 0, 0), at(1, 0, 0))
                    .grid(true);
            assertThat(Skeleton.of(grid, tube.movement).length()).as("%s", tube).isCloseTo(200, withinPercentage(1));
        }
        check(new Phantom(3852).line(at(-70, 0, 0), at(70, 0, 0)).line(at(0, -70, 0), at(0, 70, 0)), List.of(4, 1, 0));
    }

    @Test
    void makesOneJunctionOfAThinRoughCrossing() {
        check(new Phantom(35064).line(at(-70, 0, 0), at(70, 0, 0)).line(at(0, -70, 0), at(0, 70, 0)), List.of(4, 1, 0));
    }

    @Test
    void dropsAStubThatLiesAlongItsVessel() {
        check(new Phantom(35760).line(at(0, 0, 0), at(200, 0, 0)), List.of(2, 0, 0));
    }

    @Test
    void leavesNoBranchOrLoopInTheNoiseAroundAThinTube() {
        check(new Phantom(120660).line(at(0, 0, 0), at(200, 0, 0)), List.of(2, 0, 0));
        check(new Phantom(127872).helix(), List.of(2, 0, 0));
        check(
                new Phantom(127848).line(at(-70, 0, 0), at(70, 0, 0)).line(at(0, -70, 0), at(0, 70, 0)),
                List.of(4, 1, 0));
    }

    @Test
    void goesOnToTheEndWhereTheCellsVeerIntoARoughWall() {
        check(new Phantom(122196).line(at(0, 0, 0), at(200, 0, 0)), List.of(2, 0, 0));
    }

    private static void checkTubes(int shape, int ends, int junctions, int loops, Consumer<Phantom> draw) {
        for (int seed = shape * SEEDS + 1; seed <= (shape + 1) * SEEDS; seed++) {
            Phantom tubes = new Phantom(seed);
            draw.accept(tubes);
            check(tubes, List.of(ends, junctions, loops));
        }
    }

    private static void check(Phantom tubes, List<Integer> counts) {
        for (boolean rough : new boolean[] {false, true}) {
            Grid grid = tubes.grid(rough);
            Skeleton skeleton = Skeleton.of(grid, tubes.movement);
            String name = (rough ? "rough, " : "") + tubes;
            assertThat(counts(skeleton)).as(name).isEqualTo(counts);
            assertThat(skeleton.length()).as(name).isCloseTo(tubes.length(), withinPercentage(1));
            for (Skeleton.Branch branch : skeleton.branches()) {
                CentrelineTest.assertInOpenCells(branch.centreline(), grid);
                assertThat(branch.centreline().meanRadius())
                        .as(name)
                        .isCloseTo(tubes.radius, within(rough ? 1.0 : 0.3));
            }
        }
    }

    @Test
    void runsUpToAFlatCut() {
        Phantom tube = new Phantom(1)
                .line(at(-8, 0, 0), at(108, 0, 0))
                .cut(at(0, 0, 0), at(-1, 0, 0))
                .cut(at(100, 0, 0), at(1, 0, 0));
        Skeleton skeleton = Skeleton.of(tube.grid(false), tube.movement);
        assertThat(counts(skeleton)).containsExactly(2, 0, 0);
        assertThat(skeleton.length()).isCloseTo(100, withinPercentage(1));
        assertThat(skeleton.branches().get(0).centreline().leastRadius()).isCloseTo(tube.radius, within(0.3));
    }

    @Test
    void runsFromFaceToFaceOfTheGridInATubeOfEvenWidth() {
        for (int width : new int[] {2, 3, 4, 6}) {
            Box all = Box.sized(10, 10, 50);
            Grid grid = Grid.builder(all)
                    .block(all)
                    .open(Box.between(new Cell(1, 1, 0), new Cell(width, width, 49)))
                    .build();
            Skeleton skeleton = Skeleton.of(grid, EVEN);
            assertThat(counts(skeleton)).containsExactly(2, 0, 0);
            assertThat(skeleton.length()).as("width %s", width).isCloseTo(50, within(width == 2 ? 1.5 : 0.5));
        }
    }

    @Test
    void reachesTheLastCellAtEachEndOfAThinTube() {
        for (int width = 1; width <= 2; width++) {
            for (int height = 1; height <= 3; height++) {
                Box all = Box.sized(10, 10, 50);
                Grid grid = Grid.builder(all)
                        .block(all)
                        .open(Box.between(new Cell(1, 1, 0), new Cell(width, height, 49)))
                        .build();
                assertThat(Skeleton.of(grid, EVEN).length())
                        .as("%s by %s", width, height)
                        .isBetween(49.0, 50.0);
            }
        }
    }

    @Test
    void findsTheLoopsOfAFlatGrid() {
        Grid frame = Grid.builder(60, 40, 1)
                .block(Box.between(new Cell(7, 7, 0), new Cell(25, 32, 0)))
                .block(Box.between(new Cell(33, 7, 0), new Cell(52, 32, 0)))
                .build();
        Skeleton skeleton = Skeleton.of(frame, EVEN);
        assertThat(counts(skeleton)).containsExactly(0, 2, 2);
        assertThat(skeleton.branches())
                .allSatisfy(
                        branch -> assertThat(branch.centreline().meanRadius()).isCloseTo(4, within(0.3)));
    }

    @Test
    void takesAShortSideBranchForABumpUntilThePruningIsLowered() {
        Phantom tube = new Phantom(8).line(at(-50, 0, 0), at(50, 0, 0)).line(at(0, 0, 0), at(0, 11, 0));
        Grid grid = tube.grid(false);
        assertThat(counts(Skeleton.of(grid, tube.movement))).containsExactly(2, 0, 0);
        assertThat(counts(Skeleton.of(grid, tube.movement, 0.5, share -> {}))).containsExactly(3, 1, 0);
    }

    @Test
    void withoutPruningHasThePartsAndLoopsOfTheOpenCells() {
        Random random = new Random(27);
        for (int trial = 0; trial < 75 * SEEDS; trial++) {
            Cell min = new Cell(-3, 5, -1);
            Box box = Box.between(
                    min,
                    new Cell(
                            random.nextInt(trial % 9 == 0 ? 70 : 12) - 3,
                            5 + random.nextInt(10),
                            random.nextInt(9) - 1));
            double walls = random.nextDouble();
            GridBuilder noise = Grid.builder(box);
            Topology.cells(box).stream()
                    .filter(cell -> random.nextDouble() < walls)
                    .forEach(cell -> noise.block(cell.x(), cell.y(), cell.z()));
            Grid grid = noise.build();
            Movement movement = EVEN.withSpacing(1, 1 + trial % 2, 1 + trial % 3);
            Skeleton skeleton = Skeleton.of(grid, movement, 0, share -> {});
            Topology expected = Topology.of(grid);
            assertThat(List.of(skeleton.components(), skeleton.loops()))
                    .as("trial %s", trial)
                    .containsExactly(expected.parts(), expected.loops());
            skeleton.branches().forEach(branch -> CentrelineTest.assertInOpenCells(branch.centreline(), grid));
            Skeleton pruned = Skeleton.of(grid, movement);
            assertThat(pruned.loops()).isBetween(0, expected.loops());
            pruned.branches().forEach(branch -> CentrelineTest.assertInOpenCells(branch.centreline(), grid));
        }
    }

    @Test
    void drawsEachBranchIntoOpenCells() {
        Phantom fork = new Phantom(3).line(at(-30, 0, 0), at(30, 0, 0)).line(at(0, 0, 0), at(0, 30, 0));
        Grid grid = fork.grid(false);
        VolumeWriter.Values labels = Skeleton.of(grid, fork.movement).labels();
        GridBuilder drawn = Grid.builder(grid.bounds()).block(grid.bounds());
        List<Double> found = new ArrayList<>();
        for (Cell cell : Topology.cells(grid.bounds())) {
            if (labels.at(cell.x(), cell.y(), cell.z()) != 0) {
                assertThat(grid.isOpen(cell)).isTrue();
                drawn.open(cell.x(), cell.y(), cell.z());
                found.add(labels.at(cell.x(), cell.y(), cell.z()));
            }
        }
        assertThat(found).containsOnly(1.0, 2.0, 3.0);
        assertThat(Topology.of(drawn.build())).isEqualTo(new Topology(1, 0));
    }

    @Test
    void tellsOfItsProgressInOrder() {
        List<Double> shares = new ArrayList<>();
        Skeleton.of(Grid.builder(40, 9, 9).build(), EVEN, 1, shares::add);
        assertThat(shares).hasSizeGreaterThan(50).isSorted().endsWith(1.0);
    }

    @Test
    void knowsTheRadiusOfEachCellInRunsShortAndLong() {
        Random random = new Random(27);
        Movement movement = EVEN.withSpacing(0.7, 1, 0.4);
        for (int side : new int[] {5, 31, 32, 33, 40}) {
            Box all = Box.sized(12, side + 2, side + 2);
            GridBuilder room =
                    Grid.builder(all).block(all).open(Box.between(new Cell(1, 1, 1), new Cell(10, side, side)));
            for (int i = 0; i < side / 4; i++) {
                room.block(random.nextInt(12), random.nextInt(side), random.nextInt(side));
            }
            Grid grid = room.build();
            Clearance expected = Clearance.of(grid, movement);
            float[] radii = OpenCellRadii.of(
                    new OpenCells(grid, new Vector(0.7, 1, 0.4)), all, new Progress(share -> {}, 0, 1));
            int rank = 0;
            double worst = 0;
            for (Cell cell : Topology.cells(all)) {
                worst = Math.max(worst, grid.isOpen(cell) ? Math.abs(radii[rank++] - expected.at(cell)) : 0);
            }
            assertThat(worst).as("side %s", side).isLessThan(1e-5);
        }
    }

    @Test
    void refusesANegativePruning() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Skeleton.of(Grid.builder(1, 1, 1).build(), EVEN, -1, share -> {}))
                .withMessageContaining("pruning");
    }

    private static List<Integer> counts(Skeleton skeleton) {
        return List.of(skeleton.ends(), skeleton.junctions(), skeleton.loops());
    }

    private static Vector at(double x, double y, double z) {
        return new Vector(x, y, z);
    }
}
