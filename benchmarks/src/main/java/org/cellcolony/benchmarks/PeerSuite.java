package org.cellcolony.benchmarks;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;

/** One meadow on one thread, against stock JBox2D, MASON and the small {@code classic} scenario. */
final class PeerSuite {
    private static final List<Integer> CONTACT_GRIDS = List.of(20, 40, 80, 160);
    private static final List<Integer> SIGHT_GRIDS = List.of(100, 200, 300, 600);

    private record Grids(int contact, int sight) {}

    private final int side;
    private final Map<Grids, Double> trials = new LinkedHashMap<>();

    PeerSuite(int side) {
        this.side = side;
    }

    Table measure(int rounds) throws RunnerException {
        Grids grids = bestGrids();
        Runs tick = Runs.onMeadow(WholeTick.class, side);
        Runs mason = onMason(grids);
        Runs stock = Runs.onMeadow(StockBox2d.class, side).notCompared();
        Runs classic = new Runs(ClassicRuns.class).warmUps(2);
        Runs.takeTurns(rounds, List.of(stock, mason, tick, classic));

        Table table = new Table("Meadow, one thread", "side " + side);
        MeadowRows.addTickAndStock(table, tick, stock);
        table.add(
                "MASON, ns per cell-step (mean cells)",
                "%,.0f (%,.0f)",
                mason.nanosPer("cellSteps"),
                mason.meanCells());
        table.add("**MASON ÷ whole tick**", "**%.1f**", mason.timesCostOf(tick, "cellSteps"));
        table.add("MASON's grids, for contacts and for sight", "%d, %d", grids.contact(), grids.sight());
        table.add(
                "**`classic` with set-up ÷ meadow** (ns, mean cells)",
                "**%.2f** (%,.0f, %,.0f)",
                classic.timesCostOf(tick, "cellSteps"),
                classic.nanosPer("cellSteps"),
                classic.meanCells());
        MeadowRows.addForkAndPhases(table, side);
        return table;
    }

    /** The two grids serve different searches, so they are chosen one after the other. */
    private Grids bestGrids() throws RunnerException {
        for (int sight : SIGHT_GRIDS) {
            tryOut(new Grids(CONTACT_GRIDS.get(1), sight));
        }
        int sight = bestSoFar().sight();
        for (int contact : CONTACT_GRIDS) {
            tryOut(new Grids(contact, sight));
        }
        return bestSoFar();
    }

    private void tryOut(Grids grids) throws RunnerException {
        if (!trials.containsKey(grids)) {
            Runs trial =
                    onMason(grids).with("endSeconds", OnMason.TRIAL_END_SECONDS).warmUps(0);
            trial.addRound();
            trials.put(grids, trial.nanosPer("cellSteps"));
        }
    }

    private Grids bestSoFar() {
        return Collections.min(trials.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    private Runs onMason(Grids grids) {
        return Runs.onMeadow(OnMason.class, side)
                .with("contactGrid", grids.contact())
                .with("sightGrid", grids.sight())
                .notCompared();
    }
}
