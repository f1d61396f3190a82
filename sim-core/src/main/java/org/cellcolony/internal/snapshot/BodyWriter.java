package org.cellcolony.internal.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.cellcolony.internal.document.DocumentWriter;
import org.cellcolony.internal.order.ScriptWriter;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.state.Bases;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.ColonyCounters;
import org.cellcolony.internal.state.Condition;
import org.cellcolony.internal.state.Routes;
import org.cellcolony.internal.state.StandingOrder;
import org.cellcolony.internal.state.StateHash;
import org.cellcolony.internal.state.Traits;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.rules.Trait;

/** Writes the body of a snapshot. Entities go by id, so equal worlds give equal bytes. {@link BodyReader} is its twin. */
final class BodyWriter {
    private final DataOutputStream out;
    private final WorldState state;
    private final Cells cells;
    /** Sets of traits and names of constants are written at their first use, and by their number from then on. */
    private final Map<Object, Integer> numbers = new HashMap<>();

    BodyWriter(DataOutputStream out, WorldState state) {
        this.out = out;
        this.state = state;
        this.cells = state.cells;
    }

    void write(Saved saved) throws IOException {
        writeText(DocumentWriter.toCompactJson(saved.scenario()));
        for (Optional<PolicySpec> policy : saved.policies()) {
            out.writeBoolean(policy.isPresent());
            if (policy.isPresent()) {
                writePolicy(policy.get());
            }
        }
        writeCounters();
        IntList bases = state.bases.slotsById();
        out.writeInt(bases.size());
        for (int index = 0; index < bases.size(); index++) {
            writeBase(state.bases, bases.get(index));
        }
        IntList slots = cells.slotsById();
        out.writeInt(slots.size());
        for (int index = 0; index < slots.size(); index++) {
            writeCell(slots.get(index));
        }
        writeText(ScriptWriter.toJson(state.orders.past()));
        writeText(ScriptWriter.toJson(state.orders.pending()));
        out.writeLong(StateHash.of(state));
    }

    private void writePolicy(PolicySpec spec) throws IOException {
        writeText(spec.name());
        out.writeInt(spec.parameters().size());
        for (Map.Entry<String, Double> parameter : spec.parameters().entrySet()) {
            writeText(parameter.getKey());
            out.writeDouble(parameter.getValue());
        }
        writeBytes(spec.data());
    }

    private void writeCounters() throws IOException {
        writeLongs(state.seed, state.tick, state.nextId, state.cellSteps, state.replayTicks);
        out.writeDouble(state.carriedTicks);
        out.writeBoolean(state.isFull);
        for (ColonyCounters own : state.counters) {
            writeLongs(
                    own.splits,
                    own.meals,
                    own.starved,
                    own.aged,
                    own.killed,
                    own.impossibleIntentions,
                    own.lastLossTick);
        }
        for (int holder : state.holders) {
            out.writeInt(holder);
        }
    }

    private void writeBase(Bases bases, int base) throws IOException {
        writeLongs(bases.id[base], bases.fullAmount[base], bases.amount[base], bases.regrowth[base]);
        writeDoubles(bases.x[base], bases.y[base], bases.radius[base]);
        out.writeInt(bases.seats[base]);
    }

    private void writeCell(int cell) throws IOException {
        int seat = state.seatOf(cell);
        writeLongs(cells.id[cell], cells.parent[cell], seat == Cells.NONE ? Cells.NO_ID : state.bases.id[seat]);
        out.writeByte(cells.colony[cell]);
        writeTraits(cells.traits[cell]);
        writeDoubles(cells.x[cell], cells.y[cell]);
        writeLongs(cells.health[cell], cells.birthTick[cell], cells.mealTick[cell], cells.wakeTick[cell]);
        out.writeInt(cells.meals[cell]);
        writeConstant(cells.activity(cell));
        writeDoubles(cells.goalX[cell], cells.goalY[cell], cells.arrival[cell]);
        out.writeLong(cells.target[cell]);
        writeExtras(cell);
        writeNatureAndRoute(cell);
        out.writeByte(Extra.END);
    }

    private void writeExtras(int cell) throws IOException {
        StandingOrder standingOrder = cells.standingOrder(cell);
        if (standingOrder != null) {
            out.writeByte(Extra.DUTY);
            writeConstant(standingOrder.kind());
            writeDoubles(standingOrder.x(), standingOrder.y(), standingOrder.arrival());
            writeLongs(standingOrder.target(), standingOrder.since());
        }
        for (int index = 0; index < Policy.MEMORY_SIZE; index++) {
            if (Float.floatToIntBits(cells.memory(cell, index)) != 0) {
                out.writeByte(Extra.MEMORY);
                out.writeByte(index);
                out.writeFloat(cells.memory(cell, index));
            }
        }
    }

    private void writeNatureAndRoute(int cell) throws IOException {
        if (cells.traits[cell].species != Blueprint.NO_SPECIES) {
            out.writeByte(Extra.SPECIES);
            out.writeInt(cells.traits[cell].species);
        }
        Condition condition = cells.condition(cell);
        if (condition != null) {
            out.writeByte(Extra.CONDITION);
            out.writeDouble(condition.slow);
            writeLongs(condition.slowUntil, condition.tauntUntil);
            out.writeInt(cells.traits[cell].nature.abilities().size());
            for (int index = 0; index < cells.traits[cell].nature.abilities().size(); index++) {
                out.writeLong(condition.readyAt[index]);
                out.writeInt(condition.uses[index]);
            }
        }
        Routes routes = cells.routes;
        if (routes.has(cell)) {
            out.writeByte(Extra.ROUTE);
            writeDoubles(routes.x[cell], routes.y[cell], routes.goalX[cell], routes.goalY[cell]);
            out.writeLong(routes.expires[cell]);
        }
    }

    private void writeTraits(Traits traits) throws IOException {
        if (writeNumberOf(traits)) {
            out.writeInt(Trait.values().length);
            for (Trait trait : Trait.values()) {
                writeConstant(trait);
                out.writeDouble(traits.get(trait));
            }
        }
    }

    private void writeConstant(Enum<?> constant) throws IOException {
        if (writeNumberOf(constant)) {
            writeText(constant.name());
        }
    }

    /** Returns true if this is the value's first use, in which case the value itself must follow. */
    private boolean writeNumberOf(Object value) throws IOException {
        int next = numbers.size();
        Integer known = numbers.putIfAbsent(value, next);
        out.writeInt(known == null ? next : known);
        return known == null;
    }

    private void writeLongs(long... values) throws IOException {
        for (long value : values) {
            out.writeLong(value);
        }
    }

    private void writeDoubles(double... values) throws IOException {
        for (double value : values) {
            out.writeDouble(value);
        }
    }

    private void writeText(String text) throws IOException {
        writeBytes(text.getBytes(UTF_8));
    }

    private void writeBytes(byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }
}
