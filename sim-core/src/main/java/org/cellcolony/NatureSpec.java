package org.cellcolony;

import java.util.Map;
import java.util.TreeMap;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.policy.Intention;
import org.cellcolony.rules.Trait;

/**
 * What can be said of a kind of cell: of all in a scenario, of a colony's, or of a species. In that order, abilities add
 * up, and all else replaces what came earlier.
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

    /**
     * Lets a cell variable, or a parameter of the colony's policy, change at each split. Each daughter's value moves by up to
     * {@code step} either way, and stays from {@code min} to {@code max}.
     *
     * @since 0.2.0
     */
    public final S gene(String name, double min, double max, double step) {
        return gene(name, min, max, step, 1);
    }

    /**
     * As {@link #gene(String, double, double, double)}, in only this share of the daughters.
     *
     * @since 0.2.0
     */
    public final S gene(String name, double min, double max, double step, double chance) {
        Draft gene = draft.section("genes").section(name);
        gene.set("min", min);
        gene.set("max", max);
        gene.set("step", step);
        gene.set("chance", chance);
        return self();
    }

    /**
     * The only kinds of food that the cells eat, each with the meals that a unit is worth. By default they eat all, at 1.
     *
     * @since 0.2.0
     */
    public final S diet(Map<String, ? extends Number> worthByKind) {
        return worths("diet", worthByKind);
    }

    /**
     * The only species and colonies that the cells may attack, each with the meals that a kill is worth. By default they may
     * attack all enemies, and eat none.
     *
     * @since 0.2.0
     */
    public final S prey(Map<String, ? extends Number> worthByName) {
        return worths("prey", worthByName);
    }

    private S worths(String key, Map<String, ? extends Number> worths) {
        Map<String, Double> sorted = new TreeMap<>();
        worths.forEach((name, worth) -> sorted.put(name, worth.doubleValue()));
        draft.set(key, sorted);
        return self();
    }

    /**
     * Feeds the cells on a field. At a concentration c, each takes up {@code rate * c / (half + c)} units a second.
     *
     * @param worth the meals that a unit makes
     *
     * @since 0.2.0
     */
    public final S uptake(String field, double rate, double half, double worth) {
        Draft uptake = draft.section("uptake").section(field);
        uptake.set("rate", rate);
        uptake.set("half", half);
        uptake.set("worth", worth);
        return self();
    }

    /**
     * Has each cell put this much into a field each second.
     *
     * @since 0.2.0
     */
    public final S secretion(String field, double rate) {
        return secretion(field, rate, rate);
    }

    /**
     * As {@link #secretion(String, double)}, until its policy {@linkplain Intention#secrete asks} for a share of {@code max}.
     *
     * @since 0.2.0
     */
    public final S secretion(String field, double rate, double max) {
        Draft secretion = draft.section("secretion").section(field);
        secretion.set("rate", rate);
        secretion.set("max", max);
        return self();
    }

    /**
     * Has a field take health each second: this much, times its concentration.
     *
     * @since 0.2.0
     */
    public final S harm(String field, double rate) {
        draft.section("harm").set(field, rate);
        return self();
    }

    abstract S self();
}
