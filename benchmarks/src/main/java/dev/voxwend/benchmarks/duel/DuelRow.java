package dev.voxwend.benchmarks.duel;

/**
 * A row of a table: one piece of work, done by the tree and by a rival.
 *
 * @param rivalName {@link #RELEASE}, or what the table calls another program
 */
public record DuelRow(String table, String name, CachedInput input, Entrant ours, String rivalName, Entrant rival) {
    public static final String RELEASE = "release";

    /** A row in which the release runs the same code, which must therefore keep to its API.0. */
    public static DuelRow of(String table, String name, CachedInput input, Entrant both) {
        return new DuelRow(table, name, input, both, RELEASE, both);
    }

    /**
     * Gives the release its own way to do the work. Code that uses a newer API belongs in a class of its own, which the
     * release's JVM then never loads.
     */
    public DuelRow releasedAs(Entrant released) {
        return against(RELEASE, released);
    }

    public DuelRow against(String otherName, Entrant other) {
        return new DuelRow(table, name, input, ours, otherName, other);
    }

    public boolean isAgainstRelease() {
        return rivalName.equals(RELEASE);
    }

    /** Returns what patterns are matched with, which no other row has. */
    public String label() {
        return table + ": " + name + (isAgainstRelease() ? "" : ", against " + rivalName);
    }
}
