import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.SeenCell;
import org.cellcolony.policy.SeenFood;
import org.jspecify.annotations.NullMarked;

/**
 * Hunts in packs, and remembers where it last ate. Try it with:
 *
 * <pre>./colony run duel --policy red=examples/policies/Hunter.java</pre>
 */
@NullMarked
public final class Hunter implements Policy {
    private static final double PACK_DISTANCE = 150;
    private static final int PACK_SIZE = 8;
    private static final double CORNERED_DISTANCE = 40;

    // A policy keeps nothing in its fields. These name floats of each cell's own memory.
    private static final int HOME_X = 0;
    private static final int HOME_Y = 1;

    @Override
    public void decide(Perception cell, Intention next) {
        SeenCell enemy = cell.nearestEnemy();
        SeenFood base = cell.hasSeat() ? cell.seat() : cell.nearestFreeBase();
        if (enemy != null && enemy.distance() < CORNERED_DISTANCE && !cell.isHungry()) {
            next.attack(enemy);
        } else if (cell.canEat()) {
            next.remember(HOME_X, (float) cell.x());
            next.remember(HOME_Y, (float) cell.y());
            next.eat();
        } else if (enemy != null
                && !cell.isHungry()
                && cell.alliesWithin(PACK_DISTANCE).size() >= PACK_SIZE) {
            next.attack(enemy);
        } else if (base != null) {
            next.walkTo(base, base.radius() / 2);
        } else if (cell.isHungry() && cell.memory(HOME_X) > 0) {
            next.walkTo(cell.memory(HOME_X), cell.memory(HOME_Y), 0);
        } else {
            next.walkTo(cell.worldWidth() / 2, cell.worldHeight() / 2, PACK_DISTANCE);
        }
    }
}
