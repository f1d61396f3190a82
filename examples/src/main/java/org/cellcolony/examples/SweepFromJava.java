package org.cellcolony.examples;

import java.nio.file.Path;
import java.util.List;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.sweep.Sweep;
import org.cellcolony.sweep.SweepPlan;
import org.cellcolony.sweep.SweepResult;

/** Runs a small sweep from a program: how does red fare at three speeds? */
public final class SweepFromJava {
    private SweepFromJava() {}

    /** Takes the folder of the results. */
    public static void main(String[] args) {
        SweepPlan plan = SweepPlan.builder(Scenarios.duel())
                .vary("colonies.red.traits.speed", List.of(50, 70, 90))
                .replicates(5)
                .build();
        SweepResult result = Sweep.of(plan).run(Path.of(args[0]));
        System.out.println(result);
    }
}
