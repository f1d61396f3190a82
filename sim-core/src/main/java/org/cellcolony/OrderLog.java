package org.cellcolony;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.OutputFile;
import org.cellcolony.internal.order.Script;
import org.cellcolony.internal.order.ScriptReader;
import org.cellcolony.internal.order.ScriptWriter;
import org.cellcolony.order.Order;

/**
 * Orders and the host's edits, as a file or a message. Immutable. A world's scenario, policies and {@link
 * World#orderLog() log} give the same world again: see {@link WorldBuilder#replay}.
 */
public final class OrderLog {
    final Script script;

    OrderLog(Script script) {
        this.script = script;
    }

    /** A log of just these orders, such as one player's turn to send to the others. */
    public static OrderLog of(List<Order> orders) {
        return new OrderLog(Script.of(List.copyOf(orders), List.of()));
    }

    /**
     * Reads a JSON or YAML file, of any size that fits the heap.
     *
     * @throws InvalidInputException listing every problem
     */
    public static OrderLog load(Path file) {
        return new OrderLog(ScriptReader.load(file));
    }

    /**
     * Reads JSON or YAML text.
     *
     * @throws InvalidInputException listing every problem
     */
    public static OrderLog parse(String text) {
        return new OrderLog(ScriptReader.parse(text));
    }

    /** The orders, without the edits. */
    public List<Order> orders() {
        return script.orders();
    }

    /** The seed of the world that it was taken from. */
    public OptionalLong seed() {
        return script.seed();
    }

    /** The ticks that that world had done. */
    public OptionalLong ticks() {
        return script.ticks();
    }

    /** The hash that that world had, which a replay has after as many ticks. */
    public Optional<String> hash() {
        return script.hash();
    }

    /**
     * The {@linkplain World#rulesVersion() version of the rules} that that world ran under. Empty for a log
     * that was not taken from a world. A replay runs under this release's rules, so with a lower version it may not
     * reach the log's {@link #hash}. A higher version is refused.
     *
     * @since 0.2.0
     */
    public OptionalInt rulesVersion() {
        // Logs with a hash have named their rules ever since there was more than one version.
        return script.rules().isEmpty() && script.hash().isPresent() ? OptionalInt.of(1) : script.rules();
    }

    /** The log as JSON. */
    public String toJson() {
        return ScriptWriter.toJson(script);
    }

    /** Writes the log as JSON. The file appears whole or not at all. */
    public void save(Path file) throws IOException {
        OutputFile.writeWhole(file, out -> ScriptWriter.write(script, out));
    }
}
