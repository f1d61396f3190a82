package org.cellcolony;

import org.cellcolony.internal.document.Draft;
import org.cellcolony.rules.Trait;

/** How a trait changes from parent to daughter. */
public final class Mutation {
    final Trait trait;
    final Draft draft = new Draft();

    private Mutation(Trait trait) {
        this.trait = trait;
    }

    /** Each daughter's value moves by up to {@code step} either way, and stays from {@code min} to {@code max}. */
    public static Mutation of(Trait trait, double min, double max, double step) {
        Mutation mutation = new Mutation(trait);
        mutation.draft.set("min", min);
        mutation.draft.set("max", max);
        mutation.draft.set("step", step);
        return mutation;
    }

    /** The share of daughters in whom it changes. The default is 1. */
    public Mutation chance(double chance) {
        draft.set("chance", chance);
        return this;
    }

    /** Each unit above the starting value adds this much to another trait, and each unit below takes it off. */
    public Mutation cost(Trait other, double perUnit) {
        draft.section("cost").set(other.key(), perUnit);
        return this;
    }
}
