package org.cellcolony.internal.state;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.rules.Trait;
import org.jspecify.annotations.Nullable;

/** A set of traits in the units of the tick. Immutable, and shared by all the cells that have it. */
public final class Traits {
    private final Map<Trait, Double> values;
    private final int hashCode;

    public final double radius;
    /** World units a tick. */
    public final double stride;

    public final double foodSight;
    public final double enemySight;
    public final double attackRange;
    public final int mealsToSplit;

    // In the billionths of Fixed.
    public final long maxHealth;
    public final long attackPower;

    // In ticks.
    public final long lifetime;
    public final long feedInterval;
    public final long feedCooldown;
    public final long starveAfter;
    public final long attackCooldown;

    public Traits(Map<Trait, Double> values, Blueprint.Arena arena) {
        this.values = values;
        hashCode = values.hashCode();
        radius = get(Trait.RADIUS);
        stride = get(Trait.SPEED) * arena.tickSeconds();
        foodSight = get(Trait.FOOD_SIGHT);
        enemySight = get(Trait.ENEMY_SIGHT);
        attackRange = get(Trait.ATTACK_RANGE);
        mealsToSplit = (int) get(Trait.MEALS_TO_SPLIT);
        maxHealth = Fixed.of(get(Trait.MAX_HEALTH));
        attackPower = Fixed.of(get(Trait.ATTACK_POWER));
        lifetime = arena.ticks(get(Trait.LIFETIME));
        feedInterval = arena.ticks(get(Trait.FEED_INTERVAL));
        feedCooldown = arena.ticks(get(Trait.FEED_COOLDOWN));
        starveAfter = arena.ticks(get(Trait.STARVE_AFTER));
        attackCooldown = arena.ticks(get(Trait.ATTACK_COOLDOWN));
    }

    /** The value as the scenario gave it. */
    public double get(Trait trait) {
        return requireNonNull(values.get(trait));
    }

    /** By value, so that a snapshot does not depend on which cells happen to share an object. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Traits that && (this == that || values.equals(that.values));
    }

    @Override
    public int hashCode() {
        return hashCode;
    }
}
