package org.cellcolony.cli.internal.options;

import java.io.PrintWriter;
import org.cellcolony.Scenario;
import org.cellcolony.sweep.internal.plan.WorldWarnings;

/** Warns once, before a command plays many games of one scenario. */
public final class ScenarioWarnings {
    private ScenarioWarnings() {}

    public static void print(Scenario scenario, PrintWriter err) {
        WorldWarnings.of(scenario).sentences().forEach(warning -> err.println("colony: warning: " + warning));
    }
}
