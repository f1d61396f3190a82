package org.cellcolony;

import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.scenario.FieldArea;
import org.cellcolony.order.Selection;

/**
 * An entry of a scenario's {@code fields}. Start from {@link Field#named}. An area is {@link Selection#rectangle}, {@link
 * Selection#circle} or {@link Selection#all}.
 *
 * @since 0.2.0
 */
public final class FieldSpec {
    final Draft draft = new Draft();

    FieldSpec(String name, double mesh) {
        draft.set("name", name);
        draft.set("mesh", mesh);
    }

    /** In square units a second. The default is 0. */
    public FieldSpec diffusion(double coefficient) {
        draft.set("diffusion", coefficient);
        return this;
    }

    /** A rate: e^(-rate t) is left after t seconds. The default is 0. */
    public FieldSpec decay(double rate) {
        draft.set("decay", rate);
        return this;
    }

    /** The amount for each square unit at the start, outside walls. The default is 0. */
    public FieldSpec concentration(double concentration) {
        draft.set("concentration", concentration);
        return this;
    }

    /** Adds an amount that is at a point at the start. */
    public FieldSpec amountAt(double x, double y, double amount) {
        return source(FieldArea.at(x, y), "amount", amount);
    }

    /** Adds an amount that is spread evenly over an area at the start. */
    public FieldSpec amountIn(Selection area, double amount) {
        return source(FieldArea.in(area), "amount", amount);
    }

    /** Adds a source at a point, which gives this much each second. */
    public FieldSpec rateAt(double x, double y, double rate) {
        return source(FieldArea.at(x, y), "rate", rate);
    }

    /** Adds a source that spreads this much over an area each second. */
    public FieldSpec rateIn(Selection area, double rate) {
        return source(FieldArea.in(area), "rate", rate);
    }

    private FieldSpec source(FieldArea area, String key, double value) {
        Draft source = new Draft();
        area.write(source);
        source.set(key, value);
        draft.add("sources", source);
        return this;
    }
}
