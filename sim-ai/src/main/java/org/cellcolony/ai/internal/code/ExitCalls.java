package org.cellcolony.ai.internal.code;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Turns a user's calls of {@code System.exit} into exceptions, so that they fail one run, and do not end the program as a success. */
public final class ExitCalls {
    private static final Set<String> CALLS =
            Set.of("java/lang/System.exit", "java/lang/Runtime.exit", "java/lang/Runtime.halt");

    private ExitCalls() {}

    /** For the rewritten code. */
    @SuppressWarnings("DoNotCallSuggester") // It is meant to be called, and to throw.
    public static void refuse(int status) {
        throw new IllegalStateException(
                "it tried to end the program, with exit code " + status + "; code in a world may not call System.exit");
    }

    /** For the rewritten code. */
    public static void refuse(Runtime runtime, int status) {
        refuse(status);
    }

    /** Returns only the classes that had such a call. */
    static Map<String, byte[]> rewrite(Map<String, byte[]> classes) {
        Map<String, byte[]> changed = new HashMap<>();
        classes.forEach((name, bytes) -> {
            String text = new String(bytes, ISO_8859_1);
            if (text.contains("exit") || text.contains("halt")) {
                ClassFiles.read(bytes, 0)
                        .flatMap(ExitCalls::rewrite)
                        .ifPresent(rewritten -> changed.put(name, rewritten));
            }
        });
        return changed;
    }

    private static Optional<byte[]> rewrite(ClassNode type) {
        List<MethodInsnNode> calls = type.methods.stream()
                .flatMap(method -> Stream.of(method.instructions.toArray()))
                .filter(MethodInsnNode.class::isInstance)
                .map(MethodInsnNode.class::cast)
                .filter(call -> CALLS.contains(call.owner + "." + call.name))
                .toList();
        if (calls.isEmpty()) {
            return Optional.empty();
        }
        for (MethodInsnNode call : calls) {
            call.desc = call.getOpcode() == Opcodes.INVOKESTATIC ? "(I)V" : "(Ljava/lang/Runtime;I)V";
            call.setOpcode(Opcodes.INVOKESTATIC);
            call.owner = ExitCalls.class.getName().replace('.', '/');
            call.name = "refuse";
        }
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        return Optional.of(writer.toByteArray());
    }
}
