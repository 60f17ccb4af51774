package dev.voxwend.move;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Shape.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a walker is asked besides its moves, which the campaign holds to a reference. */
class WalkerTest {
    private static final String TYPES = "_!~|HTc";
    private static final Legend LEGEND = Legend.empty()
            .with('_', Meaning.SLAB)
            .with('!', Meaning.HAZARD)
            .with('~', Meaning.WATER)
            .with('H', Meaning.LADDER)
            .with('T', Meaning.TRAPDOOR)
            .with('|', Meaning.SOLID)
            .withShape('|', Shape.NONE.withPanel(Side.WEST))
            .with('c', Meaning.SOLID)
            .withShape('c', Shape.between(0, 15).withJumpLoss(24));
    private static final Movement WALKER = Movement.neighbours(26)
            .withWalking(Axis.Y, 1, 3)
            .withHeights(29, 9, 20)
            .withLegend(LEGEND);

    /** Draws level ground from above. A v is a pit, and anything else stands on the ground. */
    private static Grid ground(String drawing) {
        String[] rows = drawing.split("/", -1);
        GridBuilder cells = Grid.builder(rows[0].length(), 6, rows.length);
        for (int z = 0; z < rows.length; z++) {
            for (int x = 0; x < rows[z].length(); x++) {
                char symbol = rows[z].charAt(x);
                cells.block(Box.between(new Cell(x, 0, z), new Cell(x, symbol == 'v' ? 0 : symbol == '#' ? 2 : 1, z)));
                cells.type(x, 2, z, TYPES.indexOf(symbol) < 0 ? 0 : symbol);
            }
        }
        return cells.build();
    }

    @ParameterizedTest
    @CsvSource({
        "......, true",
        "..v..., false",
        "..#..., false",
        ".._..., true",
        "..!..., false",
        "..|..., false",
        "..~..., false",
        "....../....../......, true",
        "....../..v.../......, false",
        "....../.#..../......, false",
        "..#.../....../......, false",
        "..!.../....../......, false",
        "..v.../....../......, true",
        "....#./....../#....., true",
        ".v./v.v/.v., true",
        ".#./.../..., false"
    })
    void aWalkerGoesStraightFromCornerToCorner(String drawing, boolean can) {
        Grid grid = ground(drawing);
        Cell from = new Cell(0, 2, 0);
        Cell to = new Cell(grid.bounds().max().x(), 2, grid.bounds().max().z());
        Moves moves = Moves.on(grid, WALKER);
        assertThat(moves.canWalkStraight(from, to)).isEqualTo(can);
        assertThat(moves.canWalkStraight(to, from)).isEqualTo(can);
    }

    @Test
    void walkingStraightHeedsRulesAndHeightsButNotTheNumberOfMoves() {
        Grid grid = ground(".../.../...");
        Cell from = new Cell(0, 2, 0);
        Cell to = new Cell(2, 2, 2);
        assertThat(Moves.on(grid, WALKER.withNeighbours(6)).canWalkStraight(from, to))
                .isTrue();
        Movement fenced = WALKER.withRule((cells, start, end, cost) -> end.x() == 1 ? Double.POSITIVE_INFINITY : cost);
        assertThat(Moves.on(grid, fenced).canWalkStraight(from, to)).isFalse();
        Moves underBridge = Moves.on(grid.toBuilder().block(2, 4, 2).build(), WALKER.withAgent(1, 1, 1));
        assertThat(underBridge.canWalkStraight(from, to)).isTrue();
        assertThat(underBridge.canOccupy(2, 5, 2)).isTrue();
        assertThat(underBridge.canWalkStraight(from, new Cell(2, 5, 2))).isFalse();
    }

