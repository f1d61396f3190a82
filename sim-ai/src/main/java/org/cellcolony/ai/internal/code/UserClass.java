package org.cellcolony.ai.internal.code;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.catalog.NamedFiles;
import org.cellcolony.internal.document.Causes;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicyProvider;

/** Loads the class in the bytes of {@code Hunter.java} or {@code lib.jar:com.acme.Hunter}: a policy, a rule or a measure. */
public final class UserClass {
    private final String name;
    private final byte[] code;
    private final Class<?> kind;

    private UserClass(String name, byte[] code, Class<?> kind) {
        this.name = name;
        this.code = code;
        this.kind = kind;
    }

    /** Loads the class once. The supplier makes a new object of it. For a policy, a provider will do. */
    public static Supplier<Object> load(String name, byte[] code, Class<?> kind) {
        return new UserClass(name, code, kind).load();
    }

    private Supplier<Object> load() {
        Optional<String> classInJar = NamedFiles.classInJar(name);
        try {
            Class<?> type = classInJar.isPresent() ? loadFromJar(classInJar.get()) : compile();
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            // A class that cannot be set up fails here, with its true cause, and not once in every run.
            instantiate(constructor);
            return () -> instantiate(constructor);
        } catch (ClassNotFoundException e) {
            throw problem("the jar has no such class", e);
        } catch (NoSuchMethodException e) {
            throw problem("the class needs a constructor with no arguments", e);
        } catch (LinkageError e) {
            throw setUpProblem(e);
        }
    }

    private Object instantiate(Constructor<?> constructor) {
        try {
            return constructor.newInstance();
        } catch (ReflectiveOperationException e) {
            throw setUpProblem(e);
        }
    }

    private InvalidInputException setUpProblem(Throwable error) {
        Causes.rethrowShortage(error);
        return problem("the class cannot be set up: " + Objects.requireNonNullElse(error.getCause(), error), error);
    }

    private Class<?> compile() throws ClassNotFoundException {
        List<Class<?>> candidates = SourceCompiler.compile(name, InputFiles.decode(code, name)).stream()
                .filter(type -> type.getEnclosingClass() == null && isUsable(type))
                .toList();
        List<Class<?>> named = candidates.stream()
                .filter(type -> Modifier.isPublic(type.getModifiers()))
                .toList();
        List<Class<?>> chosen = named.isEmpty() ? candidates : named;
        if (chosen.size() != 1) {
            throw new InvalidInputException(
                    name + ": the file needs one public class that implements " + kind.getName());
        }
        return chosen.get(0);
    }

    private Class<?> loadFromJar(String className) throws ClassNotFoundException {
        if (className.isBlank()) {
            throw new InvalidInputException(name + ": name the class too, as in lib.jar:com.acme.Hunter");
        }
        try {
            Class<?> type = JarCopies.loaderOf(code).loadClass(className);
            if (!isUsable(type)) {
                throw new InvalidInputException(
                        name + ": this is not a concrete class that implements " + kind.getName());
            }
            return type;
        } catch (IOException e) {
            throw problem("the jar cannot be opened: " + InputFiles.reason(e), e);
        }
    }

    private boolean isUsable(Class<?> type) {
        return !Modifier.isAbstract(type.getModifiers())
                && (kind.isAssignableFrom(type)
                        || (kind == Policy.class && PolicyProvider.class.isAssignableFrom(type)));
    }

    private InvalidInputException problem(String what, Throwable cause) {
        return new InvalidInputException(name + ": " + what, cause);
    }
}
