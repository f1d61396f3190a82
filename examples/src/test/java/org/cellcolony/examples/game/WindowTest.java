package org.cellcolony.examples.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.WindowEvent;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the game in a JVM of its own. */
class WindowTest {
    /** Only a guard against a hang. */
    private static final int PATIENCE_SECONDS = 120;

    @TempDir
    Path folder;

    @Test
    void withNoDisplayItSaysSoInOneLine() throws Exception {
        assertThat(run(List.of(), "-Djava.awt.headless=true", Game.class, 1))
                .contains("The game needs a display, and none could be opened.")
                .doesNotContain("Exception");
    }

    @Test
    void theRealWindowRunsTakesADragAndEndsWhenClosed() throws Exception {
        assumeTrue(isOnPath("xvfb-run"), "xvfb-run is not on the PATH");
        List<String> xvfb = List.of("xvfb-run", "-a", "-s", "-screen 0 1280x900x24");
        assertThat(run(xvfb, "-Djava.awt.headless=false", Visitor.class, 0)).contains("selected all of red: true");
    }

    private static boolean isOnPath(String program) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .anyMatch(directory -> Files.isExecutable(Path.of(directory, program)));
    }

    private String run(List<String> wrapper, String option, Class<?> main, int status) throws Exception {
        List<String> command = new ArrayList<>(wrapper);
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(option, "-cp", System.getProperty("java.class.path"), main.getName()));
        Path log = folder.resolve("log");
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS))
                    .as(Files.readString(log))
                    .isTrue();
            assertThat(process.exitValue()).as(Files.readString(log)).isEqualTo(status);
            return Files.readString(log);
        } finally {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
        }
    }

    /** Opens the game, drags the real pointer over the whole field, and closes the window. */
    static final class Visitor {
        private Visitor() {}

        public static void main(String[] args) throws Exception {
            Game.main(args);
            JFrame window = onSwing(() -> (JFrame) JFrame.getFrames()[0]);
            Board board = onSwing(() -> (Board) window.getContentPane().getComponent(0));
            await(() -> board.match.now().tick() > 5);
            Robot robot = new Robot();
            Point corner = cornerOf(board, robot);
            robot.mouseMove(corner.x + 5, corner.y + 5);
            robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
            robot.mouseMove(corner.x + board.getWidth() - 5, corner.y + board.getHeight() - 5);
            robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
            await(() -> !board.squad.cells().isEmpty());
            System.out.println("selected all of red: "
                    + onSwing(() -> board.squad.cells().size()
                            == board.match.now().colony("red").population()));
            SwingUtilities.invokeLater(() -> window.dispatchEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSING)));
        }

        /**
         * Where the board is on the screen, read from a real pointer event. With no window manager,
         * {@code getLocationOnScreen} now and then answers (0, 0) for a centred window.
         */
        private static Point cornerOf(Board board, Robot robot) throws Exception {
            CompletableFuture<MouseEvent> moved = new CompletableFuture<>();
            board.addMouseMotionListener(new MouseAdapter() {
                @Override
                public void mouseMoved(MouseEvent event) {
                    moved.complete(event);
                }
            });
            Point centre = GraphicsEnvironment.getLocalGraphicsEnvironment().getCenterPoint();
            for (int nudge = 0; !moved.isDone(); nudge = 1 - nudge) {
                robot.mouseMove(centre.x + nudge, centre.y);
                Thread.sleep(20);
            }
            MouseEvent event = moved.get();
            return new Point(event.getXOnScreen() - event.getX(), event.getYOnScreen() - event.getY());
        }

        private static void await(Callable<Boolean> condition) throws Exception {
            while (!onSwing(condition)) {
                Thread.sleep(20);
            }
        }

        private static <T> T onSwing(Callable<T> question) throws Exception {
            FutureTask<T> task = new FutureTask<>(question);
            SwingUtilities.invokeLater(task);
            return task.get();
        }
    }
}
