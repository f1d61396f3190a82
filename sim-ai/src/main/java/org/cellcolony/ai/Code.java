package org.cellcolony.ai;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.cellcolony.CodeLoader;
import org.cellcolony.ai.internal.CodeLimits;
import org.cellcolony.ai.internal.code.PolicyCode;
import org.cellcolony.ai.internal.code.UserClass;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.catalog.BotCommand;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;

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
        return trusted(CodeLimits.DEFAULT);
    }

    /** As {@link #trusted()}, but policies get the guard and the time limit of this loader. Rules and measures never do. */
    public static CodeLoader trusted(PolicyLoader policies) {
        return trusted(policies.limits);
    }

    private static CodeLoader trusted(CodeLimits limits) {
        Map<Key, Supplier<Object>> classes = new ConcurrentHashMap<>();
        return (name, code, type) -> classes.computeIfAbsent(
                        new Key(name, ByteBuffer.wrap(code), type), unused -> load(name, code, type, limits))
                .get();
    }

    private static Supplier<Object> load(String name, byte[] code, Class<?> type, CodeLimits limits) {
        if (type == Policy.class) {
            return new PolicyCode(PolicySpec.of(name).withData(code), limits)::newObject;
        }
        if (BotCommand.isNamedBy(name)) {
            throw new InvalidInputException(name + ": only a policy can be a process");
        }
        return UserClass.load(name, code, type);
    }
}
