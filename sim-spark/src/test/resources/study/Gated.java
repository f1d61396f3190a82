import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.cellcolony.ai.Policies;
import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Policy;

/**
 * Plays classic. In a JVM with a "gate" folder, it adds a byte to a file there for each run that it starts, and holds
 * the tenth and later runs until the folder has a file "open". So a test can kill that JVM in mid-task.
 */
public final class Gated implements Policy {
    private static final String GATE = System.getProperty("gate");

    private final Policy classic = Policies.classic();

    /** Each run has a policy object of its own. */
    private boolean hasStarted;

    @Override
    public void decide(Perception cell, Intention next) {
        if (GATE != null && !hasStarted) {
            hasStarted = true;
            try {
                pass(Path.of(GATE));
            } catch (IOException | InterruptedException e) {
                throw new IllegalStateException(e);
            }
        }
        classic.decide(cell, next);
    }

    private static void pass(Path gate) throws IOException, InterruptedException {
        long pid = ProcessHandle.current().pid();
        Path starts = gate.resolve(pid + ".starts");
        Files.write(starts, new byte[1], StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        if (Files.size(starts) >= 10) {
            Files.writeString(gate.resolve(pid + ".held"), "");
            while (!Files.exists(gate.resolve("open"))) {
                Thread.sleep(20);
            }
        }
    }
}
