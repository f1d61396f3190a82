package org.cellcolony.benchmarks.mason;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import sim.engine.SimState;
import sim.field.continuous.Continuous2D;
import sim.util.Bag;

/** The meadow as a MASON model. One step of its schedule is one tick, and the schedule's orderings are the phases. */
@SuppressWarnings("serial")
public final class MasonMeadow extends SimState {
    private static final int LIVING = 0;
    static final int DECIDING = 1;
    private static final int ACTING = 2;
    private static final int COLLIDING = 3;

    private static final double TICK_SECONDS = 0.05;
    private static final double SPACING = 250;
    private static final int BLOCK = 8;
    private static final int COLONIES = 4;
    private static final int CELLS_PER_BASE = 10;
    private static final Comparator<Agent> LONGEST_UNFED_FIRST = Comparator.comparingLong(cell -> cell.mealTick);

    // Each kind of search has a field with a grid of its own, which holds only what that search may find.
    final Continuous2D bodies;
    final Continuous2D freeBases;
    final Continuous2D[] enemiesOf = new Continuous2D[COLONIES];

    /** Every search reuses it. */
    final Bag found = new Bag();

    final List<Agent> awake = new ArrayList<>();
    final List<Agent> eaters = new ArrayList<>();
    long tick;

    private final int side;
    private final double width;
    private final List<Base> bases = new ArrayList<>();
    private final List<Agent> cells = new ArrayList<>();
    private final List<Agent> newborns = new ArrayList<>();
    private final List<Agent> claimants = new ArrayList<>();

    /** The grids are the bucket sizes of the fields that are searched for contacts and for enemies. */
    public MasonMeadow(long seed, int side, double contactGrid, double sightGrid) {
        super(seed);
        this.side = side;
        width = side * SPACING;
        bodies = new Continuous2D(contactGrid, width, width);
        freeBases = new Continuous2D(SPACING, width, width);
        Arrays.setAll(enemiesOf, colony -> new Continuous2D(sightGrid, width, width));
    }

    /** Call it once. */
    @Override
    public void start() {
        super.start();
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                Base base = new Base((column + 0.5) * SPACING, (row + 0.5) * SPACING, freeBases);
                bases.add(base);
                settle(base, column / BLOCK % 2 + 2 * (row / BLOCK % 2));
            }
        }
        admitNewborns();
        schedule.scheduleRepeating(1, LIVING, state -> liveAndTakeSeats());
        schedule.scheduleRepeating(1, ACTING, state -> act());
        schedule.scheduleRepeating(1, COLLIDING, state -> collide());
    }

    public void step() {
        schedule.step(this);
    }

    public double seconds() {
        return (double) tick * TICK_SECONDS;
    }

    public int population() {
        return cells.size();
    }

    void addCell(int colony, double x, double y) {
        newborns.add(new Agent(this, colony, x, y));
    }

    /** The nearest coordinate at which a whole cell is in the world. */
    double inside(double coordinate) {
        return Math.max(Body.RADIUS, Math.min(width - Body.RADIUS, coordinate));
    }

    double randomAngle() {
        return 2 * Math.PI * random.nextDouble();
    }

    private void settle(Base base, int colony) {
        for (int cell = 0; cell < CELLS_PER_BASE; cell++) {
            double distance = Base.RADIUS * Math.sqrt(random.nextDouble());
            double angle = randomAngle();
            addCell(colony, base.x + distance * Math.cos(angle), base.y + distance * Math.sin(angle));
        }
    }

    private void admitNewborns() {
        for (Agent cell : newborns) {
            cell.enterFields();
            cell.scheduleDecision();
            cells.add(cell);
        }
        newborns.clear();
    }

    private void liveAndTakeSeats() {
        tick++;
        bases.forEach(Base::regrow);
        cells.removeIf(cell -> !cell.live());
        admitNewborns();
        for (Agent cell : cells) {
            if (cell.couldTakeSeat()) {
                claimants.add(cell);
            }
        }
        claimants.sort(LONGEST_UNFED_FIRST);
        claimants.forEach(Agent::takeSeat);
        claimants.clear();
    }

    private void act() {
        eaters.sort(LONGEST_UNFED_FIRST);
        eaters.forEach(Agent::eat);
        eaters.clear();
        for (Agent cell : awake) {
            cell.strikeOrChase();
        }
        for (Agent cell : awake) {
            cell.walk();
            cell.scheduleDecision();
        }
        awake.clear();
    }

    private void collide() {
        for (Agent cell : cells) {
            cell.findOverlaps();
        }
        for (Agent cell : cells) {
            cell.giveWay();
        }
    }
}
