package org.cellcolony;

import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.scenario.AbilityPlan;
import org.cellcolony.rules.Trigger;

/**
 * A trigger, a target and an effect. The target is the cell itself unless another is chosen.
 *
 * <pre>{@code
 * Ability.on(Trigger.STRIKE).toOther().slow(0.5, 2).cooldown(5)
 * }</pre>
 */
public final class Ability {
    final Draft draft = new Draft();

    private Ability() {}

    /** Starts an ability. For {@link Trigger#EVERY}, use {@link #every}. */
    public static Ability on(Trigger trigger) {
        return new Ability().set("trigger", trigger);
    }

    /** Starts an ability that goes off at this interval. */
    public static Ability every(double seconds) {
        return on(Trigger.EVERY).set("every", seconds);
    }

    /** Targets the other cell of a strike or a hurt. */
    public Ability toOther() {
        return set("target", AbilityPlan.Target.OTHER);
    }

    /** Targets the other cells of the colony within this distance, with no wall between. */
    public Ability toAllies(double within) {
        return set("target", AbilityPlan.Target.ALLIES).set("within", within);
    }

    /** Targets the enemies within this distance, with no wall between. */
    public Ability toEnemies(double within) {
        return set("target", AbilityPlan.Target.ENEMIES).set("within", within);
    }

    /** Gives health, up to the target's most. */
    public Ability heal(double health) {
        return set("effect", AbilityPlan.Effect.HEAL).set("amount", health);
    }

    /** Takes health. Armour is no help. */
    public Ability damage(double health) {
        return set("effect", AbilityPlan.Effect.DAMAGE).set("amount", health);
    }

    /** Takes a share of the target's speed, from 0 to 1, for a time. */
    public Ability slow(double share, double seconds) {
        return set("effect", AbilityPlan.Effect.SLOW).set("amount", share).set("seconds", seconds);
    }

    /** For a time, attackers that have the target in reach must strike it first. */
    public Ability taunt(double seconds) {
        return set("effect", AbilityPlan.Effect.TAUNT).set("seconds", seconds);
    }

    /** Leaves a base with this many units where the target is. */
    public Ability leaveFood(double units) {
        return set("effect", AbilityPlan.Effect.FOOD).set("amount", units);
    }

    /** The time that must pass after a use. */
    public Ability cooldown(double seconds) {
        return set("cooldown", seconds);
    }

    /** How often each cell may use it. */
    public Ability uses(int uses) {
        return set("uses", uses);
    }

    private Ability set(String key, Object value) {
        draft.set(key, value);
        return this;
    }
}
