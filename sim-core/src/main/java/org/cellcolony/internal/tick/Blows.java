package org.cellcolony.internal.tick;

import org.cellcolony.event.Event;
import org.cellcolony.internal.scenario.AbilityPlan;
import org.cellcolony.internal.sensing.Sight;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.rules.Trigger;

/** Who is struck, and how hard: reach, taunts, splash and armour. */
final class Blows {
    /** Rims that rounding leaves this share of the two radii apart still touch, so a range of 0 can strike. */
    private static final double TOUCH_TOLERANCE = 1e-6;

    private final WorldState state;
    private final Cells cells;
    private final Sight sight;
    private final Abilities abilities;
    private final Kills kills;
    private final boolean tauntsExist;

    Blows(WorldState state, Sight sight, Abilities abilities, Kills kills) {
        this.kills = kills;
        this.state = state;
        this.cells = state.cells;
        this.sight = sight;
        this.abilities = abilities;
        tauntsExist = state.blueprint
                .natures()
                .flatMap(nature -> nature.abilities().stream())
                .anyMatch(ability -> ability.effect() == AbilityPlan.Effect.TAUNT);
    }

    /** The cell that an attacker strikes in this tick, or {@link Cells#NONE} if it has to walk. */
    int victimOf(int cell, int target) {
        boolean isInReach = isInReach(cell, target);
        if (!tauntsExist || (isInReach && state.isTaunting(target))) {
            return isInReach ? target : Cells.NONE;
        }
        IntList enemies = sight.cellsWithin(cell, reach(cell, cells.tree().largestRadius()), ~state.alliesOf(cell));
        for (int index = 0; index < enemies.size(); index++) {
            int enemy = enemies.get(index);
            if (state.isTaunting(enemy) && isInReach(cell, enemy) && state.web.mayAttack(cell, enemy)) {
                return enemy;
            }
        }
        return isInReach ? target : Cells.NONE;
    }

    void strike(int cell, int victim) {
        hit(cell, victim);
        abilities.fire(Trigger.STRIKE, cell, victim);
        if (cells.traits[cell].splashRadius > 0) {
            IntList bystanders = sight.cellsAround(victim, cells.traits[cell].splashRadius, ~state.alliesOf(cell));
            for (int index = 0; index < bystanders.size(); index++) {
                if (state.web.mayAttack(cell, bystanders.get(index))) {
                    hit(cell, bystanders.get(index));
                }
            }
        }
    }

    private void hit(int cell, int victim) {
        long force = Math.max(0, cells.traits[cell].attackPower - cells.traits[victim].armour);
        long damage = Math.min(cells.health[victim], force);
        cells.health[victim] -= damage;
        state.events.ofCell(Event.Kind.STRUCK, cell, cells.id[victim], damage);
        // By force, not damage: blows land at once, so it must not matter which of them took the last health.
        if (force > 0) {
            abilities.fire(Trigger.HURT, victim, cell);
            kills.noteHit(cell, victim);
        }
    }

    private boolean isInReach(int cell, int enemy) {
        double reach = reach(cell, cells.radius(enemy));
        return cells.distanceSquared(cell, cells.x[enemy], cells.y[enemy]) <= reach * reach;
    }

    private double reach(int cell, double enemyRadius) {
        return (cells.radius(cell) + enemyRadius) * (1 + TOUCH_TOLERANCE) + cells.traits[cell].attackRange;
    }
}
