package org.cellcolony.internal.tick;

import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.state.FieldAmounts;
import org.cellcolony.internal.state.Fixed;
import org.cellcolony.internal.state.SquareRuns;
import org.cellcolony.internal.util.TickWorkers;

/** What a field does by itself in a tick: it decays, its sources flow, and it diffuses. */
final class FieldSpread {
    private record Inflow(SquareRuns squares, long perTick) {}

    private final Diffusion diffusion;
    private final Inflow[] inflows;

    FieldSpread(FieldAmounts field, Blueprint.Arena arena, TickWorkers workers) {
        diffusion = new Diffusion(field, arena, workers);
        // What flows in early in a tick has begun to decay by its end. So a steady total is rate / decay in ticks of
        // any length.
        double decay = field.plan.decay();
        double seconds = decay == 0 ? arena.tickSeconds() : -StrictMath.expm1(-decay * arena.tickSeconds()) / decay;
        inflows = field.plan.sources().stream()
                .filter(source -> source.rate() > 0)
                .map(source ->
                        new Inflow(SquareRuns.open(field, source.area(), arena), Fixed.of(source.rate() * seconds)))
                .toArray(Inflow[]::new);
    }

    /** Takes a draw of this tick. */
    void spread(long draw) {
        diffusion.decay(draw);
        for (Inflow inflow : inflows) {
            inflow.squares.spread(inflow.perTick);
        }
        diffusion.diffuse();
    }
}
