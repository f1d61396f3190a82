package org.cellcolony.examples.game;

import java.awt.Component;
import java.awt.Point;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Turns the mouse and the keys into selections, orders, purchases and moves of the camera. */
final class Controls extends MouseAdapter {
    /** How far a click may miss a cell, or slip before it counts as a drag. */
    private static final double SLACK_PIXELS = 6;

    private static final double PAN_PIXELS = 40;
    private static final double ZOOM_PER_NOTCH = 1.2;

    private final Match match;
    private final Camera camera;
    private final Squad squad;
    private final Shop shop;
    private final Animations animations;
    private Point pointer = new Point();
    /** In world units, so that it stays put if the camera moves during the drag. */
    private @Nullable Point2D dragStart;

    Controls(Match match, Camera camera, Squad squad, Shop shop, Animations animations) {
        this.match = match;
        this.camera = camera;
        this.squad = squad;
        this.shop = shop;
        this.animations = animations;
    }

    void listenTo(Component component) {
        component.addMouseListener(this);
        component.addMouseMotionListener(this);
        component.addMouseWheelListener(this);
        component.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                press(event.getKeyCode());
            }
        });
    }

    /** The box being dragged, in world units. */
    Optional<Rectangle2D> selectionBox() {
        if (dragStart == null || camera.toScreen(dragStart).distance(pointer) <= SLACK_PIXELS) {
            return Optional.empty();
        }
        Rectangle2D box = new Rectangle2D.Double();
        box.setFrameFromDiagonal(dragStart, camera.toWorld(pointer));
        return Optional.of(box);
    }

    @Override
    public void mousePressed(MouseEvent event) {
        pointer = event.getPoint();
        if (event.getButton() == MouseEvent.BUTTON1) {
            dragStart = camera.toWorld(pointer);
        } else if (event.getButton() == MouseEvent.BUTTON3) {
            squad.sendTo(camera.toWorld(pointer), slack());
        }
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        pointer = event.getPoint();
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        if (SwingUtilities.isMiddleMouseButton(event)) {
            camera.pan(pointer.x - event.getX(), pointer.y - event.getY());
        }
        pointer = event.getPoint();
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        if (event.getButton() == MouseEvent.BUTTON1) {
            pointer = event.getPoint();
            selectionBox().ifPresentOrElse(squad::selectIn, () -> squad.selectAt(camera.toWorld(pointer), slack()));
            dragStart = null;
        }
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        camera.zoomAbout(event.getPoint(), Math.pow(ZOOM_PER_NOTCH, -event.getPreciseWheelRotation()));
    }

    private void press(int key) {
        switch (key) {
            case KeyEvent.VK_H -> squad.hold();
            case KeyEvent.VK_ESCAPE -> squad.release();
            case KeyEvent.VK_U -> shop.buyArmour(squad.cells());
            case KeyEvent.VK_W -> shop.buyWall(camera.toWorld(pointer));
            case KeyEvent.VK_SPACE -> match.togglePause();
            case KeyEvent.VK_R -> rewind();
            case KeyEvent.VK_LEFT -> camera.pan(-PAN_PIXELS, 0);
            case KeyEvent.VK_RIGHT -> camera.pan(PAN_PIXELS, 0);
            case KeyEvent.VK_UP -> camera.pan(0, -PAN_PIXELS);
            case KeyEvent.VK_DOWN -> camera.pan(0, PAN_PIXELS);
            default -> {}
        }
    }

    private void rewind() {
        match.rewind();
        animations.clear();
        animations.say("Rewound to " + (int) match.now().seconds() + " s");
    }

    private double slack() {
        return SLACK_PIXELS / camera.scale();
    }
}
