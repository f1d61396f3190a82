import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.SeenFood;

/** The test packs this into a jar. */
public final class Grazer implements Policy {
    @Override
    public void decide(Perception cell, Intention next) {
        SeenFood base = cell.hasSeat() ? cell.seat() : cell.nearestFreeBase();
        if (cell.canEat()) {
            next.eat();
        } else if (base != null) {
            next.walkTo(base, base.radius() / 2);
        }
    }
}
