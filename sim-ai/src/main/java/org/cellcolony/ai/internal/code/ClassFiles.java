package org.cellcolony.ai.internal.code;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cellcolony.ai.internal.MemoryLoader;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Answers questions about classes from their bytes, without loading them. */
final class ClassFiles {
    /** The descriptors of types whose objects never change. */
    private static final Pattern IMMUTABLE = Pattern.compile(
            "[A-Z]|Ljava/lang/(String|Integer|Long|Double|Boolean);|Lorg/cellcolony/(policy/Parameter|rules/\\w+);");

    private static final Pattern POLICY = Pattern.compile("org/cellcolony/policy/(Policy|BatchPolicy|PolicyProvider)");

    private ClassFiles() {}

    /** Empty for bytes that are damaged or too new. Loading them says so. */
    static Optional<ClassNode> read(byte[] bytes, int flags) {
        try {
            ClassNode type = new ClassNode();
            new ClassReader(bytes).accept(type, flags);
            return Optional.of(type);
        } catch (IllegalArgumentException | IndexOutOfBoundsException unreadable) {
            return Optional.empty();
        }
    }

    private static Stream<ClassNode> outlinesOf(Collection<byte[]> classes) {
        return classes.stream().flatMap(bytes -> read(bytes, ClassReader.SKIP_CODE).stream());
    }

    /**
     * Whether a fresh copy needs classes of its own. Others share theirs, and with them what the JIT has compiled. Those with
     * native methods have to, since a JVM loads a native library only once.
     */
    static boolean needReloading(Collection<byte[]> classes) {
        List<ClassNode> types = outlinesOf(classes).toList();
        return types.stream().anyMatch(ClassFiles::hasStaticState)
                && types.stream()
                        .flatMap(type -> type.methods.stream())
                        .noneMatch(method -> (method.access & Opcodes.ACC_NATIVE) != 0);
    }

    private static boolean hasStaticState(ClassNode type) {
        boolean isEnum = (type.access & Opcodes.ACC_ENUM) != 0;
        return type.fields.stream()
                .filter(field -> isEnum || (field.access & Opcodes.ACC_STATIC) != 0)
                .filter(field -> (field.access & (Opcodes.ACC_ENUM | Opcodes.ACC_SYNTHETIC)) == 0)
                .anyMatch(field -> (field.access & Opcodes.ACC_FINAL) == 0
                        || !IMMUTABLE.matcher(field.desc).matches());
    }

    /** The binary names of the public classes that say that they are policies or providers. */
    static List<String> policiesAmong(Collection<byte[]> classes) {
        return outlinesOf(classes)
                .filter(type -> (type.access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_ABSTRACT)) == Opcodes.ACC_PUBLIC)
                .filter(type ->
                        !type.name.contains("$") && type.interfaces.stream().anyMatch(POLICY.asMatchPredicate()))
                .map(type -> type.name.replace('/', '.'))
                .filter(name -> !MemoryLoader.isReserved(name))
                .toList();
    }
}
