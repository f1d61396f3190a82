package org.cellcolony.ai.internal;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.List;
import java.util.Map;

/** Loads a user's classes from their bytes, ahead of any of the same names that the host has. */
public final class MemoryLoader extends ClassLoader {
    private static final ClassLoader LIBRARY = MemoryLoader.class.getClassLoader();

    private final Map<String, byte[]> classes;
    private final Collection<String> inUse;

    /** Takes binary names. Those in use are all whose code can run. */
    public MemoryLoader(Map<String, byte[]> classes, Collection<String> inUse) {
        super(LIBRARY);
        this.classes = classes;
        this.inUse = inUse;
    }

    /** Whether a user's class of this name is passed over, as in a jar that has this library packed into it. */
    public static boolean isReserved(String name) {
        return name.startsWith("java.")
                || (name.startsWith("org.cellcolony.")
                        && LIBRARY.getResource(name.replace('.', '/') + ".class") != null);
    }

    public List<Class<?>> classesInUse() {
        return inUse.stream().<Class<?>>map(this::own).toList();
    }

    /** Loads one of its classes, and runs none of its code. */
    public synchronized Class<?> own(String name) {
        Class<?> loaded = findLoadedClass(name);
        byte[] bytes = requireNonNull(classes.get(name), name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return classes.containsKey(name) && !isReserved(name) ? own(name) : super.loadClass(name, resolve);
    }
}
