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

    /** Infinite until a node is reached. A search negates it once the node is expanded. */
    double[] costs = new double[FIRST_PAGES * PAGE];

    int[] parents = new int[FIRST_PAGES * PAGE];
    private int[] heights = new int[FIRST_PAGES * PAGE];

    /** For each page: the a and b of its corner, and its two children. */
    private int[] pages = new int[FIRST_PAGES * 4];

    private int pageCount;
    private final ColumnNumbers firstPages = new ColumnNumbers();

    void clear() {
        pageCount = 0;
        firstPages.clear();
    }

    long bytes() {
        return 16L * PAGE * pageCount;
    }

    /** Returns the first page of the column of a cell. */
    int pageAt(int a, int b) {
        int page = firstPages.get(a >> AtlasColumn.SHIFT, b >> AtlasColumn.SHIFT);
        if (page == ColumnNumbers.NONE) {
            page = newPage(a, b);
            firstPages.put(a >> AtlasColumn.SHIFT, b >> AtlasColumn.SHIFT, page);
        }
        return page;
    }

    int node(int a, int b, int h) {
        return node(pageAt(a, b), a, b, h);
    }

    /** Returns the node of a place, given the first page of its column. This may replace the arrays. */
    private int node(int firstPage, int a, int b, int h) {
        int node = firstPage << PAGE_SHIFT | offset(a, b);
        return heights[node] == h ? node : claim(firstPage, a, b, h);
    }

    /** Returns the node one step from a place, given the first page of that place's column. */
    int beside(int firstPage, int a, int b, int h, int step) {
        int toA = a + Fan.alongA(step);
        int toB = b + Fan.alongB(step);
        boolean sameColumn = ((a ^ toA) | (b ^ toB)) >>> AtlasColumn.SHIFT == 0;
        return node(sameColumn ? firstPage : pageAt(toA, toB), toA, toB, h + Fan.rise(step));
    }

    private int claim(int firstPage, int a, int b, int h) {
        int page = firstPage;
        for (int bits = h; ; bits >>= 1) {
            int node = page << PAGE_SHIFT | offset(a, b);
            if (heights[node] == UNUSED) {
                heights[node] = h;
                costs[node] = Double.POSITIVE_INFINITY;
            }
            if (heights[node] == h) {
                return node;
            }
            int child = 4 * page + 2 + (bits & 1);
            if (pages[child] == NONE) {
                int made = newPage(a, b);
                pages[child] = made;
            }
            page = pages[child];
        }
    }

    /** Returns the node of a place, or {@link #NONE} if it has none yet. */
    int find(int a, int b, int h) {
        int page = firstPages.get(a >> AtlasColumn.SHIFT, b >> AtlasColumn.SHIFT);
        for (int bits = h; page != NONE; bits >>= 1) {
            int node = page << PAGE_SHIFT | offset(a, b);
            if (heights[node] == h) {
                return node;
            }
            page = pages[4 * page + 2 + (bits & 1)];
        }
        return NONE;
    }

    boolean isExpanded(int node) {
        return Double.doubleToRawLongBits(costs[node]) < 0;
    }

    int a(int node) {
        return pages[4 * (node >> PAGE_SHIFT)] | (node & AtlasColumn.LAST);
    }

    int b(int node) {
        return pages[4 * (node >> PAGE_SHIFT) + 1] | (node >> AtlasColumn.SHIFT & AtlasColumn.LAST);
    }

    int h(int node) {
        return heights[node];
    }

    /** Returns the offset from a node's parent to the node. */
    int stepTo(int node) {
        int parent = parents[node];
        return Fan.step(a(node) - a(parent), b(node) - b(parent), h(node) - h(parent));
    }

    private static int offset(int a, int b) {
        return (a & AtlasColumn.LAST) | (b & AtlasColumn.LAST) << AtlasColumn.SHIFT;
    }

    private int newPage(int a, int b) {
        if (4 * pageCount == pages.length) {
            int count = pageCount + pageCount / 2;
            pages = Arrays.copyOf(pages, 4 * count);
            costs = Arrays.copyOf(costs, Math.multiplyExact(count, PAGE));
            parents = Arrays.copyOf(parents, costs.length);
            heights = Arrays.copyOf(heights, costs.length);
        }
        int page = pageCount++;
        pages[4 * page] = a & ~AtlasColumn.LAST;
        pages[4 * page + 1] = b & ~AtlasColumn.LAST;
        pages[4 * page + 2] = NONE;
        pages[4 * page + 3] = NONE;
        Arrays.fill(heights, page << PAGE_SHIFT, (page + 1) << PAGE_SHIFT, UNUSED);
        return page;
    }
}
