package org.cellcolony.internal.catalog;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.Parameter;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicyProvider;
import org.cellcolony.policy.PolicySpec;

/** The policies that can be asked for by name. */
public final class PolicyCatalog {
    /** Knows no policy, and so judges no name. */
    public static final PolicyCatalog EMPTY = new PolicyCatalog(Map.of(), List.of(), Path.of(""));

    private final Map<String, PolicyProvider> providers;

    /** Why some providers that a jar lists could not be made. */
    private final List<String> leftOut;

    /** Where the path of a policy's file starts. */
    private final Path folder;

    private PolicyCatalog(Map<String, PolicyProvider> providers, List<String> leftOut, Path folder) {
        this.providers = providers;
        this.leftOut = leftOut;
        this.folder = folder;
    }

    /**
     * Looks beside this library and in the caller's context class loader. The first to claim a name keeps it. Either
     * loader may also see another copy of the library, whose providers are of no use to this one and are left out.
     */
    public static PolicyCatalog load() {
        Map<String, PolicyProvider> providers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        List<String> leftOut = new ArrayList<>();
        Stream.of(PolicyCatalog.class.getClassLoader(), Thread.currentThread().getContextClassLoader())
                .distinct()
                .forEach(loader -> leftOut.addAll(
                        addAll(ServiceLoader.load(PolicyProvider.class, loader).iterator(), providers)));
        return new PolicyCatalog(providers, leftOut.stream().distinct().toList(), Path.of(""));
    }

    /** Returns the failures. A lookup goes on after one, unless the loader itself fails, which gives the same again. */
    private static Set<String> addAll(Iterator<PolicyProvider> lookup, Map<String, PolicyProvider> providers) {
        Set<String> failures = new LinkedHashSet<>();
        while (true) {
            try {
                lookup.forEachRemaining(provider -> providers.putIfAbsent(provider.name(), provider));
                return failures;
            } catch (ServiceConfigurationError e) {
                if (!failures.add(e.getMessage() + (e.getCause() == null ? "" : ": " + e.getCause()))) {
                    return failures;
                }
            }
        }
    }

    public PolicyCatalog in(Path newFolder) {
        return new PolicyCatalog(providers, leftOut, newFolder);
    }

    /** Whether the name is that of a file that a provider reads, such as trained weights. */
    public boolean namesData(String name) {
        return !providers.containsKey(name) && knows(name);
    }

    /** Reads a colony's {@code policy} and {@code parameters}, and checks them if the policy is one of ours. */
    public PolicySpec read(Section colony) {
        String name = colony.text("policy", "classic").strip();
        PolicyProvider provider = provider(name).orElse(null);
        if (provider != null) {
            String known = namesData(name) ? name : provider.name();
            return colony.section("parameters", section -> readParameters(section, known, provider.parameters()));
        }
        if (colony.has("policy") && !providers.isEmpty() && !PolicySpec.of(name).namesCode()) {
            colony.reject("policy", unknown(name));
        }
        return colony.section(
                "parameters",
                section -> readParameters(
                        section,
                        name,
                        section.keys().stream()
                                .map(key -> Parameter.of(key, 0, -1e300, 1e300))
                                .toList()));
    }

    private static PolicySpec readParameters(Section section, String name, List<Parameter> parameters) {
        PolicySpec spec = PolicySpec.of(name);
        for (Parameter parameter : parameters) {
            if (section.has(parameter.name())) {
                Range range = Range.of(parameter.min(), parameter.max());
                spec = spec.with(parameter.name(), section.number(parameter.name(), range, parameter.defaultValue()));
            }
        }
        return spec;
    }

    public Optional<PolicyProvider> provider(String name) {
        String lowerCase = name.toLowerCase(Locale.ROOT);
        return Optional.ofNullable(providers.get(name))
                .or(() -> providers.values().stream()
                        .filter(provider -> provider.fileEndings().stream().anyMatch(lowerCase::endsWith))
                        .findFirst());
    }

    public boolean knows(String name) {
        return provider(name).isPresent();
    }

    /** Makes a policy, after checking its name and parameters. */
    public Policy create(PolicySpec spec) {
        PolicyProvider provider =
                provider(spec.name()).orElseThrow(() -> new InvalidInputException(unknown(spec.name())));
        boolean isUnread = namesData(spec.name()) && spec.data().length == 0;
        return create(
                provider,
                isUnread ? spec.withData(InputFiles.readBytes(folder.resolve(InputFiles.path(spec.name())))) : spec);
    }

    /** Makes a policy that carries its spec, after checking its parameters. */
    public static Policy create(PolicyProvider provider, PolicySpec spec) {
        Problems.readOrThrow(
                Node.of(spec.parameters()),
                "parameters",
                section -> readParameters(section, spec.name(), provider.parameters()));
        Policy policy = provider.create(spec);
        return policy.spec().isPresent() ? policy : policy.named(spec);
    }

    private String unknown(String name) {
        if (PolicySpec.of(name).namesCode()) {
            return "the policy " + Words.quote(name)
                    + " is code, which the library never loads by itself; hand in a Policy";
        }
        return "there is no policy " + Words.quote(name) + "; "
                + (providers.isEmpty()
                        ? "add sim-ai to the class path, or hand in a Policy"
                        : Words.suggest(name, providers.keySet()))
                + leftOutNote();
    }

    private String leftOutNote() {
        return leftOut.isEmpty()
                ? ""
                : " (" + Words.count(leftOut.size(), "provider is", "providers are")
                        + " broken, or made for another copy of this library, as in " + leftOut.get(0) + ")";
    }
}
