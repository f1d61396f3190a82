package org.cellcolony.rules;

/** A number that says what a cell can do. Durations are in seconds and lengths in world units. */
public enum Trait {
    /** Health at birth. A cell dies at 0. */
    MAX_HEALTH("maxHealth", 40, 0.001, 1e9, "Health at birth. A cell dies at 0."),
    /** The cell dies when it is older than this. */
    LIFETIME("lifetime", 100, 0, 1e12, "The cell dies when it is older than this."),
    /** World units a second. */
    SPEED("speed", 70, 0, 1e6, "World units a second."),
    /** The size of the cell. Its mass goes with its area. */
    RADIUS("radius", 5, 0.01, 1e5, "The size of the cell. Its mass goes with its area."),
    /** The number of meals after which the cell splits in two. */
    MEALS_TO_SPLIT("mealsToSplit", 3, 1, 1e9, "The number of meals after which the cell splits in two."),
    /** The cell may eat again once more than this has passed. */
    FEED_INTERVAL("feedInterval", 3, 0, 1e12, "The cell may eat again once more than this has passed."),
    /** The rest after a meal. */
    FEED_COOLDOWN("feedCooldown", 1, 0, 1e12, "The rest after a meal."),
    /** The cell dies when it is unfed for longer than this, and is hungry past half of it. */
    STARVE_AFTER(
            "starveAfter",
            20,
            0,
            1e12,
            "The cell dies when it is unfed for longer than this, and is hungry past half of it."),
    /** How far the cell sees food, centre to centre. */
    FOOD_SIGHT("foodSight", 600, 0, 1e9, "How far the cell sees food, centre to centre."),
    /** How far the cell sees other cells, centre to centre. */
    ENEMY_SIGHT("enemySight", 600, 0, 1e9, "How far the cell sees other cells, centre to centre."),
    /** The widest gap between two rims across which the cell can strike. */
    ATTACK_RANGE("attackRange", 4, 0, 1e9, "The widest gap between two rims across which the cell can strike."),
    /** The health that one blow takes. */
    ATTACK_POWER("attackPower", 10, 0, 1e9, "The health that one blow takes."),
    /** The rest after a blow. */
    ATTACK_COOLDOWN("attackCooldown", 1, 0, 1e12, "The rest after a blow."),
    /** Taken off each blow that the cell receives. */
    ARMOUR("armour", 0, 0, 1e9, "Taken off each blow that the cell receives."),
    /** Health that comes back each second. */
    REGENERATION("regeneration", 0, 0, 1e9, "Health that comes back each second."),
    /** A blow also hits the enemies whose centres are this near to its target's. */
    SPLASH_RADIUS(
            "splashRadius", 0, 0, 1e9, "A blow also hits the enemies whose centres are this near to its target's."),
    /** 1 (or true) for a cell that passes over walls and is untouched by the ground. */
    FLIGHT("flight", 0, 0, 1, "Passes over walls, and is untouched by the ground."),
    /**
     * The rate of death by chance, a second: a share of e^(-rate t) is spared for t seconds.
     *
     * @since 0.2.0
     */
    DEATH_RATE("deathRate", 0, 0, 1e9, "The rate of death by chance: a share of e^(-rate t) is spared for t seconds."),
    /**
     * Each cell's own lifetime is up to this much shorter or longer, evenly spread.
     *
     * @since 0.2.0
     */
    LIFETIME_SPREAD("lifetimeSpread", 0, 0, 1e12, "Each cell's own lifetime is up to this much shorter or longer."),
    /**
     * A cell that is ready to split first waits for up to this long, evenly spread.
     *
     * @since 0.2.0
     */
    SPLIT_SPREAD("splitSpread", 0, 0, 1e12, "A cell that is ready to split first waits for up to this long.");

    private final String key;
    private final double defaultValue;
    private final double min;
    private final double max;
    private final String description;

    Trait(String key, double defaultValue, double min, double max, String description) {
        this.key = key;
        this.defaultValue = defaultValue;
        this.min = min;
        this.max = max;
        this.description = description;
    }

    /** The trait's name in a scenario file, such as {@code attackPower}. */
    public String key() {
        return key;
    }

    /**
     * What it means, in a sentence or two, as the schema shows it in an editor.
     *
     * @since 0.2.0
     */
    public String description() {
        return description;
    }

    /** The value where a scenario sets none. */
    public double defaultValue() {
        return defaultValue;
    }

    /** The least value allowed. */
    public double min() {
        return min;
    }

    /** The greatest value allowed. */
    public double max() {
        return max;
    }

    /** Whether only whole numbers are allowed. */
    public boolean isWhole() {
        return this == MEALS_TO_SPLIT || this == FLIGHT;
    }
}
