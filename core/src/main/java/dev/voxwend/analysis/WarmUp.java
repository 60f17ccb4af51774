package dev.voxwend.analysis;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Movement;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Finds the skeleton of a small lattice while a JVM's first scan is thinned, which leaves the other cores idle. The later
 * stages are then loaded and compiled by the time that the scan comes to them. It takes a few hundredths of a second.
 */
final class WarmUp extends Thread {
    /** Fewer cells are thinned before it would be done. The lattice itself has fewer. */
    private static final int LEAST_OPEN_CELLS = 50_000;

    private static final AtomicBoolean BEGUN = new AtomicBoolean();

    private WarmUp() {
        super("voxwend-warm-up");
        setDaemon(true);
    }

    static void beginOnce(int openCells) {
        if (openCells >= LEAST_OPEN_CELLS && Runtime.getRuntime().availableProcessors() > 1 && !BEGUN.getAndSet(true)) {
            new WarmUp().start();
        }
    }

    @Override
    public void run() {
        Box all = Box.sized(48, 48, 5);
        GridBuilder lattice = Grid.builder(all).block(all);
        for (int at = 10; at < 40; at += 8) {
            lattice.open(Box.between(new Cell(1, at, 1), new Cell(46, at + 1, 2)));
            lattice.open(Box.between(new Cell(at, 1, 1), new Cell(at + 2, 46, 3)));
        }
        // Holes make handles, and pins make bumps.
        for (int at = 3; at < 45; at += 3) {
            lattice.block(Box.between(new Cell(11, at, 1), new Cell(11, at, 3)));
            lattice.open(Box.between(new Cell(37, at, 2), new Cell(40, at, 2)));
        }
        Skeleton.of(lattice.build(), Movement.faces());
    }
}
