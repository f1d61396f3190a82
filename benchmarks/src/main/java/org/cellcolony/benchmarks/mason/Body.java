package org.cellcolony.benchmarks.mason;

import sim.field.continuous.Continuous2D;
import sim.util.Bag;
import sim.util.Double2D;

/** A disc that is pushed apart from those it overlaps, as under {@code fast} physics. */
abstract class Body extends Located {
    static final double RADIUS = 5;

    private static final double TOUCHING = 2 * RADIUS;
    private static final double OVERLAPPING = TOUCHING * (1 - 1e-4);
    private static final double SAME_CENTRE = TOUCHING * 1e-6;
    private static final int MOST_FULL_PUSHES = 4;
    private static final double WOBBLE = 0.01;

    final MasonMeadow meadow;
    final int colony;

    /** Only a body that has moved or been pushed can have an overlap to find. */
    private boolean mustSearch = true;

    private int contacts;
    private double pushX;
    private double pushY;
    private double totalPush;

    Body(MasonMeadow meadow, int colony, double x, double y) {
        super(meadow.inside(x), meadow.inside(y));
        this.meadow = meadow;
        this.colony = colony;
    }

    final void enterFields() {
        meadow.bodies.setObjectLocation(this, place());
        showToEnemies();
    }

    final void leaveFields() {
        meadow.bodies.remove(this);
        for (Continuous2D field : meadow.enemiesOf) {
            field.remove(this);
        }
    }

    /** Searches use only a field's buckets, so a field is told of a move only when the bucket changes. */
    final void moveTo(double toX, double toY) {
        double fromX = x;
        double fromY = y;
        x = meadow.inside(toX);
        y = meadow.inside(toY);
        mustSearch = true;
        if (hasChangedBucket(meadow.bodies, fromX, fromY)) {
            meadow.bodies.setObjectLocation(this, place());
        }
        if (hasChangedBucket(meadow.enemiesOf[colony], fromX, fromY)) {
            showToEnemies();
        }
    }

    /** Adds to the pushes of both bodies of each overlap, unless the other is still to search and will do so. */
    final void findOverlaps() {
        if (!mustSearch) {
            return;
        }
        mustSearch = false;
        Bag found = meadow.bodies.getNeighborsWithinDistance(place(), TOUCHING, false, false, meadow.found);
        for (int index = 0; index < found.numObjs; index++) {
            Body other = (Body) found.objs[index];
            if (distanceSquared(other.x, other.y) < OVERLAPPING * OVERLAPPING && !other.mustSearch && other != this) {
                partFrom(other);
            }
        }
    }

    final void giveWay() {
        if (contacts == 0) {
            return;
        }
        if (contacts > 1) {
            pushX += WOBBLE * totalPush * (meadow.random.nextDouble() - 0.5);
            pushY += WOBBLE * totalPush * (meadow.random.nextDouble() - 0.5);
        }
        double damping = Math.min(1, (double) MOST_FULL_PUSHES / contacts);
        moveTo(x + pushX * damping, y + pushY * damping);
        contacts = 0;
        pushX = 0;
        pushY = 0;
        totalPush = 0;
    }

    private void partFrom(Body other) {
        double distance = Math.sqrt(distanceSquared(other.x, other.y));
        double normalX = (other.x - x) / distance;
        double normalY = (other.y - y) / distance;
        if (distance < SAME_CENTRE) {
            double angle = meadow.randomAngle();
            normalX = Math.cos(angle);
            normalY = Math.sin(angle);
        }
        double push = (TOUCHING - distance) / 2;
        addPush(-normalX, -normalY, push);
        other.addPush(normalX, normalY, push);
    }

    private void addPush(double directionX, double directionY, double push) {
        pushX += directionX * push;
        pushY += directionY * push;
        totalPush += push;
        contacts++;
    }

    private boolean hasChangedBucket(Continuous2D field, double fromX, double fromY) {
        double size = field.discretization;
        return (int) (x / size) != (int) (fromX / size) || (int) (y / size) != (int) (fromY / size);
    }

    private void showToEnemies() {
        Double2D place = place();
        for (int viewer = 0; viewer < meadow.enemiesOf.length; viewer++) {
            if (viewer != colony) {
                meadow.enemiesOf[viewer].setObjectLocation(this, place);
            }
        }
    }
}
