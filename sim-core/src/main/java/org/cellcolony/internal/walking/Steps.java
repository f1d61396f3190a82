package org.cellcolony.internal.walking;

import java.util.Arrays;
import org.cellcolony.internal.physics.Collisions;
import org.cellcolony.internal.util.Vector;

/** Each cell's last step of a round, which the physics carries out. Scratch, by slot. */
final class Steps implements Collisions.Walks {
    private double[] toX = {};
    private double[] toY = {};

    // The columns from here on are filled only in a world with special ground.
    double[] fromX = {};
    double[] fromY = {};

    /** How long the step takes, in ticks. */
    double[] walkingTicks = {};
    /** How much of the round is left after it, in ticks. */
    double[] standingTicks = {};

    /** The health that the ground has taken in this tick. */
    double[] harm = {};

    private final RightOfWay rightOfWay;
    private final boolean hasSpecialGround;

    Steps(RightOfWay rightOfWay, boolean hasSpecialGround) {
        this.rightOfWay = rightOfWay;
        this.hasSpecialGround = hasSpecialGround;
    }

    void beginTick(int count, int capacity) {
        if (toX.length < count) {
            toX = new double[capacity];
            toY = new double[capacity];
        }
        if (!hasSpecialGround) {
            return;
        }
        if (harm.length < count) {
            fromX = new double[capacity];
            fromY = new double[capacity];
            walkingTicks = new double[capacity];
            standingTicks = new double[capacity];
            harm = new double[capacity];
        }
        Arrays.fill(harm, 0, count, 0);
    }

    void set(int cell, double x, double y, double endX, double endY, double walking, double standing) {
        toX[cell] = endX;
        toY[cell] = endY;
        if (hasSpecialGround) {
            fromX[cell] = x;
            fromY[cell] = y;
            walkingTicks[cell] = walking;
            standingTicks[cell] = standing;
        }
    }

    @Override
    public void destination(int cell, Vector destination) {
        destination.set(toX[cell], toY[cell]);
    }

    @Override
    public boolean squeezePast(int cell, int other) {
        return rightOfWay.squeezePast(cell, other);
    }
}
