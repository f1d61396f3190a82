package org.cellcolony.ai.internal.code;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cellcolony.ai.internal.MemoryLoader;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.catalog.NamedFiles;
import org.cellcolony.internal.catalog.SourceFolder;
import org.cellcolony.internal.document.Causes;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicyProvider;

/**
 * The class in the bytes of {@code Hunter.java}, a folder of sources or {@code lib.jar:com.acme.Hunter}: a policy, a rule or a
 * measure. Making one compiles, and runs nothing.
 */
public final class UserClass {
    private final String name;
    private final Class<?> kind;

    /** By binary name. */
    private final Map<String, byte[]> classes;

    private final Supplier<ClassLoader> loaders;
    private final String main;

    /** For a policy, a provider will do. */
    UserClass(String name, byte[] code, Class<?> kind) {
        this.name = name;
        this.kind = kind;
        Optional<String> classInJar = NamedFiles.classInJar(name);

        if (classInJar.isEmpty()) {
            classes = SourceCompiler.compile(name, sourcesIn(name, code));
            Map<String, byte[]> loadable = new HashMap<>(classes);
            loadable.putAll(ExitCalls.rewrite(classes));
            loaders = () -> new MemoryLoader(
                    loadable,
                    classes.keySet().stream()
                            .filter(type -> !MemoryLoader.isReserved(type))
                            .toList());
            main = chooseMain(loaders.get());
            return;
        }
        try {
            URL jar = JarCopies.copyOf(code);
            classes = JarLoader.classesIn(jar);
            Map<String, byte[]> rewritten = ExitCalls.rewrite(classes);
            loaders = () -> new JarLoader(jar, rewritten);
            main = classInJar.get();
        } catch (IOException e) {
            throw problem("the jar cannot be opened: " + InputFiles.reason(e), e);
        }
        if (main.isBlank()) {
            List<String> policies = ClassFiles.policiesAmong(classes.values());
            throw new InvalidInputException(name + ": name the class too, as in lib.jar:com.acme.Hunter"
                    + (kind == Policy.class
                            ? "; its public policies are " + (policies.isEmpty() ? "none" : String.join(", ", policies))
                            : ""));
        }
    }

    /** Loads the class of a rule or a measure once. The supplier makes a new object of it. */
    public static Supplier<Object> load(String name, byte[] code, Class<?> kind) {
        UserClass loaded = new UserClass(name, code, kind);
        Constructor<?> constructor = loaded.constructorIn(loaded.newLoader());
        // A class that cannot be set up fails here, with its true cause, and not once in every run.
        loaded.instantiate(constructor);
        return () -> loaded.instantiate(constructor);
    }

    private static Map<String, String> sourcesIn(String name, byte[] code) {
        if (!SourceFolder.isNamedBy(name)) {
            return Map.of(name, InputFiles.decode(code, name));
        }
        Map<String, String> sources = new TreeMap<>();
        SourceFolder.unpack(code, name).forEach((path, text) -> sources.put(name + path, text));
        return sources;
    }

    Map<String, byte[]> classes() {
        return classes;
    }

    String main() {
        return main;
    }

    ClassLoader newLoader() {
        return loaders.get();
    }

    Constructor<?> constructorIn(ClassLoader loader) {
        Class<?> type = loadClass(loader, main);
        if (!isUsable(type)) {
            throw new InvalidInputException(name + ": this is not a concrete class that implements " + kind.getName());
        }
        try {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor;
        } catch (NoSuchMethodException e) {
            throw problem("the class needs a constructor with no arguments", e);
        } catch (LinkageError e) {
            throw setUpProblem(e);
        }
    }

    Object instantiate(Constructor<?> constructor) {
        try {
            return constructor.newInstance();
        } catch (ReflectiveOperationException | LinkageError e) {
            throw setUpProblem(e);
        }
    }

    private Class<?> loadClass(ClassLoader loader, String type) {
        try {
            return loader.loadClass(type);
        } catch (ClassNotFoundException e) {
            throw problem("the jar has no such class", e);
        } catch (LinkageError e) {
            throw setUpProblem(e);
        }
    }

    /** A public class comes before the others, and in a folder, one of the folder's name comes first of all. */
    private String chooseMain(ClassLoader loader) {
        List<Class<?>> candidates = classes.keySet().stream()
                .filter(type -> !type.startsWith("java."))
                .<Class<?>>map(type -> loadClass(loader, type))
                .filter(type -> type.getEnclosingClass() == null && isUsable(type))
                .toList();
        boolean isFolder = SourceFolder.isNamedBy(name);
        String folder = name.replaceFirst("[/\\\\]+$", "").replaceFirst("(?s).*[/\\\\]", "");
        return Stream.<Predicate<Class<?>>>of(
                        type -> isFolder && type.getSimpleName().equalsIgnoreCase(folder),
                        type -> Modifier.isPublic(type.getModifiers()),
                        type -> true)
                .map(test -> candidates.stream().filter(test).toList())
                .filter(chosen -> !chosen.isEmpty())
                .findFirst()
                .filter(chosen -> chosen.size() == 1)
                .map(chosen -> chosen.get(0).getName())
                .orElseThrow(() -> new InvalidInputException(name + ": the " + (isFolder ? "folder" : "file")
                        + " needs one public class that implements " + kind.getName()
                        + (isFolder && candidates.size() > 1
                                ? ", or one of the folder's name; it has "
                                        + candidates.stream()
                                                .map(Class::getSimpleName)
                                                .collect(Collectors.joining(", "))
                                : "")));
    }

    private boolean isUsable(Class<?> type) {
        return !Modifier.isAbstract(type.getModifiers())
                && (kind.isAssignableFrom(type)
                        || (kind == Policy.class && PolicyProvider.class.isAssignableFrom(type)));
    }

    private InvalidInputException setUpProblem(Throwable error) {
        Causes.rethrowShortage(error);
        return problem("the class cannot be set up: " + Objects.requireNonNullElse(error.getCause(), error), error);
    }

    InvalidInputException problem(String what, Throwable cause) {
        return new InvalidInputException(name + ": " + what, cause);
    }
}
