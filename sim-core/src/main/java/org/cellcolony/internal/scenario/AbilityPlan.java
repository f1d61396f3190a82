package org.cellcolony.internal.scenario;

import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.rules.Trigger;

/**
 * One ability: when a trigger fires, an effect lands on a target. Times are in ticks.
 *
 * @param within how far allies or enemies may be, centre to centre
 * @param amount health, units of food, or for a slow the share of speed that is lost
 */
public record AbilityPlan(
        Trigger trigger,
        long period,
        Target target,
        double within,
        Effect effect,
        double amount,
        long duration,
        long cooldown,
        int uses) {
    public static final int MOST_PER_CELL = 8;
    public static final int UNLIMITED = Integer.MAX_VALUE;

    private static final Range AMOUNT = Range.of(0, 1e9);

    public enum Target {
        SELF,
        OTHER,
        ALLIES,
        ENEMIES
    }

    public enum Effect {
        HEAL,
        DAMAGE,
        SLOW,
        TAUNT,
        FOOD
    }

    static AbilityPlan read(Section entry, Blueprint.Arena arena) {
        Trigger trigger = entry.requireChoice("trigger", Trigger.STRIKE);
        Target target = entry.has("target") ? entry.requireChoice("target", Target.SELF) : Target.SELF;
        Effect effect = entry.requireChoice("effect", Effect.TAUNT);
        if (target == Target.OTHER && trigger != Trigger.STRIKE && trigger != Trigger.HURT) {
            entry.reject("target", "only the triggers strike and hurt have an other cell");
        }
        boolean isArea = target == Target.ALLIES || target == Target.ENEMIES;
        boolean lasts = effect == Effect.SLOW || effect == Effect.TAUNT;
        return new AbilityPlan(
                trigger,
                Math.max(
                        1,
                        arena.ticks(numberIf(
                                trigger == Trigger.EVERY, entry, "every", Range.SECONDS, "the trigger every"))),
                target,
                numberIf(isArea, entry, "within", AMOUNT, "the targets allies and enemies"),
                effect,
                numberIf(
                        effect != Effect.TAUNT,
                        entry,
                        "amount",
                        effect == Effect.SLOW ? Range.of(0, 1) : AMOUNT,
                        "effects other than taunt"),
                arena.ticks(numberIf(lasts, entry, "seconds", Range.SECONDS, "the effects slow and taunt")),
                arena.ticks(entry.number("cooldown", Range.SECONDS, 0)),
                (int) entry.number("uses", Range.whole(0, 1e9), UNLIMITED));
    }

    /** A key that some kinds of ability need, and that would be silently ignored by the others. */
    private static double numberIf(boolean isNeeded, Section entry, String key, Range range, String whoNeedsIt) {
        if (!isNeeded && entry.has(key) && entry.isSoundSoFar()) {
            entry.reject(key, "this is only for " + whoNeedsIt);
        }
        return isNeeded ? entry.requireNumber(key, range, 0) : 0;
    }
}