    @Test
    void anEditChangesNothingOutsideTheBoxThatItAffects() {
        Random random = new Random(1);
        int changes = 0;
        for (int round = 0; round < 150; round++) {
            GridBuilder cells = Grid.builder(8, 18, 5);
            List<Cell> all = new ArrayList<>();
            for (int i = 0; i < 8 * 18 * 5; i++) {
                all.add(new Cell(i % 8, i / 8 % 18, i / 8 / 18));
                if (random.nextInt(2 + round % 9) == 0) {
                    scramble(cells, all.get(i), random);
                }
            }
            Movement movement = (round % 5 == 0 ? Movement.neighbours(26).withLegend(LEGEND) : WALKER)
                    .withAgent(1 + round % 3 / 2, 1 + random.nextInt(2), 1)
                    .withLegend(round % 4 == 0 ? Legend.empty() : LEGEND)
                    .withJump(random.nextInt(3))
                    .withDoors(true)
                    .withSwimming(round % 7 == 0);
            Moves before = Moves.on(cells.build(), movement);
            Cell edited = all.get(random.nextInt(all.size()));
            scramble(cells, edited, random);
            Moves after = Moves.on(cells.build(), movement);
            Box affected = before.affectedBy(Box.between(edited, edited));
            for (Cell cell : all) {
                if (!movesAt(before, cell).equals(movesAt(after, cell))) {
                    assertThat(affected.contains(cell))
                            .as("round %s, at %s", round, cell)
                            .isTrue();
                    changes++;
                }
            }
        }
        assertThat(changes).isGreaterThan(300);
    }

    private static void scramble(GridBuilder cells, Cell at, Random random) {
        cells.block(at.x(), at.y(), at.z())
                .type(at.x(), at.y(), at.z(), random.nextBoolean() ? 0 : TYPES.charAt(random.nextInt(TYPES.length())));
    }

    private static List<List<Object>> movesAt(Moves moves, Cell at) {
        List<List<Object>> found = new ArrayList<>();
        if (moves.canOccupy(at.x(), at.y(), at.z())) {
            found.add(List.of(moves.feetHeight(at.x(), at.y(), at.z())));
            moves.forEachFrom(at.x(), at.y(), at.z(), (x, y, z, cost) -> found.add(List.of("to", x, y, z, cost)));
            moves.forEachInto(at.x(), at.y(), at.z(), (x, y, z, cost) -> found.add(List.of("from", x, y, z, cost)));
        }
        return found;
    }

    @Test
    void aJumpFromAFenceFarBelowIsAmongTheMovesIntoAPlace() {
        Grid grid = Grid.builder(2, 6, 1).block(1, 2, 0).type(0, 0, 0, 1).build();
        Movement leaper =
                WALKER.withLegend(Legend.empty().with(1, Meaning.FENCE)).withHeights(29, 9, 24);
        List<Cell> starts = new ArrayList<>();
        Moves.on(grid, leaper).forEachInto(1, 3, 0, (x, y, z, cost) -> starts.add(new Cell(x, y, z)));
        assertThat(starts).containsExactly(new Cell(0, 1, 0));
    }

    @Test
    void trueHeightsOutliveChangesThatDoNotConcernThem() {
        assertThat(WALKER.agentSize(Axis.Y)).isEqualTo(2);
        assertThat(WALKER.withWalking(Axis.Y, 1, 5).withAgent(2, 2, 2))
                .extracting(Movement::bodyHeight, Movement::stepHeight, Movement::jumpHeight)
                .containsExactly(29, 9, 20);
        assertThat(WALKER.withAgent(1, 3, 1).bodyHeight()).isEqualTo(48);
        assertThat(WALKER.withWalking(Axis.Y, 2, 3).jumpHeight()).isEqualTo(32);
        assertThat(WALKER.withWalking(Axis.Y, 0, 3).jumpHeight()).isEqualTo(9);
        Movement turned = WALKER.withWalking(Axis.Z, 1, 3);
        assertThat(List.of(turned.agentSize(Axis.Y), turned.agentSize(Axis.Z), turned.bodyHeight()))
                .containsExactly(1, 2, 29);
    }

    @Test
    void impossibleMeasuresAreRefused() {
        assertThatIllegalStateException().isThrownBy(() -> Movement.faces().withHeights(29, 9, 20));
        assertThatIllegalArgumentException().isThrownBy(() -> WALKER.withHeights(0, 9, 20));
        assertThatIllegalArgumentException().isThrownBy(() -> WALKER.withHeights(29, 21, 20));
        assertThatIllegalArgumentException().isThrownBy(() -> Shape.between(8, 8));
        assertThatIllegalArgumentException().isThrownBy(() -> Shape.between(0, 25));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Shape.between(0, 8).withTread(Side.EAST));
        assertThatIllegalArgumentException().isThrownBy(() -> LEGEND.withShape(1, Shape.NONE));
    }
}
