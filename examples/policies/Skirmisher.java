import java.util.List;
import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Parameter;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicyProvider;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.policy.SeenCell;
import org.cellcolony.policy.SeenFood;
import org.cellcolony.rules.Trait;
import org.jspecify.annotations.NullMarked;

/**
 * Fights the enemies that come near, and runs from them once it is hurt. Try it with:
 *
 * <pre>
 * ./colony run duel --policy red=examples/policies/Skirmisher.java --set colonies.red.parameters.fightDistance=200
 * </pre>
 */
@NullMarked
public final class Skirmisher implements PolicyProvider {
    // Each has a name, a default, and the least and greatest value allowed.
    private static final Parameter FIGHT_DISTANCE = Parameter.of("fightDistance", 50, 0, 600);
    private static final Parameter FLEE_AT_HEALTH = Parameter.of("fleeAtHealth", 0.5, 0, 1);

    @Override
    public String name() {
        return "skirmisher";
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(FIGHT_DISTANCE, FLEE_AT_HEALTH);
    }

    @Override
    public Policy create(PolicySpec spec) {
        return new Mind(spec.get(FIGHT_DISTANCE), spec.get(FLEE_AT_HEALTH));
    }

    // A policy may keep its parameters in fields, since they never change.
    private record Mind(double fightDistance, double fleeAtHealth) implements Policy {
        @Override
        public void decide(Perception cell, Intention next) {
            SeenCell enemy = cell.nearestEnemy();
            SeenFood base = cell.hasSeat() ? cell.seat() : cell.nearestFreeBase();
            if (cell.canEat()) {
                next.eat();
            } else if (enemy != null && enemy.distance() < fightDistance && !cell.isHungry()) {
                fightOrFlee(cell, enemy, next);
            } else if (base != null) {
                next.walkTo(base, base.radius() / 2);
            } else {
                next.walkTo(cell.worldWidth() / 2, cell.worldHeight() / 2, 0);
            }
        }

        private void fightOrFlee(Perception cell, SeenCell enemy, Intention next) {
            if (cell.health() > fleeAtHealth * cell.trait(Trait.MAX_HEALTH)) {
                next.attack(enemy);
            } else {
                // To the point opposite the enemy.
                next.walkTo(2 * cell.x() - enemy.x(), 2 * cell.y() - enemy.y(), 0);
            }
        }
    }
}
