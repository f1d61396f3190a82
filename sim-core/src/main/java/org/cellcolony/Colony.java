package org.cellcolony;

import java.math.BigDecimal;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.state.ColonyCounters;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.ExactSum;
import org.cellcolony.policy.Policy;
import org.cellcolony.rules.Trait;
import org.jspecify.annotations.Nullable;

/**
 * A live view of a colony's counters, which run from time zero. Unless an edit adds or removes cells, {@code
 * population = start + births - splits - starved - aged - killed - chanceDeaths}.
 */
public final class Colony {
    private final WorldState state;
    private final int index;

    Colony(WorldState state, int index) {
        this.state = state;
        this.index = index;
    }

    /** Describes a colony for a scenario. */
    public static ColonySpec named(String name) {
        return new ColonySpec(name);
    }

    /** The colony's name. */
    public String name() {
        return state.colonyName(index);
    }

    /** The colony's place in the scenario's list, from 0: handy for picking a colour. */
    public int index() {
        return index;
    }

    /**
     * The name of its team, which is its own unless it is in another.
     *
     * @since 0.2.0
     */
    public String team() {
        return state.teamOf(index);
    }

    /**
     * One of the {@link Policy#BOARD_SIZE} numbers that its cells share.
     *
     * @since 0.2.0
     */
    public double board(int place) {
        return state.boards[state.placeOnBoard(index, place)];
    }

    /** Whether it is neutral: it fights, but cannot win. */
    public boolean isNeutral() {
        return state.isNeutral(index);
    }

    /** The mean of a trait over its living cells, or empty if it has none. */
    public OptionalDouble mean(Trait trait) {
        return mean(cell -> state.cells.traits[cell].get(trait));
    }

    /**
     * The mean of a cell variable, such as a gene, over its living cells; or empty if it has none.
     *
     * @since 0.2.0
     */
    public OptionalDouble mean(String variable) {
        int place = state.blueprint.variables().ofCell().require(variable);
        return mean(cell -> state.cells.variables.get(cell, place));
    }

    /** Whether its cells, or those of a species, can inherit this gene. */
    boolean hasGene(String gene) {
        return Stream.concat(
                        Stream.of(state.blueprint.colonies().get(index).nature()),
                        state.blueprint.species().stream().map(Blueprint.SpeciesPlan::nature))
                .anyMatch(nature -> nature.genes().containsKey(gene));
    }

    private OptionalDouble mean(IntToDoubleFunction valueOfSlot) {
        // Summed exactly, so that the result does not depend on the order of the cells, or on the JDK.
        ExactSum sum = new ExactSum();
        for (int cell = 0; cell < state.cells.count; cell++) {
            if (state.cells.colony[cell] == index) {
                sum.add(valueOfSlot.applyAsDouble(cell));
            }
        }
        return population() == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(sum.value()
                        .divide(BigDecimal.valueOf(population()), java.math.MathContext.DECIMAL64)
                        .doubleValue());
    }

    /** Its living cells, in the order of their ids. */
    public List<Cell> cells() {
        return new Finder(state).cellsOf(index);
    }

    /** The number of its living cells. */
    public int population() {
        return counters().population;
    }

    /** The newborns: two for each split. */
    public long births() {
        return 2 * counters().splits;
    }

    /** The cells that two newborns replaced. */
    public long splits() {
        return counters().splits;
    }

    /** The meals eaten. */
    public long meals() {
        return counters().meals;
    }

    /** The cells that died unfed. */
    public long starved() {
        return counters().starved;
    }

    /** The cells that died of old age. */
    public long aged() {
        return counters().aged;
    }

    /** The cells of this colony that ran out of health. */
    public long killed() {
        return counters().killed;
    }

    /**
     * The cells that their {@linkplain Trait#DEATH_RATE death rate} struck.
     *
     * @since 0.2.0
     */
    public long chanceDeaths() {
        return counters().chanceDeaths;
    }

    /** How often the colony's policy asked for something that the rules forbid. */
    public long impossibleIntentions() {
        return counters().impossibleIntentions;
    }

    private ColonyCounters counters() {
        return state.counters[index];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Colony colony && colony.state == state && colony.index == index;
    }

    @Override
    public int hashCode() {
        return index;
    }

    @Override
    public String toString() {
        return name();
    }
}
