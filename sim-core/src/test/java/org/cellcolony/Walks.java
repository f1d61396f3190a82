package org.cellcolony;

import static org.cellcolony.Fixtures.IDLE;
import static org.cellcolony.Fixtures.playedBy;

import java.util.Optional;
import org.cellcolony.order.Order;
import org.cellcolony.order.Selection;
import org.cellcolony.policy.Policy;
import org.cellcolony.rules.Physics;
import org.cellcolony.rules.Trait;

/** Worlds with a colony, red, whose cells do nothing but walk. */
final class Walks {
    private Walks() {}

    static World world(ScenarioBuilder scenario, Physics physics) {
        return world(scenario, physics, IDLE);
    }

    static World world(ScenarioBuilder scenario, Physics physics, Policy policy) {
        return playedBy(
                        policy,
                        scenario.physics(physics)
                                .trait(Trait.STARVE_AFTER, 1e6)
                                .trait(Trait.LIFETIME, 1e6)
                                .trait(Trait.FEED_COOLDOWN, 0)
                                .trait(Trait.ATTACK_COOLDOWN, 0)
                                .colony(Colony.named("red"))
                                .build())
                .build();
    }

    static Cell addWalker(World world, double x, double y, double goalX, double goalY) {
        Cell cell = world.addCell("red", x, y);
        world.submit(Selection.ids(cell.id()).moveTo(goalX, goalY));
        return cell;
    }

    static Cell addHolder(World world, double x, double y) {
        Cell cell = world.addCell("red", x, y);
        world.submit(Selection.ids(cell.id()).hold());
        return cell;
    }

    /** Steps until no cell has an order to move, and returns the time. Fails if one still has after the limit. */
    static double finishMoves(World world, double limitSeconds, Runnable afterEachTick) {
        do {
            if (world.seconds() > limitSeconds) {
                throw new AssertionError("still under way after " + limitSeconds + " s: " + world.cells());
            }
            world.step();
            afterEachTick.run();
        } while (world.cells().stream().anyMatch(cell -> cell.order().equals(Optional.of(Order.Kind.MOVE))));
        return world.seconds();
    }

    static double finishMoves(World world, double limitSeconds) {
        return finishMoves(world, limitSeconds, () -> {});
    }

    static double distance(Cell cell, double x, double y) {
        return Math.hypot(cell.x() - x, cell.y() - y);
    }
}
