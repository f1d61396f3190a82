package org.cellcolony.internal.decision;

import static java.util.Objects.requireNonNull;

import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.physics.Barriers;
import org.cellcolony.internal.physics.Rays;
import org.cellcolony.internal.sensing.Sight;
import org.cellcolony.internal.sensing.View;
import org.cellcolony.internal.state.Bases;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Dice;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.Mix;
import org.cellcolony.internal.util.Vector;
import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Seen;
import org.cellcolony.policy.SeenCell;
import org.cellcolony.policy.SeenFood;
import org.cellcolony.rules.Activity;
import org.cellcolony.rules.ImpossibleReason;

/** Takes down what a policy asks for, and makes it the cell's intention if the rules allow. One per thread. */
final class Decision implements Intention {
    private static final double PATROL_CIRCLE_IN_BASE_RADII = 2.0 / 3;
    private static final double PATROL_ARRIVAL_IN_CELL_RADII = 1.2;
    private static final int MOST_PATROL_DRAWS = 8;

    private final WorldState state;
    private final Cells cells;
    private final Bases bases;
    private final Sight sight;
    private final Vector direction = new Vector();
    private final Vector place = new Vector();
    private final Barriers barriers;
    private final Rays rays;
    private final SignalWrites signals;
    private final DebugWrites debug;

    private int cell;
    private boolean isMade;
    private boolean isBaseKnown;
    private Activity activity = Activity.IDLE;
    private long target;
    private int targetHint;
    private double goalX;
    private double goalY;
    private double arrival;

    Decision(WorldState state, Sight sight, SignalWrites signals, DebugWrites debug) {
        this.debug = debug;
        this.signals = signals;
        this.state = state;
        this.cells = state.cells;
        this.bases = state.bases;
        this.sight = sight;
        barriers = new Barriers(state);
        rays = new Rays(state.terrain);
    }

    @Override
    public void idle() {
        choose(Activity.IDLE);
    }

    @Override
    public void eat() {
        choose(Activity.EAT);
    }

    @Override
    public void walkTo(SeenFood base, double arrivalDistance) {
        requireNonNull(base, "walkTo was given no base");
        aimAt(base);
        arrival = arrivalDistance;
        isBaseKnown = false;
        choose(Activity.WALK_TO_BASE);
    }

    /** For an order, which may send a cell to a base that it does not see. */
    void walkToKnownBase(int base, double arrivalDistance) {
        target = bases.id[base];
        targetHint = base;
        arrival = arrivalDistance;
        isBaseKnown = true;
        choose(Activity.WALK_TO_BASE);
    }

    @Override
    public void walkTo(double x, double y, double arrivalDistance) {
        goalX = x;
        goalY = y;
        arrival = arrivalDistance;
        choose(Activity.WALK_TO_POINT);
    }

    @Override
    public void attack(SeenCell enemy) {
        requireNonNull(enemy, "attack was given no enemy");
        aimAt(enemy);
        choose(Activity.ATTACK);
    }

    @Override
    public void attack(long enemyId) {
        target = enemyId;
        choose(Activity.ATTACK);
    }

    @Override
    public void patrol() {
        choose(Activity.PATROL);
    }

    @Override
    public void remember(int index, float value) {
        cells.memory.set(cell, index, value);
    }

    @Override
    public void post(int index, double value) {
        signals.post(cell, index, value);
    }

    @Override
    public void show(double signal) {
        signals.show(cell, signal);
    }

    @Override
    public void secrete(String field, double share) {
        cells.secretion.ask(cell, field, share);
    }

    @Override
    public void note(String text) {
        if (debug.keepsNotes()) {
            debug.draftOf(cell).addText(text);
        }
    }

    @Override
    public void note(String label, double value) {
        if (debug.keepsNotes()) {
            note(label + " " + Words.brief(value));
        }
    }

    @Override
    public void lineTo(double x, double y) {
        if (debug.keepsNotes()) {
            debug.draftOf(cell).addLine(x, y);
        }
    }

    private void choose(Activity chosen) {
        activity = chosen;
        isMade = true;
    }

    private void aimAt(Seen seen) {
        target = seen.id();
        targetHint = seen instanceof View view ? view.slot() : Cells.NONE;
    }

    void begin(int deciding) {
        cell = deciding;
        isMade = false;
    }

    /** Ends an intention whose target is gone or out of sight. That is no fault of the policy, and is not counted. */
    private void dropLostTarget() {
        if (cells.target[cell] == Cells.NO_ID) {
            return;
        }
        cells.targetSlot[cell] = switch (cells.activity(cell)) {
            case ATTACK -> enemyInSight(cells.target[cell], cells.targetSlot[cell]);
            case WALK_TO_BASE -> bases.find(cells.target[cell], cells.targetSlot[cell]);
            case IDLE, EAT, WALK_TO_POINT, PATROL -> Cells.NONE;
        };
        if (cells.targetSlot[cell] == Cells.NONE) {
            cells.makeIdle(cell);
        }
    }

