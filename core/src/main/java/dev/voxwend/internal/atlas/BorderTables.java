package dev.voxwend.internal.atlas;

import dev.voxwend.grid.Box;
import dev.voxwend.internal.atlas.AtlasReader.Visit;
import dev.voxwend.move.Moves;
import org.jspecify.annotations.Nullable;

/**
 * Finds a solver's searches the {@link Shortcuts} of border places, and decides when a column gets its table.
 *
 * <p>A table takes as long to work out as some dozens of searches take to cross its column. So the searches earn
 * <em>credit</em> as they cross borders, and tables are worked out only from that. However much land is due for them, they
 * then add only a share to the time that the same searches would take with no tables.
 */
final class BorderTables {
    /** Tells a search to ask again, since a table is being worked out, a row at a time. */
    static final long[] NOT_YET = {};

    /** Land that is crossed only once or twice gets no table. A crossing expands up to 31 border places of a column. */
    private static final int CROSSINGS_TO_BE_DUE = 96;

    /** A column counts as busy at this many times the usual crossings. */
    private static final double BUSIER = 1.25;

    /** In {@link TableMaker#takeWork}'s units: a tenth of what a search takes for a border place and the seven beside it. */
    private static final int CREDIT_PER_CROSSING = 6;

    /** A crossing by shortcuts earns this much more, which is about half of the time that they have saved. */
    private static final int CREDIT_FOR_SHORTCUTS = 20;

    /** Moves by a legend are slow to work out, so there the compiled ones alone have saved at least this much more. */
    private static final int CREDIT_FOR_LEGEND = 24;

    /** About four tables' work, which is all that one search can spend of what others have earned. */
    private static final int MOST_CREDIT = 80_000;

    /** Beyond this ratio of the dearest move to the cheapest, rounding could let two exits each stand in for the other. */
    private static final double WIDEST_COSTS = 1e7;

    private final AtlasReader reader;
    private final TableMaker maker;
    private final int creditPerCrossing;
    private long credit;

    /** A running mean of the crossings of the columns that searches have lately found without a table. */
    private double usualCrossings;

    /** Of no use but to keep the compiler from leaving out {@link Fans#fetch}. */
    long fetched;

    /** The visit whose table is being worked out. */
    private @Nullable Visit making;

    BorderTables(AtlasReader reader) {
        this.reader = reader;
        maker = new TableMaker(reader);
        creditPerCrossing =
                CREDIT_PER_CROSSING + (reader.moves.movement().legend().isEmpty() ? 0 : CREDIT_FOR_LEGEND);
    }

    static boolean suit(Moves moves) {
        return moves.maxCost() <= WIDEST_COSTS * moves.minCost();
    }

    static boolean isBorder(int a, int b) {
        return (a & AtlasColumn.LAST) == 0 || (b & AtlasColumn.LAST) == 0;
    }

    /** Returns the nearest border before a coordinate. */
    static int before(int coordinate) {
        return (coordinate - 1) & ~AtlasColumn.LAST;
    }

    static int after(int coordinate) {
        return (coordinate | AtlasColumn.LAST) + 1;
    }

    /** Returns the shortcuts of a border place for a search whose goal lies within a box, or null if it must take steps. */
    long @Nullable [] at(Visit visit, int a, int b, int h, Box goal) {
        WalkerAxes axes = reader.axes;
        if (axes.a(goal.max()) > before(a)
                && axes.a(goal.min()) < after(a)
                && axes.b(goal.max()) > before(b)
                && axes.b(goal.min()) < after(b)) {
            return null;
        }
        try {
            return making == visit ? makeOn(visit) : lookUp(visit, a, b, h);
        } catch (RuntimeException unreadable) {
            // A table reads chunks that the search may never need, so a late or damaged one must not hold it up.
            if (!reader.snapshot.hasGuessed()) {
                reader.snapshot.forgetLacking();
            }
            giveUp(visit);
            return null;
        }
    }

    private long @Nullable [] lookUp(Visit visit, int a, int b, int h) {
        AtlasColumn column = visit.column;
        if (!visit.lookedForTable) {
            visit.lookedForTable = true;
            visit.table = currentTable(column);
        }
        BorderTable table = visit.table;
        long[] row = table == null ? null : table.row(column.places.find(a, b, h));
        credit = Math.min(MOST_CREDIT, credit + creditPerCrossing + (row == null ? 0 : CREDIT_FOR_SHORTCUTS));
        if (row != null) {
            fetched += Fans.fetch(row);
            return row;
        }
        if (table != null && table.isInVain()) {
            return null;
        }
        // A table is made again if searches keep coming to border places that were not known when it was made.
        if (!isDue(++column.crossings) || !visit.mayMakeTable) {
            return null;
        }
        visit.mayMakeTable = false;
        AtlasColumn[] around = surroundings(column);
        if (around == null) {
            return null;
        }
        maker.begin(column, new BorderTable(around));
        making = visit;
        return NOT_YET;
    }

    /** The busiest columns come first. Any other gets only the credit that would otherwise be lost. */
    private boolean isDue(int crossings) {
        usualCrossings += (crossings - usualCrossings) / 8192;
        return crossings >= CROSSINGS_TO_BE_DUE
                && credit > 0
                && (credit == MOST_CREDIT || crossings > BUSIER * usualCrossings);
    }

    private long @Nullable [] makeOn(Visit visit) {
        int unkept = reader.unkept;
        BorderTable made;
        try {
            made = maker.advance();
        } finally {
            credit -= maker.takeWork();
            reader.effort += AtlasReader.EFFORT_AT_ONCE / 4;
        }
        if (unkept != reader.unkept) {
            giveUp(visit);
        } else if (made != null) {
            making = null;
            visit.table = visit.column.atlas.keep(visit.column, made) ? made : null;
        }
        return NOT_YET;
    }

    private void giveUp(Visit visit) {
        making = null;
        visit.table = null;
        visit.mayMakeTable = false;
        visit.column.crossings = 0;
    }

    /** Returns a column's table, if it has one that no edit has outdated. */
    private @Nullable BorderTable currentTable(AtlasColumn column) {
        BorderTable table = column.table;
        if (table == null || surroundings(column) == null) {
            return null;
        }
        if (!table.isCurrent()) {
            column.atlas.dropTable(column, table);
            return null;
        }
        return table;
    }

    /** Visits a column and the eight around it, which patches them. Returns null if one does not suit the snapshot. */
    private AtlasColumn @Nullable [] surroundings(AtlasColumn column) {
        AtlasColumn[] around = new AtlasColumn[9];
        for (int i = 0; i < around.length; i++) {
            Visit near = reader.visit(
                    (column.a + i % 3 - 1) << AtlasColumn.SHIFT, (column.b + i / 3 - 1) << AtlasColumn.SHIFT);
            if (!near.usable) {
                return null;
            }
            around[i] = near.column;
        }
        return around;
    }
}
