package org.cellcolony.ai.internal.guard;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds each use of something that the {@link AllowList} lacks, before any code runs. */
final class BreachSearch {
    private final ClassesInUse classes;

    /** By place and class. A line's later uses of one class mostly follow from the first. */
    private final Map<String, String> breaches = new LinkedHashMap<>();

    private BreachSearch(ClassesInUse classes) {
        this.classes = classes;
    }

    static List<String> in(ClassesInUse classes) {
        BreachSearch search = new BreachSearch(classes);
        classes.nodes().forEach(search::check);
        return List.copyOf(search.breaches.values());
    }

    private void check(ClassNode type) {
        int firstLine = type.methods.stream()
                .mapToInt(BreachSearch::firstLineOf)
                .filter(line -> line > 0)
                .min()
                .orElse(0);
        ClassesInUse.parentsOf(type)
                .filter(parent -> classes.node(parent).isEmpty() && !AllowList.allowsExtending(parent))
                .forEach(parent -> add(type, firstLine, parent, AllowList.refusal(parent, "")));
        type.methods.forEach(method -> check(type, method));
    }

    private void check(ClassNode type, MethodNode method) {
        int line = firstLineOf(method);
        if ((method.access & Opcodes.ACC_NATIVE) != 0) {
            add(type, line, method.name, "the guard does not allow the native method " + method.name);
        } else if ((method.name + method.desc).equals("finalize()V")) {
            add(type, line, method.name, "the guard does not allow finalize (no threads)");
        }
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LineNumberNode start) {
                line = start.line;
            }
            for (Handle use : ClassesInUse.membersUsedBy(instruction).toList()) {
                for (String owner : classes.foreignOwnersOf(use)) {
                    if (!AllowList.allows(owner, use.getName(), use.getDesc())) {
                        add(type, line, owner, AllowList.refusal(owner, use.getName()));
                    }
                }
            }
        }
    }

    private void add(ClassNode type, int line, String used, String breach) {
        String place = ClassesInUse.placeOf(type, line);
        breaches.putIfAbsent(place + " " + used, place + ": " + breach);
    }

    private static int firstLineOf(MethodNode method) {
        return Stream.of(method.instructions.toArray())
                .filter(LineNumberNode.class::isInstance)
                .mapToInt(start -> ((LineNumberNode) start).line)
                .findFirst()
                .orElse(0);
    }
}
