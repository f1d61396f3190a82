/** Batches of runs that survive a crash, with their tables and report. */
@SuppressWarnings("module") // The module that shares our internal packages is built later.
open module org.cellcolony.sweep {
    requires transitive org.cellcolony.ai;
    requires static org.jspecify;
    requires com.fasterxml.jackson.annotation;
    requires hipparchus.core;
    requires hipparchus.stat;
    requires org.apache.commons.csv;
    requires tools.jackson.databind;
    requires uplot;

    exports org.cellcolony.sweep;
    exports org.cellcolony.sweep.internal.output to
            org.cellcolony.cli;
    exports org.cellcolony.sweep.internal.plan to
            org.cellcolony.cli;
    exports org.cellcolony.sweep.internal.recording to
            org.cellcolony.cli;
    exports org.cellcolony.sweep.internal.storage to
            org.cellcolony.cli;

    uses org.cellcolony.sweep.internal.Cluster;

    provides org.cellcolony.ai.internal.contest.GameStore with
            org.cellcolony.sweep.internal.tournament.TournamentStore;
}
