package dev.voxwend.move;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import java.util.List;
import java.util.Optional;

/** A target that links may bring nearer: the estimate is the lesser of going straight there, and going by a link. */
final class LinkedTarget extends Target {
    /** Working out chains of links takes the square of their number, before a search can begin. */
    private static final int MOST_CHAINED = 128;

    private final Target direct;
    private final CellTree.Metric withoutLinks;
    private final CellTree entrances;

    LinkedTarget(Target direct, Moves usual, List<Link> links) {
        this.direct = direct;
        withoutLinks = usual::estimate;
        double[] onward = new double[links.size()];
        double cheapest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < onward.length; i++) {
            Cell exit = links.get(i).to();
            onward[i] = links.get(i).cost() + direct.estimate(exit.x(), exit.y(), exit.z());
            cheapest = Math.min(cheapest, onward[i]);
        }
        if (links.size() <= MOST_CHAINED) {
            chain(links, onward);
        } else {
            for (int i = 0; i < onward.length; i++) {
                onward[i] = Math.min(onward[i], links.get(i).cost() + cheapest);
            }
        }
        entrances = new CellTree(links.stream().map(Link::from).toList(), onward);
    }

    /** Lowers each link's cost to the target by what further links save, with Dijkstra's algorithm on the links. */
    private void chain(List<Link> links, double[] onward) {
        boolean[] settled = new boolean[onward.length];
        for (int round = 0; round < onward.length; round++) {
            int next = -1;
            for (int i = 0; i < onward.length; i++) {
                next = !settled[i] && (next < 0 || onward[i] < onward[next]) ? i : next;
            }
            settled[next] = true;
            Cell entrance = links.get(next).from();
            for (int i = 0; i < onward.length; i++) {
                Cell exit = links.get(i).to();
                double between =
                        withoutLinks.across(entrance.x() - exit.x(), entrance.y() - exit.y(), entrance.z() - exit.z());
                onward[i] = Math.min(onward[i], links.get(i).cost() + between + onward[next]);
            }
        }
    }

    @Override
    public boolean isReached(int x, int y, int z) {
        return direct.isReached(x, y, z);
    }

    @Override
    public double estimate(int x, int y, int z) {
        return entrances.least(x, y, z, withoutLinks, direct.estimate(x, y, z));
    }

    @Override
    public double distance(int x, int y, int z) {
        return direct.distance(x, y, z);
    }

    @Override
    public boolean isConsistent() {
        return direct.isConsistent();
    }

    @Override
    public Optional<Box> bounds() {
        return direct.bounds();
    }
}
