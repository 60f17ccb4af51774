package dev.voxwend.internal.atlas;

import java.util.Arrays;

/**
 * Numbers the places that one search has met, and holds its cost and parent for each.
 *
 * <p>A column gets a page of 256 nodes, one for each a and b, so neighbours lie side by side in memory however the land
 * rises. The first height that comes takes the node. Another height, as on a bridge, goes on to one of the page's two
 * children by its lowest bit, and from there by its next bit, so even deep water is a few pages down.
 */
final class PlaceNodes {
    static final int NONE = -1;

    private static final int PAGE_SHIFT = 2 * AtlasColumn.SHIFT;
    private static final int PAGE = 1 << PAGE_SHIFT;
    private static final int UNUSED = Integer.MIN_VALUE;
    private static final int FIRST_PAGES = 8;

    // What is known of a page: the a and b of its corner, its two children, and its column's first page.
    private static final int CORNER_A = 0;
    private static final int CORNER_B = 1;
    private static final int CHILDREN = 2;
    private static final int FIRST = 4;

    /** After those come the first pages of the columns around, as {@link CellOrder#landing} numbers them. */
    private static final int AROUND = 5;

    private static final int RECORD = 32;

    /** Stands for a page that is not known yet. It exists, with no node in use, so that it can be read like any other. */
    private static final int NO_PAGE = 0;

    /** Infinite until a node is reached. A search negates it once the node is expanded. */
    double[] costs = new double[FIRST_PAGES * PAGE];

    int[] parents = new int[FIRST_PAGES * PAGE];
    private int[] heights = new int[FIRST_PAGES * PAGE];

    private int[] pages = new int[FIRST_PAGES * RECORD];

    private int pageCount;
    private final ColumnNumbers firstPages = new ColumnNumbers();

    PlaceNodes() {
        newPage(0, 0, NO_PAGE);
    }

    void clear() {
        pageCount = NO_PAGE + 1;
        firstPages.clear();
    }

    int pageCount() {
        return pageCount;
    }

    long bytes() {
        return (16L * PAGE + 4 * RECORD) * pageCount;
    }

    /** Returns the first page of the column of a cell. */
    private int pageAt(int a, int b) {
        int page = firstPages.get(a >> AtlasColumn.SHIFT, b >> AtlasColumn.SHIFT);
        if (page == ColumnNumbers.NONE) {
            page = newPage(a, b, pageCount);
            firstPages.put(a >> AtlasColumn.SHIFT, b >> AtlasColumn.SHIFT, page);
        }
        return page;
    }

    /** Returns the first page of a node's column. */
    int firstPage(int node) {
        return pages[RECORD * (node >> PAGE_SHIFT) + FIRST];
    }

    /** Returns the node of a place. This may replace the arrays. */
    int node(int a, int b, int h) {
        return claim(pageAt(a, b), CellOrder.numberOf(a, b), h);
    }

    /**
     * Returns a bit for each of up to 32 moves of a fan, from one on, that may be worth taking. The others lead to nodes
     * that are as cheap already, or expanded. That is most of them, and which is too hard for the processor to predict,
     * so this loop has no branch.
     */
    int promising(int firstPage, int origin, int h, double cost, long[] fan, int first, int count) {
        int around = RECORD * firstPage + AROUND;
        int promising = 0;
        for (int move = first + count - 1; move >= first; move--) {
            int step = Fans.step(fan, move);
            int landing = CellOrder.landing(origin, step);
            int node = pages[around + (landing >> PAGE_SHIFT)] << PAGE_SHIFT | (landing & (PAGE - 1));
            int otherHeight = heights[node] ^ (h + Fans.rise(step));
            long loss = Double.doubleToRawLongBits(cost + Fans.cost(fan, move) - costs[node]);
            promising = promising << 1 | (otherHeight | -otherHeight | (int) (loss >> Integer.SIZE)) >>> 31;
        }
        return promising;
    }

    /** Returns the node one step from a place, given the first page of that place's column. */
    int beside(int firstPage, int a, int b, int h, int step) {
        int landing = CellOrder.landing(CellOrder.origin(a, b), step);
        int entry = RECORD * firstPage + AROUND + (landing >> PAGE_SHIFT);
        int page = pages[entry];
        if (page == NO_PAGE) {
            page = pageAt(a + Fans.alongA(step), b + Fans.alongB(step));
            pages[entry] = page;
        }
        return claim(page, landing & (PAGE - 1), h + Fans.rise(step));
    }

    private int claim(int firstPage, int cell, int h) {
        int page = firstPage;
        for (int bits = h; ; bits >>= 1) {
            int node = page << PAGE_SHIFT | cell;
            int height = heights[node];
            if (height == UNUSED || height == h) {
                costs[node] = height == h ? costs[node] : Double.POSITIVE_INFINITY;
                heights[node] = h;
                return node;
            }
            int child = RECORD * page + CHILDREN + (bits & 1);
            if (pages[child] == NO_PAGE) {
                int made = newPage(a(node), b(node), firstPage);
                pages[child] = made;
            }
            page = pages[child];
        }
    }

    /** Returns the node of a place, or {@link #NONE} if it has none yet. */
    int find(int a, int b, int h) {
        int page = firstPages.get(a >> AtlasColumn.SHIFT, b >> AtlasColumn.SHIFT);
        for (int bits = h; page > NO_PAGE; bits >>= 1) {
            int node = page << PAGE_SHIFT | CellOrder.numberOf(a, b);
            if (heights[node] == h) {
                return node;
            }
            page = pages[RECORD * page + CHILDREN + (bits & 1)];
        }
        return NONE;
    }

    boolean isExpanded(int node) {
        return Double.doubleToRawLongBits(costs[node]) < 0;
    }

    int a(int node) {
        return pages[RECORD * (node >> PAGE_SHIFT) + CORNER_A] | CellOrder.a(node);
    }

    int b(int node) {
        return pages[RECORD * (node >> PAGE_SHIFT) + CORNER_B] | CellOrder.b(node);
    }

    int h(int node) {
        return heights[node];
    }

    /** Returns the offset from a node's parent to the node. */
    int stepTo(int node) {
        int parent = parents[node];
        return Fans.pack(a(node) - a(parent), b(node) - b(parent), h(node) - h(parent));
    }

    private int newPage(int a, int b, int firstPage) {
        if (RECORD * pageCount == pages.length) {
            int count = pageCount + pageCount / 2;
            pages = Arrays.copyOf(pages, RECORD * count);
            costs = Arrays.copyOf(costs, Math.multiplyExact(count, PAGE));
            parents = Arrays.copyOf(parents, costs.length);
            heights = Arrays.copyOf(heights, costs.length);
        }
        int page = pageCount++;
        Arrays.fill(pages, RECORD * page, RECORD * (page + 1), NO_PAGE);
        pages[RECORD * page + CORNER_A] = a & ~AtlasColumn.LAST;
        pages[RECORD * page + CORNER_B] = b & ~AtlasColumn.LAST;
        pages[RECORD * page + FIRST] = firstPage;
        Arrays.fill(heights, page << PAGE_SHIFT, (page + 1) << PAGE_SHIFT, UNUSED);
        return page;
    }
}
