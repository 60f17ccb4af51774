package com.example.mobs;

import static com.example.mobs.Checks.expect;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import dev.voxwend.viewer.Scene;
import dev.voxwend.viewer.Viewer;

/** Makes a web page from a grid in memory. */
final class RoutePage {
    private RoutePage() {}

    static void run() {
        Box wall = Box.between(new Cell(4, 0, 0), new Cell(4, 6, 2));
        Grid grid = Grid.builder(9, 9, 3).block(wall).build();
        Query query = Query.between(new Cell(0, 0, 0), new Cell(8, 0, 0));
        Scene scene = Scene.of(grid, Movement.faces(), query);
        String html = new Viewer("Round the wall").add(scene).html();
        expect(html.contains("\"steps\":22"), "a page with a route of 22 steps");
    }
}
