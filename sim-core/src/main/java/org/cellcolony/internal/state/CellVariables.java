package org.cellcolony.internal.state;

import java.util.Arrays;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.scenario.VariablePlans;

/** A column for each of the scenario's cell variables. */
public final class CellVariables extends ColumnGroup {
    private final VariablePlans plans;
    private final Column.OfDouble[] byIndex;

    CellVariables(int code, VariablePlans plans) {
        super(code, plans.count() > 0);
        this.plans = plans;
        byIndex = new Column.OfDouble[plans.count()];
        Arrays.setAll(byIndex, index -> doubles(Range.FINITE));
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

    void start(int slot) {
        for (int index = 0; index < byIndex.length; index++) {
            set(slot, index, plans.start(index));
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
