package org.cellcolony.internal.lockstep;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.cellcolony.internal.encoding.Digest;
import org.cellcolony.internal.order.ScriptWriter;
import org.cellcolony.internal.state.Bases;
import org.cellcolony.internal.state.CellPart;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.ColonyCounters;
import org.cellcolony.internal.state.FieldAmounts;
import org.cellcolony.internal.state.Fixed;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.policy.Policy;
import org.cellcolony.rules.Trait;

/** The fields of what changes from tick to tick. */
final class LiveFields {
    private static final Trait[] TRAITS = Trait.values();
    private static final List<String> TRAIT_FIELDS =
            Stream.of(TRAITS).map(trait -> "traits." + trait.key()).toList();

    private final WorldState state;
    private final List<String> variableFields;
    private final Digest ofPart = new Digest();

    LiveFields(WorldState state) {
        this.state = state;
        variableFields = state.blueprint.variables().ofCell().names().stream()
                .map(name -> "variables." + name)
                .toList();
    }

    void ofCell(int cell, Fields fields) {
        Cells cells = state.cells;
        fields.whole("colony", cells.colony[cell]);
        fields.whole("species", cells.traits[cell].species);
        fields.whole("parent", cells.parent[cell]);
        for (int index = 0; index < TRAITS.length; index++) {
            fields.number(TRAIT_FIELDS.get(index), cells.traits[cell].get(TRAITS[index]));
        }
        for (int index = 0; index < variableFields.size(); index++) {
            fields.number(variableFields.get(index), cells.variables.get(cell, index));
        }
        fields.number("x", cells.x[cell]);
        fields.number("y", cells.y[cell]);
        ofFixed("health", cells.health[cell], fields);
        fields.whole("birthTick", cells.birthTick[cell]);
        fields.whole("mealTick", cells.mealTick[cell]);
        fields.whole("wakeTick", cells.wakeTick[cell]);
        fields.whole("meals", cells.meals[cell]);
        fields.whole("seat", state.seatIdOf(cell));
        fields.text("activity", cells.activity(cell).name());
        fields.whole("target", cells.target[cell]);
        fields.number("goalX", cells.goalX[cell]);
        fields.number("goalY", cells.goalY[cell]);
        fields.number("arrival", cells.arrival[cell]);
        for (CellPart part : cells.parts) {
            part.hash(cell, ofPart.restart());
            fields.hash(part.name(), ofPart);
        }
    }

    void ofBase(int base, Fields fields) {
        Bases bases = state.bases;
        fields.number("x", bases.x[base]);
        fields.number("y", bases.y[base]);
        fields.number("radius", bases.radius[base]);
        fields.whole("seats", bases.seats[base]);
        fields.text("kind", state.kindOf(base));
        ofFixed("amount", bases.amount[base], fields);
        ofFixed("fullAmount", bases.fullAmount[base], fields);
        ofFixed("regrowth", bases.regrowth[base], fields);
    }

    /** A double reads well, but loses the last billionths of a large amount, so those follow. */
    private static void ofFixed(String name, long value, Fields fields) {
        fields.number(name, Fixed.toDouble(value));
        if (value >= 1L << 52) {
            fields.whole(name + " in billionths", value);
        }
    }

    void ofField(int field, Fields fields) {
        FieldAmounts amounts = state.fields[field];
        fields.number("total", amounts.total());
        amounts.addTo(ofPart.restart());
        fields.hash("amounts", ofPart);
    }

    void ofColony(int colony, Fields fields) {
        for (int index = 0; index < Policy.BOARD_SIZE; index++) {
            fields.number("board." + index, state.boards[state.placeOnBoard(colony, index)]);
        }
        ColonyCounters own = state.counters[colony];
        fields.whole("population", own.population);
        fields.whole("splits", own.splits);
        fields.whole("meals", own.meals);
        fields.whole("starved", own.starved);
        fields.whole("aged", own.aged);
        fields.whole("killed", own.killed);
        fields.whole("chanceDeaths", own.chanceDeaths);
        fields.whole("impossibleIntentions", own.impossibleIntentions);
        fields.whole("lastLossTick", own.lastLossTick);
    }

    void ofWorld(Fields fields) {
        state.blueprint
                .variables()
                .ofWorld()
                .names()
                .forEach(name -> fields.number("variables." + name, state.variable(name)));
        fields.text("holders", Arrays.toString(state.holders));
        state.issuers.forEach(
                (issuer, colonies) -> fields.text("issuer " + issuer, issuer + " commands " + namesOf(colonies)));
        fields.text(
                "pending orders and edits",
                ScriptWriter.toJson(state.orders.pending()).replaceAll("\n *", " "));
        fields.text("next sequence numbers", state.orders.nextSequences().toString());
        fields.text(
                "ending",
                String.valueOf(state.ending == null ? null : state.ending.reason() + ", " + state.ending.winner()));
        fields.whole("nextId", state.nextId);
        fields.whole("cellSteps", state.cellSteps);
        fields.whole("drawingEdits", state.drawingEdits);
        fields.whole("isFull", state.isFull ? 1 : 0);
    }

    private List<String> namesOf(long colonies) {
        return BitSet.valueOf(new long[] {colonies}).stream()
                .mapToObj(state::colonyName)
                .toList();
    }
}
