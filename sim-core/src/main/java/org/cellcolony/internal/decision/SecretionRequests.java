package org.cellcolony.internal.decision;

import java.util.Arrays;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.scenario.Exchange;
import org.cellcolony.internal.state.WorldState;

/** The rates of secretion that policies have asked for in this tick. A thread writes only those of its own cells. */
public final class SecretionRequests {
    private static final double NOT_ASKED = -1;

    private final WorldState state;

    /** By field and slot, in units a second. Empty for a field that no cell can secrete. */
    private final double[][] rates;

    private final boolean[] isSecreted;

    public SecretionRequests(WorldState state) {
        this.state = state;
        rates = new double[state.fields.length][0];
        isSecreted = new boolean[rates.length];
        state.blueprint
                .natures()
                .flatMap(nature -> nature.exchange().secretion().stream())
                .forEach(secretion -> isSecreted[secretion.field()] = true);
    }

    /** Comes before the cells decide. */
    void clear() {
        for (int field = 0; field < rates.length; field++) {
            if (isSecreted[field]) {
                if (rates[field].length < state.cells.count) {
                    rates[field] = new double[state.cells.capacity()];
                }
                Arrays.fill(rates[field], 0, state.cells.count, NOT_ASKED);
            }
        }
    }

    void ask(int cell, String name, double share) {
        int field = state.blueprint.declared().requireField(name);
        Exchange.Secretion secretion =
                state.cells.traits[cell].nature.exchange().secretionOf(field);
        if (secretion == null) {
            throw new InvalidInputException(
                    "the cell cannot secrete " + Words.quote(name) + "; give its colony or species 'secretion: {" + name
                            + ": {max: 1}}', with the most that it can in a second");
        }
        rates[field][cell] = Range.SHARE.check("the share to secrete", share) * secretion.max();
    }

    /** In units a second: what its policy asked for, or else its steady rate. */
    public double rateOf(int cell, int field) {
        Exchange.Secretion secretion =
                state.cells.traits[cell].nature.exchange().secretionOf(field);
        if (secretion == null) {
            return 0;
        }
        return rates[field][cell] == NOT_ASKED ? secretion.rate() : rates[field][cell];
    }
}
