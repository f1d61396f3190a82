package org.cellcolony.internal.sensing;

import java.util.List;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Dice;
import org.cellcolony.internal.state.FieldAmounts;
import org.cellcolony.internal.state.Fixed;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.Mix;
import org.cellcolony.internal.util.Vector;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.SeenCell;
import org.cellcolony.policy.SeenFood;
import org.cellcolony.policy.SeenObjective;
import org.cellcolony.rules.Activity;
import org.cellcolony.rules.Trait;
import org.jspecify.annotations.Nullable;

/** The {@link Perception} of whichever cell is deciding. One per thread. */
public final class CellPerception implements Perception {
    private static final int NOT_SEARCHED = -2;

    private final WorldState state;
    private final Cells cells;
    private final Sight sight;
    private final View.OfCell enemy;
    private final View.OfCell ally;
    private final View.OfCell threat;
    private final List<String> fields;
    private final View.OfBase seat;
    private final View.OfBase base;
    private final View.OfBase freeBase;
    private final CellsInView enemies;
    private final CellsInView allies;
    private final Surroundings basesInSight;
    private final ViewList<SeenFood> bases;
    private final ViewList<SeenObjective> objectives;

    private int cell;
    private int draws;

    public CellPerception(WorldState state, Sight sight) {
        this.state = state;
        this.cells = state.cells;
        this.sight = sight;
        objectives = new ViewList<>(() -> new ObjectiveView(state), index -> index);
        enemy = new View.OfCell(state);
        ally = new View.OfCell(state);
        threat = new View.OfCell(state);
        fields = state.blueprint.declared().fieldNames();
        seat = new View.OfBase(state);
        base = new View.OfBase(state);
        freeBase = new View.OfBase(state);
        enemies = new CellsInView(state, sight, true);
        allies = new CellsInView(state, sight, false);
        basesInSight = new Surroundings(state.bases);
        bases = new ViewList<>(() -> new View.OfBase(state), basesInSight::slot);
    }

    public void focusOn(int newCell) {
        cell = newCell;
        draws = 0;
        enemy.slot = NOT_SEARCHED;
        ally.slot = NOT_SEARCHED;
        base.slot = NOT_SEARCHED;
        freeBase.slot = NOT_SEARCHED;
        enemies.forget();
        allies.forget();
    }

    /** For a second look at a cell in one tick, whose draws must differ from those of the first. */
    public void focusAgainOn(int newCell) {
        focusOn(newCell);
        draws = Integer.MIN_VALUE;
    }

    @Override
    public long id() {
        return cells.id[cell];
    }

    @Override
    public String colony() {
        return state.colonyName(cells.colony[cell]);
    }

    @Override
    public double x() {
        return cells.x[cell];
    }

    @Override
    public double y() {
        return cells.y[cell];
    }

    @Override
    public double radius() {
        return cells.radius(cell);
    }

    @Override
    public double health() {
        return Fixed.toDouble(cells.health[cell]);
    }

    @Override
    public double trait(Trait trait) {
        return cells.traits[cell].get(trait);
    }

    @Override
    public double age() {
        return state.arena.seconds(state.ticksAlive(cell));
    }

    @Override
    public double secondsUnfed() {
        return state.arena.seconds(state.ticksUnfed(cell));
    }

    @Override
    public int meals() {
        return cells.meals[cell];
    }

    @Override
    public boolean isHungry() {
        return state.isHungry(cell);
    }

    @Override
    public boolean hasSeat() {
        return cells.seat[cell] != Cells.NONE;
    }

    @Override
    public boolean canEat() {
        return state.canEat(cell);
    }

    @Override
    public Activity activity() {
        return cells.activity(cell);
    }

    @Override
    public boolean isIdle() {
        return cells.activity(cell) == Activity.IDLE;
    }

    @Override
    public boolean hasArrived() {
        return sight.hasArrived(cell);
    }

    @Override
    public @Nullable SeenFood seat() {
        return show(seat, cells.seat[cell]);
    }

    @Override
    public @Nullable SeenFood nearestBase() {
        return show(base, base.slot == NOT_SEARCHED ? sight.nearestBase(cell) : base.slot);
    }

    @Override
    public @Nullable SeenFood nearestFreeBase() {
        return show(freeBase, freeBase.slot == NOT_SEARCHED ? sight.nearestFreeBase(cell) : freeBase.slot);
    }

