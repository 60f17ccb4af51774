package dev.voxwend.solvers.bestfirst;

import dev.voxwend.grid.Box;
import dev.voxwend.move.Moves;
import dev.voxwend.solvers.space.Tiles;

/** A node for each cell, as a search without a memory has. */
class CellNodes extends Nodes implements Moves.Visitor {
    private final Tiles tiles;

    CellNodes(Box bounds) {
        tiles = new Tiles(bounds, this::preparePage);
    }

    @Override
    void clear() {
        tiles.clear();
    }

    @Override
    final void enter(int x, int y, int z) {
        search.reach(tiles.node(x, y, z), x, y, z, 0, 0);
    }

    @Override
    void forEachFrom(int node, int x, int y, int z) {
        moves.forEachFrom(x, y, z, this);
    }

    @Override
    public void visit(int x, int y, int z, double cost) {
        search.reach(tiles.node(x, y, z), x, y, z, cost, 0);
    }

    @Override
    final int x(int node) {
        return tiles.x(node);
    }

    @Override
    final int y(int node) {
        return tiles.y(node);
    }

    @Override
    final int z(int node) {
        return tiles.z(node);
    }

    @Override
    final int nodeAt(int x, int y, int z) {
        return tiles.node(x, y, z);
    }
}
