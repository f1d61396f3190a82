package org.cellcolony;

import org.cellcolony.internal.document.Draft;
import org.cellcolony.rules.Trait;

/**
 * What can be said of a kind of cell: of all in a scenario, of a colony's, or of a species. In that order, later traits
 * and mutations replace earlier ones, and abilities add up.
 *
 * @param <S> the kind of spec, which each method returns
 */
public abstract class NatureSpec<S extends NatureSpec<S>> {
    final Draft draft = new Draft();

    NatureSpec() {}

    /** Sets a trait. */
    public final S trait(Trait trait, double value) {
        draft.section("traits").set(trait.key(), value);
        return self();
    }

    /** Adds an ability. */
    public final S ability(Ability ability) {
        draft.add("abilities", ability.draft);
        return self();
    }

    /** Lets a trait change at each split. */
    public final S mutation(Mutation mutation) {
        draft.section("mutation").set(mutation.trait.key(), mutation.draft);
        return self();
    }

    abstract S self();
}
