package org.cellcolony.examples.game;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.ai.Scenarios;

/** Opens the game's window and keeps its clock. */
public final class Game {
    private static final int FRAME_MILLIS = 16;
    /** After a stall the game goes on from where it was, and does not race to catch up. */
    private static final double MAX_FRAME_SECONDS = 0.25;
    /** In world units, for both sides. With the default of 600, a few cells would see the whole field. */
    private static final double ENEMY_SIGHT = 250;

    private final Board board;
    private long lastFrameNanos = System.nanoTime();

    private Game(Board board) {
        this.board = board;
    }

    /** Plays the duel. The one optional argument is the seed. */
    public static void main(String[] args) {
        if (!hasDisplay()) {
            System.err.println("The game needs a display, and none could be opened.");
            System.exit(1);
        }
        long seed = args.length == 0 ? 1 : Long.parseLong(args[0]);
        SwingUtilities.invokeLater(
                () -> open(new Board(World.builder(scenario()).seed(seed).build())));
    }

    static Scenario scenario() {
        return Scenarios.duel().with("traits.enemySight", ENEMY_SIGHT).with("variables.world." + Shop.SPENT, 0);
    }

    private static boolean hasDisplay() {
        try {
            return !GraphicsEnvironment.getLocalGraphicsEnvironment().isHeadlessInstance();
        } catch (AWTError | UnsatisfiedLinkError unusable) { // DISPLAY is stale, or this Java has no windowing library.
            return false;
        }
    }

    private static void open(Board board) {
        Game game = new Game(board);
        Timer clock = new Timer(FRAME_MILLIS, event -> game.nextFrame());
        JFrame window = new JFrame("Cell Colony");
        window.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
        window.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                clock.stop();
            }
        });
        window.add(board);
        window.pack();
        window.setLocationRelativeTo(null);
        window.setVisible(true);
        board.requestFocusInWindow();
        clock.start();
    }

    private void nextFrame() {
        long now = System.nanoTime();
        board.advance(Math.min(MAX_FRAME_SECONDS, (double) (now - lastFrameNanos) / 1e9));
        lastFrameNanos = now;
        board.getToolkit().sync(); // X11 otherwise holds frames back while the mouse is still.
    }
}
