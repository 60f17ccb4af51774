package dev.voxwend.internal.atlas;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;

/** Converts between a grid's x, y, z and a walker's a, b, h. */
final class WalkerAxes {
    private final boolean xIsUp;
    private final boolean yIsUp;

    WalkerAxes(Axis up) {
        xIsUp = up == Axis.X;
        yIsUp = up == Axis.Y;
    }

    int a(int x, int y) {
        return xIsUp ? y : x;
    }

    int b(int y, int z) {
        return xIsUp || yIsUp ? z : y;
    }

    int h(int x, int y, int z) {
        return yIsUp ? y : xIsUp ? x : z;
    }

    int a(Cell cell) {
        return a(cell.x(), cell.y());
    }

    int b(Cell cell) {
        return b(cell.y(), cell.z());
    }

    int h(Cell cell) {
        return h(cell.x(), cell.y(), cell.z());
    }

    int x(int a, int h) {
        return xIsUp ? h : a;
    }

    int y(int a, int b, int h) {
        return yIsUp ? h : xIsUp ? a : b;
    }

    int z(int b, int h) {
        return xIsUp || yIsUp ? b : h;
    }
}
