package org.cellcolony.internal.tick;

import java.util.List;
import java.util.function.IntBinaryOperator;
import org.cellcolony.internal.scenario.AbilityPlan;
import org.cellcolony.internal.sensing.Sight;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Condition;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.rules.Trigger;

/**
 * The one mechanism behind all abilities. Triggers are queued, and resolved in waves: what one wave sets off makes
 * the next. Within a wave they go by the rank of their cell, which favours no colony.
 */
final class Abilities {
    /** Two cells that answer each hurt with another would otherwise go on for as long as their health lasts. */
    static final int MOST_WAVES = 4;

    private static final Trigger[] TRIGGERS = Trigger.values();

    private final WorldState state;
    private final Cells cells;
    private final Sight sight;
    private final AbilityEffects effects;
    private final boolean existAtAll;

    // One entry for each trigger that has fired.
    private final IntList owners = new IntList();
    private final IntList triggers = new IntList();
    private final IntList others = new IntList();
    private final IntList wave = new IntList();
    private final IntBinaryOperator byTurn = this::compareTurns;

    Abilities(WorldState state, Sight sight) {
        this.state = state;
        this.cells = state.cells;
        this.sight = sight;
        effects = new AbilityEffects(state);
        existAtAll =
                state.blueprint.natures().anyMatch(nature -> !nature.abilities().isEmpty());
    }

    /** Takes {@link Cells#NONE} for a trigger with no other cell. */
    @SuppressWarnings("EnumOrdinal") // The number only lives in the queue, and orders a wave.
    void fire(Trigger trigger, int cell, int other) {
        List<AbilityPlan> abilities = cells.traits[cell].nature.abilities();
        for (int index = 0; index < abilities.size(); index++) {
            if (abilities.get(index).trigger() == trigger) {
                owners.add(cell);
                triggers.add(trigger.ordinal());
                others.add(other);
                return;
            }
        }
    }

    /** Adds the triggers that go by the clock to those of meals and blows, and resolves all. */
    void act() {
        for (int cell = 0; existAtAll && cell < cells.count; cell++) {
            if (state.ticksAlive(cell) == 1) {
                fire(Trigger.BIRTH, cell, Cells.NONE);
            }
            if (state.ticksAlive(cell) > 0) {
                fire(Trigger.EVERY, cell, Cells.NONE);
            }
        }
        resolve();
    }

    /** Slots must not have changed since the triggers fired. */
    void resolve() {
        for (int count = 0, handled = 0; count < MOST_WAVES && handled < owners.size(); count++) {
            wave.clear();
            while (handled < owners.size()) {
                wave.add(handled++);
            }
            wave.sort(byTurn);
            for (int index = 0; index < wave.size(); index++) {
                // A cell answers each other cell once in a wave. Without that, a melee would grow by a power each time.
                if (index == 0 || compareTurns(wave.get(index - 1), wave.get(index)) != 0) {
                    useAll(
                            owners.get(wave.get(index)),
                            TRIGGERS[triggers.get(wave.get(index))],
                            others.get(wave.get(index)));
                }
            }
        }
        owners.clear();
        triggers.clear();
        others.clear();
    }

    private int compareTurns(int a, int b) {
        int order = Long.compare(cells.rank(owners.get(a)), cells.rank(owners.get(b)));
        order = order != 0 ? order : Integer.compare(triggers.get(a), triggers.get(b));
        return order != 0 || others.get(a) == others.get(b)
                ? order
                : Long.compare(cells.rank(others.get(a)), cells.rank(others.get(b)));
    }

    private void useAll(int cell, Trigger trigger, int other) {
        List<AbilityPlan> abilities = cells.traits[cell].nature.abilities();
        for (int index = 0; index < abilities.size(); index++) {
            AbilityPlan ability = abilities.get(index);
            boolean isDue = ability.trigger() == trigger && state.ticksAlive(cell) % ability.period() == 0;
            if (isDue && isReady(cell, index, ability) && use(cell, ability, other)) {
                spend(cell, index, ability);
            }
        }
    }

    private boolean isReady(int cell, int index, AbilityPlan ability) {
        Condition condition = cells.conditions.get(cell);
        return condition == null
                ? ability.uses() > 0
                : state.tick >= condition.readyAt[index] && condition.uses[index] < ability.uses();
    }

    private void spend(int cell, int index, AbilityPlan ability) {
        if (ability.cooldown() > 0 || ability.uses() != AbilityPlan.UNLIMITED) {
            Condition condition = cells.conditions.getOrAdd(cell);
            condition.readyAt[index] = state.tick + ability.cooldown();
            condition.uses[index] += ability.uses() == AbilityPlan.UNLIMITED ? 0 : 1;
        }
    }

    /** Returns whether it had an effect on anyone. If not, it is not used up. */
    private boolean use(int cell, AbilityPlan ability, int other) {
        return switch (ability.target()) {
            case SELF -> applyTo(ability, cell, cell);
            case OTHER -> applyTo(ability, cell, other);
            case ALLIES -> applyToAll(ability, cell, sight.cellsAround(cell, ability.within(), state.alliesOf(cell)));
            case ENEMIES -> applyToAll(ability, cell, sight.cellsAround(cell, ability.within(), ~state.alliesOf(cell)));
        };
    }

    private boolean applyToAll(AbilityPlan ability, int cell, IntList targets) {
        boolean hadEffect = false;
        for (int index = 0; index < targets.size(); index++) {
            hadEffect |= applyTo(ability, cell, targets.get(index));
        }
        return hadEffect;
    }

    private boolean applyTo(AbilityPlan ability, int cell, int target) {
        boolean hadEffect = effects.apply(ability, cell, target);
        if (hadEffect && ability.effect() == AbilityPlan.Effect.DAMAGE) {
            fire(Trigger.HURT, target, cell);
        }
        return hadEffect;
    }
}
