package org.cellcolony.ai.internal.code;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicyProvider;
import org.cellcolony.policy.PolicySpec;
import org.jspecify.annotations.Nullable;

/** Makes a policy from the bytes of {@code Hunter.java} or {@code lib.jar:com.acme.Hunter}. */
public final class PolicyCode {
    private static final Pattern JAR = Pattern.compile("(?is)(.+\\.jar)(?::(.*))?");

    private PolicyCode() {}

    /** The part of a policy's name that is a path. */
    public static String withoutClassName(String name) {
        Matcher jar = JAR.matcher(name);
        return jar.matches() ? jar.group(1) : name;
    }

    /** Loads the class once. The function makes a new policy of it, with the parameters of the spec that it gets. */
    public static Function<PolicySpec, Policy> load(PolicySpec code) {
        Matcher jar = JAR.matcher(code.name());
        try {
            Class<?> type = jar.matches() ? loadFromJar(code, jar.group(2)) : compile(code);
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            // A class that cannot be set up fails here, with its true cause, and not once in every run.
            instantiate(constructor, code);
            return spec -> asPolicy(instantiate(constructor, code), spec.withData(code.data()));
        } catch (ClassNotFoundException e) {
            throw problem(code, "the jar has no such class", e);
        } catch (NoSuchMethodException e) {
            throw problem(code, "the class needs a constructor with no arguments", e);
        } catch (LinkageError e) {
            throw setUpProblem(code, e);
        }
    }

    private static Object instantiate(Constructor<?> constructor, PolicySpec spec) {
        try {
            return constructor.newInstance();
        } catch (ReflectiveOperationException e) {
            throw setUpProblem(spec, e);
        }
    }

    private static InvalidInputException setUpProblem(PolicySpec spec, Throwable error) {
        return problem(
                spec, "the class cannot be set up: " + Objects.requireNonNullElse(error.getCause(), error), error);
    }

    private static Policy asPolicy(Object instance, PolicySpec spec) {
        if (instance instanceof PolicyProvider provider) {
            return PolicyCatalog.create(provider, spec).named(spec);
        }
        if (!spec.parameters().isEmpty()) {
            throw new InvalidInputException(
                    spec.name() + ": a plain Policy takes no parameters; implement PolicyProvider to declare some");
        }
        return ((Policy) instance).named(spec);
    }

    private static Class<?> compile(PolicySpec spec) throws ClassNotFoundException {
        List<Class<?>> candidates =
                SourceCompiler.compile(spec.name(), InputFiles.decode(spec.data(), spec.name())).stream()
                        .filter(type -> type.getEnclosingClass() == null && isUsable(type))
                        .toList();
        List<Class<?>> named = candidates.stream()
                .filter(type -> Modifier.isPublic(type.getModifiers()))
                .toList();
        List<Class<?>> chosen = named.isEmpty() ? candidates : named;
        if (chosen.size() != 1) {
            throw new InvalidInputException(
                    spec.name() + ": the file needs one public class that implements " + Policy.class.getName());
        }
        return chosen.get(0);
    }

    private static Class<?> loadFromJar(PolicySpec spec, @Nullable String className) throws ClassNotFoundException {
        if (className == null || className.isBlank()) {
            throw new InvalidInputException(spec.name() + ": name the class too, as in lib.jar:com.acme.Hunter");
        }
        try {
            Class<?> type = JarCopies.loaderOf(spec.data()).loadClass(className);
            if (!isUsable(type)) {
                throw new InvalidInputException(
                        spec.name() + ": this is not a concrete class that implements " + Policy.class.getName());
            }
            return type;
        } catch (IOException e) {
            throw problem(spec, "the jar cannot be opened: " + InputFiles.reason(e), e);
        }
    }

    private static boolean isUsable(Class<?> type) {
        return !Modifier.isAbstract(type.getModifiers())
                && (Policy.class.isAssignableFrom(type) || PolicyProvider.class.isAssignableFrom(type));
    }

    private static InvalidInputException problem(PolicySpec spec, String what, Throwable cause) {
        return new InvalidInputException(spec.name() + ": " + what, cause);
    }
}
