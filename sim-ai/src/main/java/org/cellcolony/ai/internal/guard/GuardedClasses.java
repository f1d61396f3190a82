package org.cellcolony.ai.internal.guard;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cellcolony.ai.internal.MemoryLoader;
import org.cellcolony.ai.internal.PolicyFault;
import org.cellcolony.error.InvalidInputException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.tree.ClassNode;

/**
 * A policy's classes, checked and rewritten.
 *
 * @param classes by binary name
 * @param inUse those whose code can run, the main class first
 * @param sites by their numbers, the places in the source that the rewritten code reports
 */
public record GuardedClasses(Map<String, byte[]> classes, List<String> inUse, List<String> sites) {
    /** Throws an {@link InvalidInputException} with each breach, if there are any. */
    public static GuardedClasses of(Map<String, byte[]> original, String main) {
        ClassesInUse inUse = new ClassesInUse(original, main);
        List<String> breaches = BreachSearch.in(inUse);
        if (!breaches.isEmpty()) {
            throw PolicyFault.refusal("is in breach", breaches);
        }
        Map<String, byte[]> classes = new HashMap<>(original);
        List<String> names = new ArrayList<>();
        List<String> sites = new ArrayList<>();
        for (ClassNode type : inUse.nodes()) {
            type.methods.forEach(method -> new MethodRewriter(inUse, type, method, sites).rewrite());
            names.add(type.name.replace('/', '.'));
            classes.put(names.get(names.size() - 1), bytesOf(type));
        }
        return new GuardedClasses(classes, names, sites);
    }

    private static byte[] bytesOf(ClassNode type) {
        try {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            type.accept(writer);
            return writer.toByteArray();
        } catch (MethodTooLargeException e) {
            throw new InvalidInputException(
                    ClassesInUse.placeOf(type, 0) + ": the method " + e.getMethodName()
                            + " is too long for the guard; split it",
                    e);
        }
    }

    public MemoryLoader newLoader() {
        return new MemoryLoader(classes, inUse);
    }
}
