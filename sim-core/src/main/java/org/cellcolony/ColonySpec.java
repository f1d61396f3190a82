package org.cellcolony;

import org.cellcolony.internal.document.Draft;
import org.cellcolony.rules.Trait;

/** An entry of a scenario's {@code colonies}. Start from {@link Colony#named}. */
public final class ColonySpec {
    final Draft draft = new Draft();

    final String name;

    ColonySpec(String name) {
        this.name = name;
        draft.set("name", name);
    }

    /** Names the policy; the default is {@code classic}. To hand in an object, see {@link WorldBuilder#policy}. */
    public ColonySpec policy(String name) {
        draft.set("policy", name);
        return this;
    }

    /** Sets a parameter of the policy. */
    public ColonySpec parameter(String name, double value) {
        draft.section("parameters").set(name, value);
        return this;
    }

    /** Sets a trait for this colony's cells. */
    public ColonySpec trait(Trait trait, double value) {
        draft.section("traits").set(trait.key(), value);
        return this;
    }

    /** Adds cells that the colony starts with. */
    public ColonySpec cells(CellSpec... groups) {
        for (CellSpec group : groups) {
            draft.add("cells", group.draft);
        }
        return this;
    }

    /** Adds a cell for each that another colony starts with, mirrored through the centre of the world. */
    public ColonySpec mirrorOf(String colony) {
        draft.set("mirrorOf", colony);
        return this;
    }
}
