package org.cellcolony;

import java.util.Map;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.KeyPath;
import org.cellcolony.internal.document.Node;

/** An entry of a map's legend: a wall, or ground that may be slow or harmful and may place something at its centre. */
public final class Tile {
    final Draft draft = new Draft();

    private Tile() {}

    /** A wall. */
    public static Tile wall() {
        return new Tile().set("wall", true);
    }

    /** Open ground, to start from. */
    public static Tile ground() {
        return new Tile();
    }

    /** The share of its speed that a cell has here, from 0.01 to 1. */
    public Tile speed(double share) {
        return set("speed", share);
    }

    /** The health that a cell loses here each second. */
    public Tile damage(double perSecond) {
        return set("damage", perSecond);
    }

    /** How many units of open ground a path takes to avoid one of this. By default it follows from speed and damage. */
    public Tile cost(double cost) {
        return set("cost", cost);
    }

    /** Places a base, described by {@link Food#base()}. */
    public Tile food(FoodSpec base) {
        return set("food", base.draft);
    }

    /** Places a colony's cells, described by {@link Cell#group}. */
    public Tile cells(String colony, CellSpec group) {
        return set("cells", KeyPath.set(group.draft.toNode(), "colony", Node.of(colony)));
    }

    /** Places an objective. */
    public Tile objective(double radius) {
        return set("objective", Map.of("radius", radius));
    }

    private Tile set(String key, Object value) {
        draft.set(key, value);
        return this;
    }
}
