package org.cellcolony.internal.catalog;

import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.cellcolony.internal.document.Words;

/** The implementations of an interface that jars list for the {@link ServiceLoader}, by name in any case. */
public final class InstalledServices<S> {
    private final Map<String, S> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** Why some that a jar lists could not be made. */
    private final Set<String> leftOut = new LinkedHashSet<>();

    /**
     * Looks beside this library and in the caller's context class loader. The first to claim a name keeps it. Either
     * loader may also see another copy of the library, whose services are of no use to this one and are left out.
     */
    public InstalledServices(Class<S> type, Function<S, String> nameOf) {
        // The type may be that of a later module, which our own descriptor cannot name.
        InstalledServices.class.getModule().addUses(type);
        Stream.of(
                        InstalledServices.class.getClassLoader(),
                        Thread.currentThread().getContextClassLoader())
                .distinct()
                .forEach(loader -> addAll(ServiceLoader.load(type, loader).iterator(), nameOf));
    }

    /** A lookup goes on after a failure, unless the loader itself fails, which gives the same again. */
    private void addAll(Iterator<S> lookup, Function<S, String> nameOf) {
        Set<String> failures = new HashSet<>();
        while (true) {
            try {
                lookup.forEachRemaining(service -> byName.putIfAbsent(nameOf.apply(service), service));
                return;
            } catch (ServiceConfigurationError e) {
                String failure = e.getMessage() + (e.getCause() == null ? "" : ": " + e.getCause());
                leftOut.add(failure);
                if (!failures.add(failure)) {
                    return;
                }
            }
        }
    }

    /** Rules and measures go by the simple names of their classes. */
    public static <S> InstalledServices<S> byClassName(Class<S> type) {
        return new InstalledServices<>(type, service -> service.getClass().getSimpleName());
    }

    public Map<String, S> byName() {
        return Collections.unmodifiableMap(byName);
    }

    /** The end of a message about an unknown name. Empty unless some were left out. */
    public String leftOutNote() {
        return leftOut.isEmpty()
                ? ""
                : " (" + Words.count(leftOut.size(), "provider is", "providers are")
                        + " broken, or made for another copy of this library, as in "
                        + leftOut.iterator().next() + ")";
    }
}
