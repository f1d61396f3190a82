package org.cellcolony;

import org.cellcolony.internal.document.Draft;

/**
 * Where some cells or bases start. Like every spec it is a small builder, which is copied when it is handed over and
 * checked when the scenario is built.
 *
 * @param <S> the kind of spec, which each method returns
 */
public abstract class GroupSpec<S extends GroupSpec<S>> {
    final Draft draft = new Draft();

    GroupSpec() {}

    /** How many to place, around the point or each point of the grid. The default is 1. */
    public final S count(int count) {
        return set("count", count);
    }

    /** How far from the point each may be. The default is room enough for all. */
    public final S spread(double distance) {
        return set("spread", distance);
    }

    /** Repeats the group on a grid that starts at its point and runs toward greater x and y. */
    public final S grid(int columns, int rows, double spacing) {
        Draft grid = draft.section("grid");
        grid.set("columns", columns);
        grid.set("rows", rows);
        grid.set("spacing", spacing);
        return self();
    }

    final S at(double x, double y) {
        return set("x", x).set("y", y);
    }

    final S set(String key, Object value) {
        draft.set(key, value);
        return self();
    }

    abstract S self();
}
