package org.cellcolony.ai.internal.code;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.cellcolony.policy.Policy;

/** Loads the classes of a user's jar that the host lacks. */
final class JarLoader extends URLClassLoader {
    private final Map<String, byte[]> rewritten;

    /** Takes, by binary name, the classes that stand in for the jar's. */
    JarLoader(URL jar, Map<String, byte[]> rewritten) {
        super(new URL[] {jar}, Policy.class.getClassLoader());
        this.rewritten = rewritten;
    }

    /** Each class of a jar, by its binary name. */
    static Map<String, byte[]> classesIn(URL jar) throws IOException {
        Map<String, byte[]> classes = new TreeMap<>();
        try (JarFile file = new JarFile(Path.of(URI.create(jar.toString())).toFile())) {
            for (JarEntry entry : Collections.list(file.entries())) {
                if (entry.getName().matches("[^-]*\\.class")) {
                    try (InputStream bytes = file.getInputStream(entry)) {
                        classes.put(
                                entry.getName().replaceFirst("\\.class$", "").replace('/', '.'), bytes.readAllBytes());
                    }
                }
            }
        }
        return classes;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = rewritten.get(name);
        return bytes == null
                ? super.findClass(name)
                : defineClass(name, bytes, 0, bytes.length, new CodeSource(getURLs()[0], (CodeSigner[]) null));
    }
}
