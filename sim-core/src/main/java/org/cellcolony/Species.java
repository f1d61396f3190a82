package org.cellcolony;

/** A named kind of cell, which any colony can have and daughters inherit. */
public final class Species extends NatureSpec<Species> {
    private Species(String name) {
        draft.set("name", name);
    }

    /** Starts a species. */
    public static Species named(String name) {
        return new Species(name);
    }

    @Override
    Species self() {
        return this;
    }
}
