package org.cellcolony.ai.internal.guard;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.ai.internal.MemoryLoader;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** The classes of a policy that its main class leads to. No other can run, so the rest of a jar is neither checked nor rewritten. */
final class ClassesInUse {
    private final Map<String, byte[]> all;
    private final Map<String, ClassNode> found = new LinkedHashMap<>();

    /** Takes binary names, with dots. */
    ClassesInUse(Map<String, byte[]> all, String main) {
        this.all = all;
        Deque<String> open = new ArrayDeque<>(List.of(main.replace('.', '/')));
        while (!open.isEmpty()) {
            String name = open.removeFirst();
            if (!found.containsKey(name) && isOwn(name)) {
                ClassNode type = new ClassNode();
                new ClassReader(all.get(name.replace('/', '.'))).accept(type, ClassReader.EXPAND_FRAMES);
                found.put(name, type);
                namesIn(type).forEach(open::add);
            }
        }
    }

    /** The main class comes first. */
    Collection<ClassNode> nodes() {
        return found.values();
    }

    Optional<ClassNode> node(String internalName) {
        return Optional.ofNullable(found.get(internalName));
    }

    private boolean isOwn(String internalName) {
        String name = internalName.replace('/', '.');
        return all.containsKey(name) && !MemoryLoader.isReserved(name);
    }

    /** The classes outside the policy from which a member may come: none if the policy's own class has it. */
    List<String> foreignOwnersOf(Handle use) {
        for (ClassNode type = found.get(use.getOwner()); type != null; type = found.get(type.superName)) {
            if (declares(type, use)) {
                return List.of();
            }
        }
        boolean isInOwnInterface = ownAncestors(use.getOwner()).anyMatch(type -> declares(type, use));
        return foreignAncestors(use.getOwner())
                .distinct()
                .filter(owner -> !isInOwnInterface || hasMethod(owner, use.getName()))
                .toList();
    }

    private Stream<ClassNode> ownAncestors(String name) {
        return node(name).stream()
                .flatMap(type -> Stream.concat(Stream.of(type), parentsOf(type).flatMap(this::ownAncestors)));
    }

    /** A class that cannot be found is taken to have it, and so is held against the list. */
    private static boolean hasMethod(String foreign, String name) {
        try {
            return Stream.of(Class.forName(foreign.replace('/', '.'), false, ClassesInUse.class.getClassLoader())
                            .getMethods())
                    .anyMatch(method -> method.getName().equals(name));
        } catch (ClassNotFoundException e) {
            return true;
        }
    }

    private Stream<String> foreignAncestors(String name) {
        return node(name)
                .map(type -> parentsOf(type).flatMap(this::foreignAncestors))
                .orElse(Stream.of(name));
    }

    private static boolean declares(ClassNode type, Handle use) {
        return Stream.concat(
                        type.methods.stream().map(method -> method.name + method.desc),
                        type.fields.stream().map(field -> field.name + field.desc))
                .anyMatch((use.getName() + use.getDesc())::equals);
    }

    static Stream<String> parentsOf(ClassNode type) {
        return Stream.concat(Stream.of(type.superName), type.interfaces.stream());
    }

    /** The fields and methods that an instruction uses, also through a lambda or a method reference. */
    static Stream<Handle> membersUsedBy(AbstractInsnNode instruction) {
        return constantsOf(instruction).filter(Handle.class::isInstance).map(Handle.class::cast);
    }

    private static Stream<String> namesIn(ClassNode type) {
        Stream<String> used = type.methods.stream()
                .flatMap(method -> Stream.of(method.instructions.toArray()))
                .flatMap(ClassesInUse::constantsOf)
                .flatMap(constant -> constant instanceof Handle use
                        ? Stream.of(use.getOwner())
                        : constant instanceof Type named && named.getSort() == Type.OBJECT
                                ? Stream.of(named.getInternalName())
                                : Stream.of());
        return Stream.concat(parentsOf(type), used);
    }

    private static Stream<Object> constantsOf(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            return Stream.of(new Handle(Opcodes.H_INVOKEVIRTUAL, call.owner, call.name, call.desc, call.itf));
        } else if (instruction instanceof FieldInsnNode field) {
            return Stream.of(new Handle(Opcodes.H_GETFIELD, field.owner, field.name, field.desc, false));
        } else if (instruction instanceof InvokeDynamicInsnNode call) {
            return Stream.concat(Stream.of(call.bsm), Stream.of(call.bsmArgs).flatMap(ClassesInUse::withParts));
        } else if (instruction instanceof TypeInsnNode use) {
            return Stream.of(Type.getObjectType(use.desc));
        }
        return instruction instanceof LdcInsnNode load ? withParts(load.cst) : Stream.of();
    }

    private static Stream<Object> withParts(Object constant) {
        if (!(constant instanceof ConstantDynamic computed)) {
            return Stream.of(constant);
        }
        Stream<Object> parts = Stream.concat(
                Stream.of(computed.getBootstrapMethod()),
                IntStream.range(0, computed.getBootstrapMethodArgumentCount())
                        .mapToObj(computed::getBootstrapMethodArgument)
                        .flatMap(ClassesInUse::withParts));
        // A switch of Java 21 names an enum's constant so. Only the enum counts, whose name is one of the texts.
        return computed.getDescriptor().equals("Ljava/lang/Enum$EnumDesc;")
                ? parts.filter(String.class::isInstance)
                        .map(name -> Type.getObjectType(name.toString().replace('.', '/')))
                : parts;
    }

    /** As in {@code Hunter.java:12}. Code that was compiled without debugging information has only its class. */
    static String placeOf(ClassNode type, int line) {
        return Objects.requireNonNullElse(type.sourceFile, type.name.replace('/', '.')) + (line > 0 ? ":" + line : "");
    }
}
