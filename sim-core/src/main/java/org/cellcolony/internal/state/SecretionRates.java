package org.cellcolony.internal.state;

import java.util.Arrays;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.scenario.Exchange;

/** For each field, the rate of secretion that a cell's policy has asked for. It passes to daughters. */
public final class SecretionRates extends ColumnGroup {
    private final WorldState state;

    /** By field: 1 more than the share of the most that the cell can secrete, so that 0 stands for no wish. */
    private final Column.OfDouble[] byField;

    SecretionRates(int code, WorldState state) {
        super(code, !state.blueprint.declared().fields().isEmpty());
        this.state = state;
        byField = new Column.OfDouble[state.blueprint.declared().fields().size()];
        Arrays.setAll(byField, field -> doubles(Range.of(0, 2)));
    }

    /** For a name and a share that a user gave. */
    public void ask(int slot, String name, double share) {
        int field = state.blueprint.declared().requireField(name);
        if (state.cells.traits[slot].nature.exchange().secretionOf(field) == null) {
            throw new InvalidInputException(
                    "the cell cannot secrete " + Words.quote(name) + "; give its colony or species 'secretion: {" + name
                            + ": {max: 1}}', with the most that it can in a second");
        }
        byField[field].values[slot] = 1 + Range.SHARE.check("the share to secrete", share);
    }

    /** In units a second: what its policy asked for, or else its own rate. */
    public double of(int slot, int field) {
        Exchange.Secretion secretion =
                state.cells.traits[slot].nature.exchange().secretionOf(field);
        if (secretion == null) {
            return 0;
        }
        double asked = byField[field].values[slot];
        return asked == 0 ? secretion.rate() : (asked - 1) * secretion.max();
    }

    @Override
    public void inherit(int parent, int daughter) {
        for (Column.OfDouble column : byField) {
            column.values[daughter] = column.values[parent];
        }
    }

    @Override
    public String name() {
        return "secretion";
    }
}
