package org.cellcolony;

/** An entry of a scenario's {@code food}. Start from {@link Food#at} or {@link Food#scattered}. */
public final class FoodSpec extends GroupSpec<FoodSpec> {
    FoodSpec() {}

    /**
     * One of the scenario's {@linkplain ScenarioBuilder#foodKinds kinds}. The default is {@code plain}.
     *
     * @since 0.2.0
     */
    public FoodSpec kind(String kind) {
        return set("kind", kind);
    }

    /** The units of food, one for each meal. The default is 100. */
    public FoodSpec amount(double units) {
        return set("amount", units);
    }

    /** How near to the centre a cell must be to take a seat. The default is 100. */
    public FoodSpec radius(double radius) {
        return set("radius", radius);
    }

    /** How many cells can feed here at a time. The default is 10. */
    public FoodSpec seats(int seats) {
        return set("seats", seats);
    }

    /** The units that grow back each second, up to the first amount. The default is 0. */
    public FoodSpec regrowth(double unitsPerSecond) {
        return set("regrowth", unitsPerSecond);
    }

    /** Gives each base a twin, mirrored through the centre of the world. */
    public FoodSpec mirror() {
        return set("mirror", true);
    }

    @Override
    FoodSpec self() {
        return this;
    }
}
