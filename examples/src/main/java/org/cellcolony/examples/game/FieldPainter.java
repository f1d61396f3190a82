package org.cellcolony.examples.game;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import org.cellcolony.Cell;
import org.cellcolony.Food;
import org.cellcolony.Frame;
import org.cellcolony.Wall;
import org.cellcolony.order.Order;
import org.cellcolony.rules.Trait;

/** Draws what the player sees, for one repaint. Lengths are in pixels, so that lines stay thin at every zoom. */
final class FieldPainter {
    private static final double MIN_CELL_RADIUS = 3;
    private static final double SEAT_RADIUS = 2.5;

    private final Graphics2D screen;
    private final Camera camera;

    FieldPainter(Graphics2D screen, Camera camera) {
        this.screen = screen;
        this.camera = camera;
    }

    void paint(Match match, Fog fog, Squad squad, Animations animations) {
        Frame now = match.now();
        Rectangle field = onScreen(new Rectangle2D.Double(0, 0, now.width(), now.height()))
                .getBounds();
        screen.drawImage(fog.groundOf(now), field.x, field.y, field.width, field.height, null);
        now.food().forEach(this::paintBase);
        now.terrain().walls().forEach(this::paintWall);
        squad.cells().forEach(cell -> paintSelected(cell, camera.toScreen(match.drawnAt(cell))));
        now.cells().forEach(cell -> paintCell(cell, camera.toScreen(match.drawnAt(cell))));
        animations.marks().forEach(mark -> paintMark(mark, animations.progress(mark)));
    }

    void paintSelectionBox(Rectangle2D box) {
        fill(onScreen(box), Palette.faded(Palette.INK, 0.08));
        outline(onScreen(box), Palette.INK, 1);
    }

    /** The inner disc's area is the food left. The dots on the rim are the seats, filled when taken. */
    private void paintBase(Food base) {
        Point2D centre = camera.toScreen(base.x(), base.y());
        double radius = base.radius() * camera.scale();
        fill(circle(centre, radius * Math.sqrt(base.amount() / base.fullAmount())), Palette.faded(Palette.FOOD, 0.22));
        outline(circle(centre, radius), Palette.faded(Palette.FOOD, 0.6), 1);
        for (int seat = 0; seat < base.seats(); seat++) {
            Shape dot = circle(around(centre, radius, (double) seat / base.seats()), SEAT_RADIUS);
            fill(dot, seat < base.seatsTaken() ? Palette.FOOD : Palette.FIELD);
            outline(dot, Palette.FOOD, 1);
        }
    }

    /** The game builds only polygons. */
    private void paintWall(Wall wall) {
        Path2D shape = new Path2D.Double();
        Point2D first = camera.toScreen(wall.x(0), wall.y(0));
        shape.moveTo(first.getX(), first.getY());
        for (int point = 1; point < wall.pointCount(); point++) {
            Point2D corner = camera.toScreen(wall.x(point), wall.y(point));
            shape.lineTo(corner.getX(), corner.getY());
        }
        fill(shape, Palette.WALL);
    }

    private void paintSelected(Cell cell, Point2D centre) {
        if (cell.order().isPresent()) {
            Point2D goal = camera.toScreen(cell.goalX(), cell.goalY());
            outline(new Line2D.Double(centre, goal), Palette.faded(Palette.INK, 0.15), 1);
        }
        Shape ring = circle(centre, radiusOf(cell) + 2.5);
        boolean isHolding = cell.order().filter(Order.Kind.HOLD::equals).isPresent();
        outline(isHolding ? ring.getBounds2D() : ring, Palette.INK, 1.2);
    }

    /** The filled slice is the health left, and a pale core is armour. */
    private void paintCell(Cell cell, Point2D centre) {
        Shape body = circle(centre, radiusOf(cell));
        double degrees = 360 * Math.max(0, cell.health()) / cell.trait(Trait.MAX_HEALTH);
        fill(new Arc2D.Double(body.getBounds2D(), 90, degrees, Arc2D.PIE), Palette.of(cell.colony()));
        outline(body, Palette.of(cell.colony()), 1);
        if (Shop.isArmoured(cell)) {
            fill(circle(centre, radiusOf(cell) / 2), Palette.ARMOUR);
        }
    }

    private void paintMark(Animations.Mark mark, double progress) {
        Point2D centre = camera.toScreen(mark.point());
        double size = Math.max(7, 9 * camera.scale());
        Color ink = Palette.faded(Palette.INK, 1 - progress);
        switch (mark.kind()) {
            case BLOW -> paintRays(centre, 3, size * 0.4, size * 0.8, Palette.faded(Palette.ALERT, 1 - progress));
            case SPLIT -> outline(circle(centre, size * (0.7 + progress)), ink, 1);
            case DEATH -> paintRays(centre, 4, 0, size * 0.5, ink);
            case ORDER -> outline(circle(centre, 4 + 16 * (1 - progress)), ink, 2);
        }
    }

    private void paintRays(Point2D centre, int count, double from, double to, Color colour) {
        for (int ray = 0; ray < count; ray++) {
            double turns = (ray + 0.5) / count;
            outline(new Line2D.Double(around(centre, from, turns), around(centre, to, turns)), colour, 1.5);
        }
    }

    private double radiusOf(Cell cell) {
        return Math.max(MIN_CELL_RADIUS, cell.radius() * camera.scale());
    }

    private Shape onScreen(Rectangle2D area) {
        Rectangle2D box = new Rectangle2D.Double();
        box.setFrameFromDiagonal(
                camera.toScreen(area.getMinX(), area.getMinY()), camera.toScreen(area.getMaxX(), area.getMaxY()));
        return box;
    }

    private void fill(Shape shape, Color colour) {
        screen.setColor(colour);
        screen.fill(shape);
    }

    private void outline(Shape shape, Color colour, double width) {
        screen.setColor(colour);
        screen.setStroke(new BasicStroke((float) width));
        screen.draw(shape);
    }

    private static Shape circle(Point2D centre, double radius) {
        return new Ellipse2D.Double(centre.getX() - radius, centre.getY() - radius, 2 * radius, 2 * radius);
    }

    /** A point on a circle, so many turns clockwise from its top. */
    private static Point2D around(Point2D centre, double radius, double turns) {
        double angle = 2 * Math.PI * turns;
        return new Point2D.Double(centre.getX() + radius * Math.sin(angle), centre.getY() - radius * Math.cos(angle));
    }
}
