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
    /** The chunks that the last fan rests on. One that was taken for solid is null. */
    final List<@Nullable Chunk> chunks = new ArrayList<>();

    private final Snapshot snapshot;
    private final Moves moves;
    private final WalkerAxes axes;

    private long[] draft = new long[64];
    private int count;
    private int fromX;
    private int fromY;
    private int fromZ;

    private long[] fan = Fans.NO_PLACE;
    private boolean inward;

    FanMaker(Snapshot snapshot, Moves moves, WalkerAxes axes) {
        this.snapshot = snapshot;
        this.moves = moves;
        this.axes = axes;
    }

    /** Works out a fan, in an array that the next one will overwrite. */
    long[] make(int a, int b, int h, Way way, Atlas atlas) {
        fromX = axes.x(a, h);
        fromY = axes.y(a, b, h);
        fromZ = axes.z(b, h);
        inward = way == Way.IN;
        fan = Fans.NO_PLACE;
        count = 0;
        snapshot.recordInto(chunks);
        if (!moves.canOccupy(fromX, fromY, fromZ)) {
            return fan;
        }
        if (inward) {
            moves.forEachInto(fromX, fromY, fromZ, this);
        } else {
            moves.forEachFrom(fromX, fromY, fromZ, this);
        }
        Fans.setHeader(draft, count, way == Way.DESCRIBED ? Fans.DESCRIBED : Fans.PLAIN);
        if (way == Way.DESCRIBED) {
            noteKinds(a, b, h, atlas);
            double lift = moves.feetHeight(fromX, fromY, fromZ).orElseThrow() - h;
            draft[Fans.tail(count)] = Double.doubleToRawLongBits(lift);
        }
        fan = draft;
        return fan;
    }

    @Override
    public void visit(int x, int y, int z, double cost) {
        if (Fans.tail(count + 1) >= draft.length) {
            draft = Arrays.copyOf(draft, 2 * draft.length);
        }
        int dx = x - fromX;
        int dy = y - fromY;
        int dz = z - fromZ;
        int step = Fans.pack(axes.a(dx, dy), axes.b(dy, dz), axes.h(dx, dy, dz));
        Fans.setMove(draft, count++, step, 0, cost);
    }

    long[] fan() {
        return fan;
    }

    boolean isInward() {
        return inward;
    }

    private void noteKinds(int a, int b, int h, Atlas atlas) {
        for (int move = 0; move < count; move++) {
            int step = Fans.step(draft, move);
            int toA = a + Fans.alongA(step);
            int toB = b + Fans.alongB(step);
            int toH = h + Fans.rise(step);
            StepKind kind = moves.kind(fromX, fromY, fromZ, axes.x(toA, toH), axes.y(toA, toB, toH), axes.z(toB, toH));
            atlas.kinds.addIfAbsent(kind);
            Fans.setMove(draft, move, step, atlas.kinds.indexOf(kind), Fans.cost(draft, move));
        }
    }

    /** Which of a place's fans is wanted. */
    enum Way {
        OUT,
        IN,
        /** The moves out, with all that a route says of them. */
        DESCRIBED
    }
}
