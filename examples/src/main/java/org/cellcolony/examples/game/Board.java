package org.cellcolony.examples.game;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import javax.swing.JPanel;
import org.cellcolony.World;
import org.cellcolony.event.Event;

/** Joins the game's parts into one component, which needs no window. */
final class Board extends JPanel {
    private static final long serialVersionUID = 1;

    final Match match;
    final Camera camera;
    final Animations animations = new Animations();
    final Squad squad;
    final Shop shop;
    final Controls controls;
    private final Fog fog;

    /** The world needs the variable {@link Shop#SPENT}. */
    Board(World world) {
        match = new Match(world);
        camera = new Camera(world.width(), world.height(), this::getSize);
        squad = new Squad(match, animations);
        shop = new Shop(match, animations);
        fog = new Fog(world.width(), world.height());
        controls = new Controls(match, camera, squad, shop, animations);
        controls.listenTo(this);
        setBackground(Palette.OUTSIDE);
        setPreferredSize(new Dimension(1000, 760));
        setFocusable(true);
    }

    /** Lets this much real time pass. */
    void advance(double seconds) {
        animations.age(seconds);
        for (Event event : match.advance(seconds)) {
            squad.follow(event);
            animations.show(event);
        }
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D screen = (Graphics2D) graphics.create();
        screen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        screen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        screen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        // Without this, shapes snap to whole pixels and slow cells jitter.
        screen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        FieldPainter field = new FieldPainter(screen, camera);
        field.paint(match, fog, squad, animations);
        controls.selectionBox().ifPresent(field::paintSelectionBox);
        new HudPainter(screen, getWidth(), getHeight()).paint(match, squad, shop, animations);
        screen.dispose();
    }
}
