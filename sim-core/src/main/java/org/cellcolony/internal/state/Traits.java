package org.cellcolony.internal.state;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.Nature;
import org.cellcolony.rules.Trait;
import org.jspecify.annotations.Nullable;

/** A set of traits in the units of the tick. Immutable, and shared by all the cells that have it. */
public final class Traits {
    /** Mutated radii are rounded up to a step of this ladder for path finding, so that few lattices are needed. */
    private static final double RADIUS_LADDER = 1.25;

    private final Map<Trait, Double> values;
    private final int hashCode;
    private final double[] byOrdinal;

    /** A place in the scenario's list, or {@link Blueprint#NO_SPECIES}. */
    public final int species;
    /** The abilities, the mutations, and the traits that the first of this kind had. */
    public final Nature nature;

    public final double radius;
    public final double pathRadius;
    /** World units a tick. */
    public final double stride;

    public final double foodSight;
    public final double enemySight;
    public final double attackRange;
    public final double splashRadius;
    public final int mealsToSplit;
    public final boolean flies;

    /** In each tick. */
    public final double deathChance;

    // In the billionths of Fixed; regeneration is per tick.
    public final long maxHealth;
    public final long attackPower;
    public final long armour;
    public final long regeneration;

    // In ticks.
    public final long lifetime;
    public final long lifetimeSpread;
    public final long shortestLife;
    public final long splitSpread;
    public final long feedInterval;
    public final long feedCooldown;
    public final long starveAfter;
    public final long attackCooldown;

    public Traits(int species, Nature nature, Map<Trait, Double> values, Blueprint.Arena arena) {
        this.species = species;
        this.nature = nature;
        this.values = values;
        hashCode = values.hashCode();
        byOrdinal = Stream.of(Trait.values())
                .mapToDouble(trait -> requireNonNull(values.get(trait)))
                .toArray();
        radius = get(Trait.RADIUS);
        pathRadius = ladderStep(nature.traits().getOrDefault(Trait.RADIUS, radius), radius);
        stride = get(Trait.SPEED) * arena.tickSeconds();
        foodSight = get(Trait.FOOD_SIGHT);
        enemySight = get(Trait.ENEMY_SIGHT);
        attackRange = get(Trait.ATTACK_RANGE);
        splashRadius = get(Trait.SPLASH_RADIUS);
        mealsToSplit = (int) get(Trait.MEALS_TO_SPLIT);
        flies = get(Trait.FLIGHT) != 0;
        maxHealth = Fixed.of(get(Trait.MAX_HEALTH));
        attackPower = Fixed.of(get(Trait.ATTACK_POWER));
        armour = Fixed.of(get(Trait.ARMOUR));
        regeneration = Math.min(maxHealth, Fixed.of(get(Trait.REGENERATION) * arena.tickSeconds()));
        lifetime = arena.ticks(get(Trait.LIFETIME));
        lifetimeSpread = arena.ticks(get(Trait.LIFETIME_SPREAD));
        shortestLife = lifetime - lifetimeSpread;
        splitSpread = arena.ticks(get(Trait.SPLIT_SPREAD));
        deathChance = -StrictMath.expm1(-get(Trait.DEATH_RATE) * arena.tickSeconds());
        feedInterval = arena.ticks(get(Trait.FEED_INTERVAL));
        feedCooldown = arena.ticks(get(Trait.FEED_COOLDOWN));
        starveAfter = arena.ticks(get(Trait.STARVE_AFTER));
        attackCooldown = arena.ticks(get(Trait.ATTACK_COOLDOWN));
    }

    private static double ladderStep(double start, double radius) {
        double step = start;
        while (step < radius) {
            step *= RADIUS_LADDER;
        }
        while (step / RADIUS_LADDER >= radius) {
            step /= RADIUS_LADDER;
        }
        return step;
    }

    /** The same kind of cell with other values. */
    public Traits with(Map<Trait, Double> newValues, Blueprint.Arena arena) {
        return new Traits(species, nature, newValues, arena);
    }

    /** The same kind of cell with one other value. */
    public Traits with(Trait trait, double value, Blueprint.Arena arena) {
        Map<Trait, Double> changed = new EnumMap<>(values);
        changed.put(trait, value);
        return with(changed, arena);
    }

    /** The value in the scenario's units. */
    @SuppressWarnings("EnumOrdinal")
    public double get(Trait trait) {
        return byOrdinal[trait.ordinal()];
    }

    /** By value, so that a snapshot does not depend on which cells happen to share an object. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Traits that
                && (this == that
                        || (species == that.species && values.equals(that.values) && nature.equals(that.nature)));
    }

    @Override
    public int hashCode() {
        return hashCode;
    }
}
