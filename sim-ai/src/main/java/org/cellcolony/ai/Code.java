package org.cellcolony.ai;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.cellcolony.CodeLoader;
import org.cellcolony.ai.internal.code.UserClass;

/**
 * Runs the {@code .java} files and jars that a scenario or a snapshot names: its rules, measures and policies.
 *
 * <pre>{@code
 * Scenario epidemic = Scenario.load(Path.of("epidemic.yaml")).withCode(Code.trusted());
 * }</pre>
 *
 * @since 0.2.0
 */
public final class Code {
    private record Key(String name, ByteBuffer code, Class<?> type) {}

    private Code() {}

    /**
     * A loader whose code runs with all the rights of this program, so only for files that you trust. It compiles each
     * file once, makes a new object for each world, and is safe for several threads.
     */
    public static CodeLoader trusted() {
        Map<Key, Supplier<Object>> classes = new ConcurrentHashMap<>();
        return (name, code, type) -> classes.computeIfAbsent(
                        new Key(name, ByteBuffer.wrap(code), type), unused -> UserClass.load(name, code, type))
                .get();
    }
}
