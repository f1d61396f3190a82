package org.cellcolony.cli.internal.python;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.util.List;
import java.util.Locale;
import java.util.PrimitiveIterator;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.cellcolony.Cell;
import org.cellcolony.Colony;
import org.cellcolony.Field;
import org.cellcolony.Food;
import org.cellcolony.Objective;
import org.cellcolony.Terrain;
import org.cellcolony.Wall;
import org.cellcolony.WorldView;
import org.cellcolony.internal.document.Range;

/** One moment of a world as pixels, in the colours of the replay page's palette.js. It draws no text, so it needs no fonts. */
public final class Picture {
    private static final Range SIDES = Range.whole(16, 4096);
    private static final Color GROUND = new Color(0x11161e);
    private static final Color WALL = new Color(0x3b4556);
    private static final Color FOOD = new Color(0xb9b596);
    private static final Color SLOW = new Color(0x7fd6e0);
    private static final Color HARM = new Color(0xff7a8a);
    private static final Color FIELD = new Color(0x9dffb0);
    private static final Color UNHELD = new Color(0x9aa5b6);
    private static final List<String> COLOUR_NAMES =
            List.of("red", "blue", "green", "yellow", "purple", "orange", "navy", "white");
    private static final int[] COLOURS = {0xd55e00, 0x56b4e9, 0x009e73, 0xf0e442, 0xcc79a7, 0xe69f00, 0x0072b2, 0xf2f2f2
    };
    private static final double LEAST_CELL_PIXELS = 2;

    /** How opaque the ground's tints, a full base and a field's highest concentration are. */
    private static final double TINT = 0.3;

    private final WorldView world;
    private final Graphics2D pen;
    private final List<Color> colonyColours;

    /** In world units. */
    private final double pixel;

    private Picture(WorldView world, Graphics2D pen, int side) {
        this.world = world;
        this.pen = pen;
        colonyColours = coloursOf(world.colonies());
        pixel = Math.max(world.width(), world.height()) / side;
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.translate((side - world.width() / pixel) / 2, (side - world.height() / pixel) / 2);
        pen.scale(1 / pixel, 1 / pixel);
        pen.clip(new Rectangle2D.Double(0, 0, world.width(), world.height()));
        pen.setStroke(new BasicStroke((float) (1.5 * pixel)));
    }

    /** A square of this side with the world in its middle: row by row from y = 0, and a byte each of blue, green and red. */
    public static byte[] of(WorldView world, int side) {
        BufferedImage image = new BufferedImage(SIDES.checkInt("size", side), side, BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D pen = image.createGraphics();
        new Picture(world, pen, side).draw();
        pen.dispose();
        return ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    }

    /** A colony with the name of a colour gets that one, and the others those that are left. */
    private static List<Color> coloursOf(List<Colony> colonies) {
        List<Integer> named = colonies.stream()
                .map(colony -> COLOUR_NAMES.indexOf(colony.name().toLowerCase(Locale.ROOT)))
                .toList();
        PrimitiveIterator.OfInt free = IntStream.iterate(0, slot -> slot + 1)
                .filter(slot -> !named.contains(slot))
                .iterator();
        return named.stream()
                .map(slot -> new Color(COLOURS[(slot < 0 ? free.nextInt() : slot) % COLOURS.length]))
                .toList();
    }

    private void draw() {
        fill(new Rectangle2D.Double(0, 0, world.width(), world.height()), GROUND, 1);
        world.fields().forEach(this::drawField);
        world.terrain().tileSize().ifPresent(this::drawTiles);
        // Only now, since smooth edges would show as seams between squares.
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        for (Food base : world.food()) {
            fill(
                    disc(base.x(), base.y(), base.radius()),
                    FOOD,
                    TINT * (0.2 + 0.8 * Math.min(1, base.amount() / Math.max(1, base.fullAmount()))));
            pen.setColor(FOOD);
            pen.draw(disc(base.x(), base.y(), base.radius()));
        }
        world.terrain().walls().forEach(wall -> fill(outline(wall), WALL, 1));
        for (Objective objective : world.objectives()) {
            pen.setColor(objective
                    .holder()
                    .map(holder -> colonyColours.get(holder.index()))
                    .orElse(UNHELD));
            pen.draw(disc(objective.x(), objective.y(), objective.radius()));
        }
        for (Cell cell : world.cells()) {
            fill(
                    disc(cell.x(), cell.y(), Math.max(cell.radius(), LEAST_CELL_PIXELS * pixel)),
                    colonyColours.get(cell.colony().index()),
                    1);
        }
    }

    private void drawField(Field field) {
        double highest = DoubleStream.of(Columns.amounts(field)).max().orElse(0);
        if (highest > 0) {
            forEachSquare(field.mesh(), square -> {
                int column = Math.min(field.columns() - 1, (int) (square.getCenterX() / field.mesh()));
                int row = Math.min(field.rows() - 1, (int) (square.getCenterY() / field.mesh()));
                fill(square, FIELD, TINT * field.amount(column, row) / highest);
            });
        }
    }

    private void drawTiles(double size) {
        Terrain terrain = world.terrain();
        forEachSquare(size, square -> {
            double x = Math.min(world.width(), square.getCenterX());
            double y = Math.min(world.height(), square.getCenterY());
            if (terrain.isWallTile(x, y)) {
                fill(square, WALL, 1);
            } else if (terrain.damageAt(x, y) > 0 || terrain.speedAt(x, y) < 1) {
                fill(square, terrain.damageAt(x, y) > 0 ? HARM : SLOW, TINT);
            }
        });
    }

    /** No square is smaller than a pixel. */
    private void forEachSquare(double size, Consumer<Rectangle2D> visitor) {
        double side = Math.max(size, pixel);
        for (int row = 0; row * side < world.height(); row++) {
            for (int column = 0; column * side < world.width(); column++) {
                visitor.accept(new Rectangle2D.Double(column * side, row * side, side, side));
            }
        }
    }

    private static Shape outline(Wall wall) {
        if (wall.isCircle()) {
            return disc(wall.x(0), wall.y(0), wall.radius());
        }
        Path2D outline = new Path2D.Double();
        outline.moveTo(wall.x(0), wall.y(0));
        IntStream.range(1, wall.pointCount()).forEach(point -> outline.lineTo(wall.x(point), wall.y(point)));
        return outline;
    }

    private static Shape disc(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    private void fill(Shape shape, Color colour, double opacity) {
        pen.setColor(new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) (255 * opacity)));
        pen.fill(shape);
    }
}
