package org.cellcolony;

/** An entry of a colony's {@code cells}. Start from {@link Cell#at} or {@link Cell#scattered}. */
public final class CellSpec extends GroupSpec<CellSpec> {
    CellSpec() {}

    /** Makes them of a species that the scenario has. */
    public CellSpec species(String name) {
        return set("species", name);
    }

    @Override
    CellSpec self() {
        return this;
    }
}
