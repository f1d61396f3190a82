package org.cellcolony.ai.internal.senses;

import org.cellcolony.policy.Perception;

/**
 * A cell's own axes: forward, a unit vector, points at the world's centre. So a policy that was trained in one corner
 * of a mirrored scene plays the same in the other.
 */
public record Bearing(double forwardX, double forwardY, double distanceToCentre) {
    public static Bearing of(Perception cell) {
        double dx = cell.worldWidth() / 2 - cell.x();
        double dy = cell.worldHeight() / 2 - cell.y();
        double distance = Math.sqrt(dx * dx + dy * dy);
        return distance == 0 ? new Bearing(1, 0, 0) : new Bearing(dx / distance, dy / distance, distance);
    }

    public double forward(double dx, double dy) {
        return dx * forwardX + dy * forwardY;
    }

    public double left(double dx, double dy) {
        return dy * forwardX - dx * forwardY;
    }

    public double worldX(double forward, double left) {
        return forward * forwardX - left * forwardY;
    }

    public double worldY(double forward, double left) {
        return forward * forwardY + left * forwardX;
    }
}
