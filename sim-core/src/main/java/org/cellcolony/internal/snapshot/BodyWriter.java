package org.cellcolony.internal.snapshot;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.cellcolony.internal.document.DocumentWriter;
import org.cellcolony.internal.encoding.ValueWriter;
import org.cellcolony.internal.order.Script;
import org.cellcolony.internal.order.ScriptWriter;
import org.cellcolony.internal.state.Bases;
import org.cellcolony.internal.state.CellPart;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.ColonyCounters;
import org.cellcolony.internal.state.Ending;
import org.cellcolony.internal.state.FieldAmounts;
import org.cellcolony.internal.state.StateHash;
import org.cellcolony.internal.state.Traits;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.rules.Trait;

/** Writes the body of a snapshot. Entities go by id, so equal worlds give equal bytes. {@link BodyReader} is its twin. */
final class BodyWriter {
    private final ValueWriter out;
    private final WorldState state;
    private final Cells cells;
    private final List<CellPart> partsByCode;

    BodyWriter(ValueWriter out, WorldState state) {
        this.out = out;
        this.state = state;
        this.cells = state.cells;
        partsByCode = Stream.of(cells.parts)
                .sorted(Comparator.comparingInt(CellPart::code))
                .toList();
    }

    void write(Saved saved) throws IOException {
        out.writeText(DocumentWriter.toCompactJson(saved.scenario()));
        out.writeInt(saved.files().size());
        for (Map.Entry<String, byte[]> file : saved.files().entrySet()) {
            out.writeText(file.getKey());
            out.writeBlock(file.getValue());
        }
        EditedSetting.write(saved.blueprint(), state.blueprint, out);
        for (Optional<PolicySpec> policy : saved.policies()) {
            out.writeBoolean(policy.isPresent());
            if (policy.isPresent()) {
                writePolicy(policy.get());
            }
        }
        out.writeInt(saved.unnamed().size());
        for (Script.HandedIn start : saved.unnamed()) {
            out.writeText(start.colony());
            out.writeText(start.insteadOf());
        }
        writeCounters();
        writeAdditions();
        writeEcology();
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
        out.writeText(ScriptWriter.toJson(state.orders.past()));
        out.writeText(ScriptWriter.toJson(state.orders.pending()));
        out.writeLong(StateHash.of(state));
    }

    private void writePolicy(PolicySpec spec) throws IOException {
        out.writeText(spec.name());
        out.writeInt(spec.parameters().size());
        for (Map.Entry<String, Double> parameter : spec.parameters().entrySet()) {
            out.writeText(parameter.getKey());
            out.writeDouble(parameter.getValue());
        }
        out.writeBlock(spec.data());
    }

    private void writeCounters() throws IOException {
        out.writeLongs(state.seed, state.tick, state.nextId, state.cellSteps, state.replayTicks);
        out.writeDouble(state.carriedTicks);
        out.writeBoolean(state.isFull);
        for (ColonyCounters own : state.counters) {
            out.writeLongs(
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

    private void writeAdditions() throws IOException {
        out.writeDoubles(state.variables);
        out.writeDoubles(state.boards);
        out.writeLong(state.drawingEdits);
        out.writeInt(state.issuers.size());
        for (Map.Entry<String, Long> issuer : state.issuers.entrySet()) {
            out.writeText(issuer.getKey());
            out.writeLong(issuer.getValue());
        }
        Ending ending = state.ending;
        out.writeBoolean(ending != null);
        if (ending != null) {
            out.writeText(ending.reason());
            out.writeText(Objects.requireNonNullElse(ending.winner(), ""));
        }
    }

    private void writeEcology() throws IOException {
        for (ColonyCounters own : state.counters) {
            out.writeLong(own.chanceDeaths);
        }
        for (FieldAmounts field : state.fields) {
            for (long[] row : field.rows) {
                out.writeLongs(row);
            }
        }
    }

    private void writeBase(Bases bases, int base) throws IOException {
        out.writeLongs(bases.id[base], bases.fullAmount[base], bases.amount[base], bases.regrowth[base]);
        out.writeDoubles(bases.x[base], bases.y[base], bases.radius[base]);
        out.writeInt(bases.seats[base]);
        out.writeByte(bases.kind[base]);
    }

    private void writeCell(int cell) throws IOException {

        out.writeLongs(cells.id[cell], cells.parent[cell], state.seatIdOf(cell));
        out.writeByte(cells.colony[cell]);
        writeTraits(cells.traits[cell]);
        out.writeDoubles(cells.x[cell], cells.y[cell]);
        out.writeLongs(cells.health[cell], cells.birthTick[cell], cells.mealTick[cell], cells.wakeTick[cell]);
        out.writeInt(cells.meals[cell]);
        out.writeConstant(cells.activity(cell));
        out.writeDoubles(cells.goalX[cell], cells.goalY[cell], cells.arrival[cell]);
        out.writeLong(cells.target[cell]);
        for (CellPart part : partsByCode) {
            part.write(cell, out);
        }
        out.writeByte(CellPart.END);
    }

    private void writeTraits(Traits traits) throws IOException {
        if (out.writeNumberOf(traits)) {
            out.writeInt(Trait.values().length);
            for (Trait trait : Trait.values()) {
                out.writeConstant(trait);
                out.writeDouble(traits.get(trait));
            }
        }
    }
}
