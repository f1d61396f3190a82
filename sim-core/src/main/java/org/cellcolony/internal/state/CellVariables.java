package org.cellcolony.internal.state;

import java.util.Arrays;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.scenario.ColonyReader;
import org.cellcolony.internal.scenario.VariablePlans;

/** A column for each of the scenario's cell variables. */
public final class CellVariables extends ColumnGroup {
    private final VariablePlans plans;
    private final Column.OfDouble[] byIndex;

    /** A cache, by colony: what the variables start at. A gene that is a parameter starts at its policy's value. */
    private final double[][] starts = new double[ColonyReader.MAX_COLONIES][];

    CellVariables(int code, VariablePlans plans) {
        super(code, plans.count() > 0);
        this.plans = plans;
        byIndex = new Column.OfDouble[plans.count()];
        Arrays.setAll(byIndex, index -> doubles(Range.FINITE));
        Arrays.fill(starts, plans.starts());
    }

    public double get(int slot, int index) {
        return byIndex[index].values[slot];
    }

    /** For a name that a user gave. */
    public double get(int slot, String name) {
        return get(slot, plans.require(name));
    }

    public void set(int slot, int index, double value) {
        byIndex[index].values[slot] = value;
    }

    public void setStarts(int colony, double[] values) {
        starts[colony] = values;
    }

    void start(int slot, int colony) {
        for (int index = 0; index < byIndex.length; index++) {
            set(slot, index, starts[colony][index]);
        }
    }

    @Override
    public void inherit(int parent, int daughter) {
        for (Column.OfDouble column : byIndex) {
            column.values[daughter] = column.values[parent];
        }
    }

    @Override
    public String name() {
        return "variables";
    }
}
