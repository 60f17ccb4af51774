package dev.voxwend.internal.atlas;

import dev.voxwend.internal.Chunk;
import dev.voxwend.internal.Snapshot;
import dev.voxwend.move.Moves;
import dev.voxwend.move.StepKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out one fan after another by asking {@link Moves}, which stays the one home of the rules. */
final class FanMaker implements Moves.Visitor {
    /** The fan of a cell that an edit has made unfit to stand in, since a search came to it. */
    static final Fan NO_PLACE = new Fan(new int[0], new double[0], new StepKind[0], Double.NaN);

    /** The chunks that the last fan rests on. One that was taken for solid is null. */
    final List<@Nullable Chunk> chunks = new ArrayList<>();

    private final Snapshot snapshot;
    private final Moves moves;
    private final WalkerAxes axes;

    private int[] steps = new int[16];
    private double[] costs = new double[16];
    private int count;
    private int hash;
    private int fromX;
    private int fromY;
    private int fromZ;

    private Fan fan = NO_PLACE;
    private boolean inward;
    private boolean isNew;

    FanMaker(Snapshot snapshot, Moves moves, WalkerAxes axes) {
        this.snapshot = snapshot;
        this.moves = moves;
        this.axes = axes;
    }

    /** Works out a fan, and takes an equal one from among the common fans if it is there. */
    Fan make(int a, int b, int h, Way way, @Nullable Fan[] common) {
        fromX = axes.x(a, h);
        fromY = axes.y(a, b, h);
        fromZ = axes.z(b, h);
        inward = way == Way.IN;
        isNew = false;
        fan = NO_PLACE;
        count = 0;
        hash = 0;
        snapshot.recordInto(chunks);
        if (!moves.canOccupy(fromX, fromY, fromZ)) {
            return fan;
        }
        if (inward) {
            moves.forEachInto(fromX, fromY, fromZ, this);
        } else {
            moves.forEachFrom(fromX, fromY, fromZ, this);
        }
        StepKind[] kinds = way == Way.DESCRIBED ? kinds(a, b, h) : null;
        double lift = kinds == null ? 0 : moves.feetHeight(fromX, fromY, fromZ).orElseThrow() - h;
        int slot = ((hash + (kinds == null ? 0 : 1)) * 0x9E3779B1) >>> 12 & (common.length - 1);
        Fan known = common[slot];
        isNew = known == null || !isSame(known, kinds, lift);
        fan = known != null && !isNew
                ? known
                : new Fan(Arrays.copyOf(steps, count), Arrays.copyOf(costs, count), kinds, lift);
        if (isNew) {
            common[slot] = fan;
        }
        return fan;
    }

    @Override
    public void visit(int x, int y, int z, double cost) {
        if (count == steps.length) {
            steps = Arrays.copyOf(steps, 2 * count);
            costs = Arrays.copyOf(costs, 2 * count);
        }
        int dx = x - fromX;
        int dy = y - fromY;
        int dz = z - fromZ;
        steps[count] = Fan.step(axes.a(dx, dy), axes.b(dy, dz), axes.h(dx, dy, dz));
        costs[count] = cost;
        hash = Integer.rotateLeft((hash + steps[count]) * 0x85EBCA6B, 13) + Double.hashCode(cost);
        count++;
    }

    Fan fan() {
        return fan;
    }

    boolean isInward() {
        return inward;
    }

    /** Returns whether the last fan took memory of its own. */
    boolean isNew() {
        return isNew;
    }

    private StepKind[] kinds(int a, int b, int h) {
        StepKind[] kinds = new StepKind[count];
        for (int i = 0; i < count; i++) {
            int toA = a + Fan.alongA(steps[i]);
            int toB = b + Fan.alongB(steps[i]);
            int toH = h + Fan.rise(steps[i]);
            kinds[i] = moves.kind(fromX, fromY, fromZ, axes.x(toA, toH), axes.y(toA, toB, toH), axes.z(toB, toH));
        }
        return kinds;
    }

    private boolean isSame(Fan known, StepKind @Nullable [] kinds, double lift) {
        return Arrays.equals(known.steps, 0, known.steps.length, steps, 0, count)
                && Arrays.equals(known.costs, 0, count, costs, 0, count)
                && Arrays.equals(known.kinds, kinds)
                && known.lift == lift;
    }

    /** Which of a place's fans is wanted. */
    enum Way {
        OUT,
        IN,
        /** The moves out, with all that a route says of them. */
        DESCRIBED
    }
}
