package org.cellcolony.benchmarks.mason;

import org.jspecify.annotations.Nullable;
import sim.engine.SimState;
import sim.engine.Steppable;

/** A cell with the default traits. Its step is the classic policy, and it is off the schedule while it rests. */
@SuppressWarnings("serial")
final class Agent extends Body implements Steppable {
    private enum Doing {
        IDLE,
        EAT,
        WALK,
        ATTACK
    }

    // Durations are in ticks.
    private static final int LIFETIME = 2000;
    private static final int FEED_INTERVAL = 60;
    private static final int STARVE_AFTER = 400;
    private static final int REST = 20;
    private static final int MEALS_TO_SPLIT = 3;
    private static final int MAX_HEALTH = 40;
    private static final int ATTACK_POWER = 10;
    private static final double ATTACK_REACH = 2 * RADIUS + 4;
    private static final double STRIDE = 3.5;
    private static final double SIGHT = 600;
    private static final double INNER_CIRCLE = Base.RADIUS * 2 / 3;

    long mealTick;

    private final long birthTick;
    private long wakeTick;
    private int health = MAX_HEALTH;
    private int meals;
    private boolean isGone;
    private @Nullable Base seat;
    private Doing doing = Doing.IDLE;
    private @Nullable Agent target;
    private double goalX;
    private double goalY;
    private double arrival;
    // How far the last searches had to look.
    private double enemyGuess = SIGHT;
    private double baseGuess = Base.RADIUS;

    Agent(MasonMeadow meadow, int colony, double x, double y) {
        super(meadow, colony, x, y);
        birthTick = meadow.tick;
        mealTick = meadow.tick;
        wakeTick = meadow.tick + REST;
    }

    void scheduleDecision() {
        meadow.schedule.scheduleOnce((double) Math.max(wakeTick, meadow.tick + 1), MasonMeadow.DECIDING, this);
    }

    /** Returns false if the cell has died, or split into two newborns. */
    boolean live() {
        if (seat != null && !(seat.hasMeal() && distanceSquared(seat.x, seat.y) <= Base.RADIUS * Base.RADIUS)) {
            leaveSeat();
        }
        boolean dies = health <= 0 || ticksUnfed() > STARVE_AFTER || meadow.tick - birthTick > LIFETIME;
        boolean splits = !dies && meals >= MEALS_TO_SPLIT && meadow.tick >= wakeTick;
        if (splits) {
            double angle = meadow.randomAngle();
            meadow.addCell(colony, x + RADIUS * Math.cos(angle), y + RADIUS * Math.sin(angle));
            meadow.addCell(colony, x - RADIUS * Math.cos(angle), y - RADIUS * Math.sin(angle));
        }
        if (dies || splits) {
            isGone = true;
            target = null;
            leaveSeat();
            leaveFields();
        }
        return !isGone;
    }

    boolean couldTakeSeat() {
        return seat == null && freeBaseWithin(Base.RADIUS, Base.RADIUS) != null;
    }

    void takeSeat() {
        seat = freeBaseWithin(Base.RADIUS, Base.RADIUS);
        if (seat != null) {
            seat.changeSeatsTaken(1);
        }
    }

    @Override
    public void step(SimState state) {
        if (isGone) {
            return;
        }
        meadow.awake.add(this);
        target = null;
        boolean isHungry = 2 * ticksUnfed() > STARVE_AFTER;
        if (doing == Doing.WALK && distanceSquared(goalX, goalY) <= arrival * arrival) {
            doing = Doing.IDLE;
        } else if (seat != null && ticksUnfed() > FEED_INTERVAL && (doing == Doing.IDLE || isHungry)) {
            doing = Doing.EAT;
            meadow.eaters.add(this);
        } else if (!(isHungry && seat == null && seekSeat()) && !seekEnemy()) {
            patrolOrCarryOn();
        }
    }

    void eat() {
        if (seat != null && seat.hasMeal()) {
            seat.serveMeal();
            meals++;
            mealTick = meadow.tick;
            wakeTick = meadow.tick + REST;
        }
        doing = Doing.IDLE;
    }

    void strikeOrChase() {
        if (target == null) {
            return;
        }
        if (distanceSquared(target.x, target.y) <= ATTACK_REACH * ATTACK_REACH) {
            target.health -= ATTACK_POWER;
            wakeTick = meadow.tick + REST;
            doing = Doing.IDLE;
        } else {
            boolean isMutual = target.target == this;
            goalX = isMutual ? (x + target.x) / 2 : target.x;
            goalY = isMutual ? (y + target.y) / 2 : target.y;
            arrival = 0;
        }
    }

    void walk() {
        if (doing == Doing.IDLE) {
            target = null;
            return;
        }
        double distance = Math.sqrt(distanceSquared(goalX, goalY));
        if (distance > arrival) {
            double share = Math.min(1, STRIDE / distance);
            moveTo(x + (goalX - x) * share, y + (goalY - y) * share);
        }
    }

    private boolean seekSeat() {
        Base base = freeBaseWithin(baseGuess, SIGHT);
        baseGuess = nextGuess(base);
        if (base != null) {
            walkTo(base.x, base.y, INNER_CIRCLE);
        }
        return base != null;
    }

    private boolean seekEnemy() {
        target = (Agent) nearestIn(meadow.enemiesOf[colony], enemyGuess, SIGHT, meadow.found);
        enemyGuess = nextGuess(target);
        if (target != null) {
            doing = Doing.ATTACK;
        }
        return target != null;
    }

    private void patrolOrCarryOn() {
        if (seat != null && doing == Doing.IDLE) {
            double angle = meadow.randomAngle();
            walkTo(seat.x + INNER_CIRCLE * Math.cos(angle), seat.y + INNER_CIRCLE * Math.sin(angle), 1.2 * RADIUS);
        } else if (doing == Doing.ATTACK) {
            doing = Doing.IDLE;
        }
    }

    private void walkTo(double toX, double toY, double arrivalDistance) {
        doing = Doing.WALK;
        goalX = toX;
        goalY = toY;
        arrival = arrivalDistance;
    }

    private double nextGuess(@Nullable Located nearest) {
        return nearest == null ? SIGHT : Math.sqrt(distanceSquared(nearest.x, nearest.y)) + 2 * STRIDE;
    }

    private @Nullable Base freeBaseWithin(double guess, double distance) {
        return (Base) nearestIn(meadow.freeBases, guess, distance, meadow.found);
    }

    private void leaveSeat() {
        if (seat != null) {
            seat.changeSeatsTaken(-1);
            seat = null;
        }
    }

    private long ticksUnfed() {
        return meadow.tick - mealTick;
    }
}
