package dev.voxwend.analysis;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The parts and loops of the open cells taken as closed cubes, by Euler's formula: parts − loops + cavities. */
record Topology(int parts, int loops) {
    static Topology of(Grid grid) {
        Cell min = grid.bounds().min();
        Cell max = grid.bounds().max();
        Set<Cell> open = new HashSet<>();
        Set<Cell> blocked = new HashSet<>();
        // With doubled coordinates, a corner, an edge, a face and a cube have 3, 2, 1 and 0 odd ones.
        Set<Cell> pieces = new HashSet<>();
        for (Cell cell : cells(Box.between(moved(min, 0), moved(max, 26)))) {
            (grid.isOpen(cell) ? open : blocked).add(cell);
            for (int i = 0; i < 27 && grid.isOpen(cell); i++) {
                pieces.add(moved(new Cell(2 * cell.x(), 2 * cell.y(), 2 * cell.z()), i));
            }
        }
        int euler = pieces.stream()
                .mapToInt(piece -> ((piece.x() + piece.y() + piece.z()) & 1) == 1 ? 1 : -1)
                .sum();
        int parts = countParts(open, 3);
        return new Topology(parts, parts + countParts(blocked, 1) - 1 - euler);
    }

    static List<Cell> cells(Box box) {
        List<Cell> cells = new ArrayList<>();
        for (int z = box.min().z(); z <= box.max().z(); z++) {
            for (int y = box.min().y(); y <= box.max().y(); y++) {
                for (int x = box.min().x(); x <= box.max().x(); x++) {
                    cells.add(new Cell(x, y, z));
                }
            }
        }
        return cells;
    }

    private static int countParts(Set<Cell> unseen, int mostAxes) {
        int parts = 0;
        for (Cell seed : List.copyOf(unseen)) {
            Deque<Cell> waiting = new ArrayDeque<>(unseen.remove(seed) ? List.of(seed) : List.of());
            parts += waiting.size();
            while (!waiting.isEmpty()) {
                Cell cell = waiting.remove();
                for (int i = 0; i < 27; i++) {
                    int axes = Math.abs(i % 3 - 1) + Math.abs(i / 3 % 3 - 1) + Math.abs(i / 9 - 1);
                    if (axes <= mostAxes && unseen.remove(moved(cell, i))) {
                        waiting.add(moved(cell, i));
                    }
                }
            }
        }
        return parts;
    }

    private static Cell moved(Cell cell, int way) {
        return new Cell(cell.x() + way % 3 - 1, cell.y() + way / 3 % 3 - 1, cell.z() + way / 9 - 1);
    }
}
