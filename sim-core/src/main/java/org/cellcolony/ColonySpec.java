package org.cellcolony;

/** An entry of a scenario's {@code colonies}. Start from {@link Colony#named}. */
public final class ColonySpec extends NatureSpec<ColonySpec> {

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

    /**
     * Names a field as the value of a parameter that stands for one, such as the {@code field} of {@code chemotaxis}.
     *
     * @since 0.2.0
     */
    public ColonySpec parameter(String name, String field) {
        draft.section("parameters").set(name, field);
        return this;
    }

    /** Makes it neutral: it fights and guards objectives, but takes none and cannot win. */
    public ColonySpec neutral() {
        draft.set("neutral", true);
        return this;
    }

    /**
     * Makes it an ally of the other colonies of this team. By default it is in a team of its own name.
     *
     * @since 0.2.0
     */
    public ColonySpec team(String name) {
        draft.set("team", name);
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

    @Override
    ColonySpec self() {
        return this;
    }
}
