package org.cellcolony.sweep.internal.storage;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.Optional;
import org.cellcolony.World;
import org.cellcolony.ai.internal.batch.RunResult;
import org.cellcolony.internal.document.Words;
import org.cellcolony.sweep.internal.Row;

/** The runs that a folder keeps from an older version of the rules, and what to say about them. */
public final class OlderRuns {
    private final BitSet runs = new BitSet();

    OlderRuns() {}

    /** Writes nothing, so a sweep may be running in the folder. */
    public static OlderRuns in(Path folder) {
        OlderRuns older = new OlderRuns();
        StoredRows.scan(folder, Row::fromBytes, older::add);
        return older;
    }

    public int count() {
        return runs.cardinality();
    }

    void add(RunResult row) {
        if (row.rules() < World.rulesVersion() && row.stands()) {
            runs.set(Math.toIntExact(row.run()));
        }
    }

    public Optional<String> warning(Path folder) {
        if (runs.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(folder + " keeps " + Words.count(runs.cardinality(), "run", "runs")
                + " from older rules, and new runs follow rules version " + World.rulesVersion()
                + "; the rules column of runs.csv tells them apart, but the summary and the charts mix them;"
                + " for one version throughout, choose another folder");
    }
}
