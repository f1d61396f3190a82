package org.cellcolony.sweep.internal.storage;

import java.nio.file.Path;
import java.util.Optional;
import org.cellcolony.World;
import org.cellcolony.internal.document.Words;
import org.cellcolony.sweep.internal.Row;

/** What a folder has for one run, and what to say when that run is repeated. */
public final class StoredRun {
    static final String WHY_RUNS_DIFFER =
            "a policy or a rule may keep state between runs, or use a clock or random numbers of its own";

    private final long run;
    private final Optional<Row> row;

    /** Writes nothing, so a sweep may be running in the folder. */
    public StoredRun(Path folder, long run) {
        this.run = run;
        row = StoredRows.find(folder, run).filter(Row::stands);
    }

    public Optional<String> warningOfOlderRules() {
        return row.filter(StoredRun::isOlder)
                .map(unused -> "the row of run " + run + " is from older rules, so this run under rules version "
                        + World.rulesVersion() + " may end differently");
    }

    /** For a repeat that got to its end. */
    public String compare(String hash) {
        if (row.isEmpty()) {
            return "run " + run + " has no finished row in this folder, so its hash was not checked";
        }
        Row.End end = row.get().end();
        if (end != null && end.hash().equals(hash)) {
            return "the hash matches the row of run " + run;
        }
        return differs("ended with hash " + hash, row.get());
    }

    /** For a repeat that failed. Empty if the row says so too. */
    public Optional<String> compareFailure() {
        return row.filter(stored -> stored.end() != null).map(stored -> differs("did not get to its end", stored));
    }

    private String differs(String outcome, Row stored) {
        Row.End end = stored.end();
        return "warning: this run differs from the row of run " + run + ": it " + outcome + ", and the row "
                + (end == null ? "has the status " + Words.of(stored.status()) : "has hash " + end.hash())
                + (isOlder(stored) ? "; the rules have changed since" : "; " + WHY_RUNS_DIFFER);
    }

    private static boolean isOlder(Row row) {
        return row.rules() < World.rulesVersion();
    }
}
