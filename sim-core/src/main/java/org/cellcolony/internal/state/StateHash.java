package org.cellcolony.internal.state;

import org.cellcolony.event.Event;
import org.cellcolony.internal.encoding.Digest;
import org.cellcolony.rules.StopReason;

/**
 * A 64-bit digest of the seed, the tick, the counters and every entity. Of the traits it takes only the radius and those
 * that mutate. Each entity is hashed with its id and the results are summed, so storage order cannot matter.
 */
public final class StateHash {
    private StateHash() {}

    public static long of(WorldState state) {
        Digest digest = new Digest();
        long entities = 0;
        for (int cell = 0; cell < state.cells.count; cell++) {
            entities += ofCell(state, cell, digest.restart());
        }
        for (int base = 0; base < state.bases.count; base++) {
            entities += state.bases.isPresent[base] ? ofBase(state.bases, base, digest.restart()) : 0;
        }
        digest.restart()
                .add(state.seed)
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
        addWhatIsInUse(state, digest);
        return digest.value();
    }

    /** Adds nothing for a world that has no variables, signals, allies, random edits, ending, fields or deaths by chance. */
    private static void addWhatIsInUse(WorldState state, Digest digest) {
        for (double variable : state.variables) {
            digest.addBits(variable);
        }
        for (int place = 0; place < state.boards.length; place++) {
            if (state.boards[place] != 0) {
                digest.add(place).addBits(state.boards[place]);
            }
        }
        for (int colony = 0; colony < state.counters.length; colony++) {
            if (Long.bitCount(state.alliesOfColony(colony)) > 1) {
                digest.add(state.alliesOfColony(colony));
            }
        }
        for (int colony = 0; colony < state.counters.length; colony++) {
            if (state.counters[colony].chanceDeaths != 0) {
                digest.add(Event.Cause.CHANCE).add(colony).add(state.counters[colony].chanceDeaths);
            }
        }
        for (FieldAmounts field : state.fields) {
            field.addTo(digest);
        }
        if (state.drawingEdits != 0) {
            digest.add(state.drawingEdits);
        }
        if (state.ending != null) {
            digest.add(StopReason.RULE);
        }
    }

    private static long ofCell(WorldState state, int cell, Digest digest) {
        Cells cells = state.cells;
        digest.add(cells.id[cell]).add(cells.parent[cell]).add(cells.colony[cell]);
        digest.addBits(cells.x[cell]).addBits(cells.y[cell]).addBits(cells.radius(cell));
        digest.add(cells.health[cell]).add(cells.meals[cell]).add(state.seatIdOf(cell));
        digest.add(cells.birthTick[cell]).add(cells.mealTick[cell]).add(cells.wakeTick[cell]);
        digest.add(cells.activity(cell)).add(cells.target[cell]);
        digest.addBits(cells.goalX[cell]).addBits(cells.goalY[cell]).addBits(cells.arrival[cell]);
        for (CellPart part : cells.parts) {
            part.hash(cell, digest);
        }
        return digest.value();
    }

    private static long ofBase(Bases bases, int base, Digest digest) {
        digest.add(bases.id[base]).addBits(bases.x[base]).addBits(bases.y[base]).addBits(bases.radius[base]);
        digest.add(bases.seats[base])
                .add(bases.amount[base])
                .add(bases.fullAmount[base])
                .add(bases.regrowth[base]);
        if (bases.kind[base] != 0) {
            digest.add(bases.kind[base]);
        }
        return digest.value();
    }
}
