package org.cellcolony.examples.game;

import java.awt.Dimension;
import java.awt.geom.Point2D;
import java.util.function.Supplier;

/** Maps world units to pixels and back. At zoom 1 the whole world fits between the two bars of text. */
final class Camera {
    private static final double MIN_ZOOM = 0.5;
    private static final double MAX_ZOOM = 16;
    private static final int MARGIN_PIXELS = HudPainter.BAR_HEIGHT + 6;

    private final double worldWidth;
    private final double worldHeight;
    private final Supplier<Dimension> screen;
    private double centreX;
    private double centreY;
    private double zoom = 1;

    Camera(double worldWidth, double worldHeight, Supplier<Dimension> screen) {
        this.worldWidth = worldWidth;
        this.worldHeight = worldHeight;
        this.screen = screen;
        centreX = worldWidth / 2;
        centreY = worldHeight / 2;
    }

    /** Pixels for each world unit. */
    double scale() {
        Dimension size = screen.get();
        double across = Math.max(1, size.width) / worldWidth;
        double down = Math.max(1, size.height - 2 * MARGIN_PIXELS) / worldHeight;
        return zoom * Math.min(across, down);
    }

    Point2D toScreen(double x, double y) {
        Dimension size = screen.get();
        return new Point2D.Double(
                size.width / 2.0 + (x - centreX) * scale(), size.height / 2.0 + (y - centreY) * scale());
    }

    Point2D toScreen(Point2D point) {
        return toScreen(point.getX(), point.getY());
    }

    Point2D toWorld(Point2D pixel) {
        Point2D origin = toScreen(0, 0);
        return new Point2D.Double((pixel.getX() - origin.getX()) / scale(), (pixel.getY() - origin.getY()) / scale());
    }

    /** Zooms so that what is under this pixel stays there. */
    void zoomAbout(Point2D pixel, double factor) {
        Point2D anchor = toWorld(pixel);
        zoom = clamp(zoom * factor, MIN_ZOOM, MAX_ZOOM);
        Point2D moved = toScreen(anchor);
        pan(moved.getX() - pixel.getX(), moved.getY() - pixel.getY());
    }

    /** Moves the view by so many pixels. Its centre stays in the world, so the player cannot get lost. */
    void pan(double right, double down) {
        centreX = clamp(centreX + right / scale(), 0, worldWidth);
        centreY = clamp(centreY + down / scale(), 0, worldHeight);
    }

    private static double clamp(double value, double min, double max) {
        return Math.max(min, Math.min(max, value));
    }
}
