package org.cellcolony.examples.game;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import org.cellcolony.World;

/** Plays a board that has no window. Coordinates are in world units. */
final class Player {
    final Board board;

    Player(World world) {
        board = new Board(world);
        board.setSize(board.getPreferredSize());
    }

    Point pixel(double x, double y) {
        Point2D exact = board.camera.toScreen(x, y);
        return new Point((int) exact.getX(), (int) exact.getY());
    }

    void click(int button, double x, double y) {
        drag(button, x, y, x, y);
    }

    void pointAt(double x, double y) {
        mouse(MouseEvent.MOUSE_MOVED, 0, MouseEvent.NOBUTTON, pixel(x, y));
    }

    void drag(int button, double x1, double y1, double x2, double y2) {
        Point end = pixel(x2, y2);
        int held = MouseEvent.getMaskForButton(button);
        mouse(MouseEvent.MOUSE_PRESSED, held, button, pixel(x1, y1));
        mouse(MouseEvent.MOUSE_DRAGGED, held, MouseEvent.NOBUTTON, end);
        mouse(MouseEvent.MOUSE_RELEASED, 0, button, end);
    }

    private void mouse(int id, int held, int button, Point at) {
        board.dispatchEvent(new MouseEvent(board, id, 0, held, at.x, at.y, 1, false, button));
    }

    void wheel(Point at, int notches) {
        board.dispatchEvent(new MouseWheelEvent(
                board,
                MouseEvent.MOUSE_WHEEL,
                0,
                0,
                at.x,
                at.y,
                0,
                false,
                MouseWheelEvent.WHEEL_UNIT_SCROLL,
                1,
                notches));
    }

    /** Goes straight to the listeners, since a component with no window cannot have the focus. */
    void press(int key) {
        for (KeyListener listener : board.getKeyListeners()) {
            listener.keyPressed(new KeyEvent(board, KeyEvent.KEY_PRESSED, 0, 0, key, KeyEvent.CHAR_UNDEFINED));
        }
    }

    BufferedImage look() {
        BufferedImage image = new BufferedImage(board.getWidth(), board.getHeight(), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        board.paint(graphics);
        graphics.dispose();
        return image;
    }

    Color colourAt(double x, double y) {
        Point at = pixel(x, y);
        return new Color(look().getRGB(at.x, at.y));
    }

    long pixelsOf(Color colour) {
        return Arrays.stream(pixels()).filter(pixel -> pixel == colour.getRGB()).count();
    }

    int[] pixels() {
        BufferedImage image = look();
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
