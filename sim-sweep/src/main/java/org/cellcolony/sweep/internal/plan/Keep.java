package org.cellcolony.sweep.internal.plan;

/** A file that a plan can ask of each run. */
public enum Keep {
    CELLS("cells.csv"),
    LINEAGE("lineage.csv"),
    SNAPSHOT("snapshot");

    private final String ending;

    Keep(String ending) {
        this.ending = ending;
    }

    public String fileNameOf(long run) {
        return run + "." + ending;
    }
}
