package org.cellcolony.internal.state;

import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.util.Mix;
import org.cellcolony.policy.Policy;

/**
 * A 64-bit digest of the seed, the tick, the counters and every entity. Each entity is hashed with its id and the
 * results are summed, so storage order cannot matter. Optional state enters only where it is in use, which keeps
 * pinned hashes valid as features are added.
 */
public final class StateHash {
    private long hash;

    private StateHash() {}

    public static long of(WorldState state) {
        StateHash digest = new StateHash();
        long entities = 0;
        for (int cell = 0; cell < state.cells.count; cell++) {
            entities += digest.ofCell(state, cell);
        }
        for (int base = 0; base < state.bases.count; base++) {
            entities += state.bases.isPresent[base] ? digest.ofBase(state.bases, base) : 0;
        }
        digest.start(state.seed)
                .add(state.tick)
                .add(state.nextId)
                .add(state.cellSteps)
                .add(entities);
        for (ColonyCounters own : state.counters) {
            digest.add(own.population).add(own.splits).add(own.meals).add(own.impossibleIntentions);
            digest.add(own.starved).add(own.aged).add(own.killed);
        }
        for (int holder : state.holders) {
            digest.add(holder);
        }
        return digest.hash;
    }

    private long ofCell(WorldState state, int cell) {
        Cells cells = state.cells;
        int seat = state.seatOf(cell);
        start(cells.id[cell]).add(cells.parent[cell]).add(cells.colony[cell]);
        addBits(cells.x[cell]).addBits(cells.y[cell]).addBits(cells.radius(cell));
        add(cells.health[cell]).add(cells.meals[cell]).add(seat == Cells.NONE ? Cells.NO_ID : state.bases.id[seat]);
        add(cells.birthTick[cell]).add(cells.mealTick[cell]).add(cells.wakeTick[cell]);
        // By name, so that a new kind of activity renumbers nothing. String.hashCode is the same on every JVM.
        add(cells.activity(cell).name().hashCode()).add(cells.target[cell]);
        addBits(cells.goalX[cell]).addBits(cells.goalY[cell]).addBits(cells.arrival[cell]);
        addOptionalParts(cells, cell);
        addNature(cells, cell);
        return hash;
    }

    private void addNature(Cells cells, int cell) {
        Traits traits = cells.traits[cell];
        if (traits.species != Blueprint.NO_SPECIES) {
            add(traits.species);
        }
        traits.nature.mutations().keySet().forEach(trait -> addBits(traits.get(trait)));
        Condition condition = cells.condition(cell);
        if (condition != null) {
            addBits(condition.slow).add(condition.slowUntil).add(condition.tauntUntil);
            for (int index = 0; index < traits.nature.abilities().size(); index++) {
                add(condition.readyAt[index]).add(condition.uses[index]);
            }
        }
    }

    private void addOptionalParts(Cells cells, int cell) {
        Routes routes = cells.routes;
        if (routes.has(cell)) {
            addBits(routes.x[cell])
                    .addBits(routes.y[cell])
                    .addBits(routes.goalX[cell])
                    .addBits(routes.goalY[cell])
                    .add(routes.expires[cell]);
        }
        StandingOrder standingOrder = cells.standingOrder(cell);
        if (standingOrder != null) {
            add(standingOrder.kind().name().hashCode())
                    .add(standingOrder.target())
                    .add(standingOrder.since());
            addBits(standingOrder.x()).addBits(standingOrder.y()).addBits(standingOrder.arrival());
        }
        for (int index = 0; index < Policy.MEMORY_SIZE; index++) {
            int bits = Float.floatToIntBits(cells.memory(cell, index));
            if (bits != 0) {
                add(index).add(bits);
            }
        }
    }

    private long ofBase(Bases bases, int base) {
        start(bases.id[base]).addBits(bases.x[base]).addBits(bases.y[base]).addBits(bases.radius[base]);
        add(bases.seats[base])
                .add(bases.amount[base])
                .add(bases.fullAmount[base])
                .add(bases.regrowth[base]);
        return hash;
    }

    private StateHash start(long value) {
        hash = 0;
        return add(value);
    }

    private StateHash add(long value) {
        hash = Mix.of(hash, value);
        return this;
    }

    private StateHash addBits(double value) {
        return add(Double.doubleToLongBits(value + 0.0));
    }
}