    @Override
    public @Nullable SeenCell nearestEnemy() {
        return show(enemy, enemy.slot == NOT_SEARCHED ? sight.nearestEnemy(cell) : enemy.slot);
    }

    @Override
    public @Nullable SeenCell nearestThreat() {
        return state.web.hasPrey ? show(threat, sight.nearestThreat(cell)) : nearestEnemy();
    }

    @Override
    public @Nullable SeenCell nearestAlly() {
        return show(ally, ally.slot == NOT_SEARCHED ? sight.nearestAlly(cell) : ally.slot);
    }

    @Override
    public List<SeenCell> enemiesWithin(double distance) {
        return enemies.within(cell, checked(distance));
    }

    @Override
    public List<SeenCell> alliesWithin(double distance) {
        return allies.within(cell, checked(distance));
    }

    @Override
    public List<SeenFood> basesWithin(double distance) {
        double range = Math.min(checked(distance), cells.traits[cell].foodSight);
        return bases.show(
                basesInSight.set(sight.basesWithin(cell, range), x(), y()).size(), cell);
    }

    @Override
    public List<SeenObjective> objectives() {
        return objectives.show(state.holders.length, cell);
    }

    @Override
    public @Nullable String species() {
        return state.speciesName(cell);
    }

    @Override
    public boolean isResting() {
        return state.isResting(cell);
    }

    @Override
    public boolean isSlowed() {
        return state.slowOf(cell) > 0;
    }

    @Override
    public boolean canReach(double x, double y) {
        return Double.isFinite(x) && Double.isFinite(y) && sight.canReach(cell, x, y);
    }

    @Override
    public double wallDistance(double dx, double dy) {
        double length = Vector.length(dx, dy);
        if (!(length > 0 && Double.isFinite(length))) {
            throw new IllegalArgumentException("(" + dx + ", " + dy + ") is not a direction");
        }
        return sight.wallDistance(cell, dx / length, dy / length);
    }

    @Override
    public double groundSpeed(double x, double y) {
        return state.terrain.groundAt(x, y).speed();
    }

    @Override
    public double groundDamage(double x, double y) {
        return state.terrain.groundAt(x, y).damage();
    }

    @Override
    public float memory(int index) {
        return cells.memory.get(cell, index);
    }

    @Override
    public String team() {
        return state.teamOf(cells.colony[cell]);
    }

    @Override
    public double variable(String name) {
        return cells.variables.get(cell, name);
    }

    @Override
    public double worldVariable(String name) {
        return state.variable(name);
    }

    @Override
    public double board(int index) {
        return state.boards[state.placeOnBoard(cells.colony[cell], index)];
    }

    @Override
    public double signal() {
        return cells.signals.get(cell);
    }

    @Override
    public List<String> fields() {
        return fields;
    }

    @Override
    public double concentration(String field) {
        return state.field(field).concentrationAt(x(), y());
    }

    @Override
    public double concentrationAt(String field, double x, double y) {
        FieldAmounts amounts = state.field(field);
        return sight.senses(cell, x, y) ? amounts.concentrationAt(x, y) : 0;
    }

    @Override
    public double gradientX(String field) {
        return state.field(field).gradientX(x(), y());
    }

    @Override
    public double gradientY(String field) {
        return state.field(field).gradientY(x(), y());
    }

    @Override
    public double random() {
        return Mix.unit(state.dice.key(Dice.Purpose.POLICY, cells.id[cell]), draws++);
    }

    @Override
    public long tick() {
        return state.tick;
    }

    @Override
    public double seconds() {
        return state.arena.seconds(state.tick);
    }

    @Override
    public double worldWidth() {
        return state.arena.width();
    }

    @Override
    public double worldHeight() {
        return state.arena.height();
    }

    // Not one generic method: its casts to an interface can cost more than the search.
    private @Nullable SeenCell show(View.OfCell view, int slot) {
        return view.show(slot, cell) ? view : null;
    }

    private @Nullable SeenFood show(View.OfBase view, int slot) {
        return view.show(slot, cell) ? view : null;
    }

    private static double checked(double distance) {
        if (!(distance >= 0)) {
            throw new IllegalArgumentException("a distance must be 0 or more, not " + distance);
        }
        return distance;
    }
}