    void apply() {
        if (!isMade) {
            dropLostTarget();
        } else if (!applyIfPossible()) {
            debug.countImpossible(cell, whyImpossible());
        }
    }

    /** Worked out only after a refusal, so that the checks themselves stay plain tests. */
    private ImpossibleReason whyImpossible() {
        return switch (activity) {
            case IDLE -> throw new IllegalStateException("idling is always possible");
            case EAT ->
                cells.seat[cell] == Cells.NONE ? ImpossibleReason.EAT_WITHOUT_SEAT : ImpossibleReason.EAT_TOO_SOON;
            case PATROL -> ImpossibleReason.PATROL_WITHOUT_SEAT;
            case WALK_TO_POINT -> arrival < 0 ? ImpossibleReason.NEGATIVE_ARRIVAL : ImpossibleReason.WALK_NOT_FINITE;
            case WALK_TO_BASE ->
                arrival < 0
                        ? ImpossibleReason.NEGATIVE_ARRIVAL
                        : Double.isFinite(arrival)
                                ? ImpossibleReason.BASE_OUT_OF_SIGHT
                                : ImpossibleReason.WALK_NOT_FINITE;
            case ATTACK -> whyNoTarget(cells.find(target, targetHint));
        };
    }

    private ImpossibleReason whyNoTarget(int other) {
        if (other == Cells.NONE) {
            return ImpossibleReason.TARGET_GONE;
        }
        return state.web.mayAttack(cell, other)
                ? ImpossibleReason.TARGET_OUT_OF_SIGHT
                : ImpossibleReason.TARGET_NOT_ENEMY;
    }

    /** Leaves the cell idle and returns false if the rules forbid what was asked. */
    boolean applyIfPossible() {
        cells.makeIdle(cell);
        boolean isPossible = switch (activity) {
            case IDLE -> true;
            case EAT -> state.canEat(cell);
            case WALK_TO_BASE -> startWalkToBase();
            case WALK_TO_POINT -> startWalk(goalX, goalY, arrival);
            case PATROL -> startPatrol();
            case ATTACK -> setTarget(enemyInSight(target, targetHint));
        };
        if (isPossible) {
            cells.setActivity(cell, activity);
        }
        return isPossible;
    }

    private boolean startWalkToBase() {
        int base = bases.find(target, targetHint);
        return base != Cells.NONE
                && (isBaseKnown || sight.seesBase(cell, base))
                && startWalk(bases.x[base], bases.y[base], arrival)
                && setTarget(base);
    }

    private boolean startPatrol() {
        int base = cells.seat[cell];
        if (base == Cells.NONE) {
            return false;
        }
        long key = state.dice.key(Dice.Purpose.PATROL, cells.id[cell]);
        double circle = PATROL_CIRCLE_IN_BASE_RADII * bases.radius[base];
        double arrivalDistance = PATROL_ARRIVAL_IN_CELL_RADII * cells.radius(cell);
        // A point that a wall hides from the centre would cost the seat.
        for (int draw = 0; draw < MOST_PATROL_DRAWS; draw++) {
            Mix.direction(key + draw, direction);
            double x = state.arena.clampX(bases.x[base] + circle * direction.x, cells.radius(cell));
            double y = state.arena.clampY(bases.y[base] + circle * direction.y, cells.radius(cell));
            if (rays.isOpen(bases.x[base], bases.y[base], x, y)) {
                return startWalk(x, y, arrivalDistance);
            }
        }
        return startWalk(bases.x[base], bases.y[base], arrivalDistance);
    }

    private boolean startWalk(double x, double y, double arrivalDistance) {
        if (!(Double.isFinite(x) && Double.isFinite(y) && Double.isFinite(arrivalDistance) && arrivalDistance >= 0)) {
            return false;
        }
        // A goal beyond the border, or too near a wall to stand on, stands for the nearest point that is not.
        place.set(state.arena.clampX(x, cells.radius(cell)), state.arena.clampY(y, cells.radius(cell)));
        if (state.terrain.hasWalls()) {
            barriers.move(cells.traits[cell], place.x, place.y, place);
        }
        cells.goalX[cell] = place.x;
        cells.goalY[cell] = place.y;
        cells.arrival[cell] = arrivalDistance;
        return true;
    }

    private boolean setTarget(int slot) {
        cells.target[cell] = slot == Cells.NONE ? Cells.NO_ID : target;
        cells.targetSlot[cell] = slot;
        return slot != Cells.NONE;
    }

    private int enemyInSight(long id, int hint) {
        int other = cells.find(id, hint);
        boolean isValid = other != Cells.NONE && state.web.mayAttack(cell, other) && sight.seesCell(cell, other);
        return isValid ? other : Cells.NONE;
    }
}
