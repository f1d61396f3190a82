package org.cellcolony.internal.tick;

import org.cellcolony.event.Event;
import org.cellcolony.internal.scenario.AbilityPlan;
import org.cellcolony.internal.scenario.ScenarioReader;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Condition;
import org.cellcolony.internal.state.Fixed;
import org.cellcolony.internal.state.HealthChanges;
import org.cellcolony.internal.state.WorldState;

/** What abilities do to a cell. Each method returns whether it changed anything. */
final class AbilityEffects {
    private final WorldState state;
    private final Cells cells;

    AbilityEffects(WorldState state) {
        this.state = state;
        this.cells = state.cells;
    }

    boolean apply(AbilityPlan ability, int source, int target) {
        long sourceId = cells.id[source];
        return switch (ability.effect()) {
            case HEAL -> HealthChanges.heal(state, target, Fixed.of(ability.amount()), sourceId);
            case DAMAGE -> HealthChanges.harm(state, target, Fixed.of(ability.amount()), sourceId);
            case SLOW -> slow(target, ability, sourceId);
            case TAUNT -> taunt(target, ability, sourceId);
            case FOOD -> leaveFood(target, ability.amount());
        };
    }

    /** Slows do not add up: a weaker one than the cell has does nothing, and any other replaces it. */
    private boolean slow(int cell, AbilityPlan ability, long sourceId) {
        if (cells.health[cell] == 0 || ability.amount() < state.slowOf(cell)) {
            return false;
        }
        Condition condition = cells.conditions.getOrAdd(cell);
        long until = state.tick + ability.duration() - 1;
        condition.slowUntil = ability.amount() == state.slowOf(cell) ? Math.max(until, condition.slowUntil) : until;
        condition.slow = ability.amount();
        return announce(Event.Kind.SLOWED, cell, sourceId, ability);
    }

    /** This tick's blows are done, so a taunt counts from the next. */
    private boolean taunt(int cell, AbilityPlan ability, long sourceId) {
        if (cells.health[cell] == 0) {
            return false;
        }
        Condition condition = cells.conditions.getOrAdd(cell);
        condition.tauntUntil = Math.max(condition.tauntUntil, state.tick + ability.duration());
        return announce(Event.Kind.TAUNTING, cell, sourceId, ability);
    }

    private boolean announce(Event.Kind kind, int cell, long sourceId, AbilityPlan ability) {
        state.events.ofCell(kind, cell, sourceId, Fixed.of(state.arena.seconds(ability.duration())));
        return true;
    }

    private boolean leaveFood(int cell, double amount) {
        double x = cells.x[cell];
        double y = cells.y[cell];
        if (state.terrain.isWall(x, y) || state.bases.presentCount() >= ScenarioReader.MAX_BASES) {
            return false;
        }
        state.addBase(ScenarioReader.DEFAULT_BASE.at(x, y, amount), x, y);
        return true;
    }
}
