package org.cellcolony;

/** An entry of a colony's {@code cells}. Start from {@link Cell#at} or {@link Cell#scattered}. */
public final class CellSpec extends GroupSpec<CellSpec> {
    CellSpec() {}

    @Override
    CellSpec self() {
        return this;
    }
}
