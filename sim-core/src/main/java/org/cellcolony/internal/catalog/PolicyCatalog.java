package org.cellcolony.internal.catalog;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Value;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.BatchPolicy;
import org.cellcolony.policy.Parameter;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicyProvider;
import org.cellcolony.policy.PolicySpec;

/** The policies that can be asked for by name. */
public final class PolicyCatalog {
    /** Knows no policy, and so judges no name. */
    public static final PolicyCatalog EMPTY = new PolicyCatalog(Map.of(), "", Map.of(), NamedFiles.HERE, List.of());

    private final Map<String, PolicyProvider> providers;

    /** Says why some providers that a jar lists could not be made, if any could not. */
    private final String leftOutNote;

    /** The objects that a program has given names to. Each has a provider too. */
    private final Map<String, Policy> handedIn;

    private final NamedFiles files;

    /** Those of the scenario that is being read. */
    private final List<String> fields;

    private PolicyCatalog(
            Map<String, PolicyProvider> providers,
            String leftOutNote,
            Map<String, Policy> handedIn,
            NamedFiles files,
            List<String> fields) {
        this.fields = fields;
        this.providers = providers;
        this.leftOutNote = leftOutNote;
        this.handedIn = handedIn;
        this.files = files;
    }

    /** Those that are {@linkplain InstalledServices installed}. */
    public static PolicyCatalog load() {
        InstalledServices<PolicyProvider> installed =
                new InstalledServices<>(PolicyProvider.class, PolicyProvider::name);
        return new PolicyCatalog(installed.byName(), installed.leftOutNote(), Map.of(), NamedFiles.HERE, List.of());
    }

    /** A copy in which the path of a policy's file starts at this folder. */
    public PolicyCatalog in(Path folder) {
        return with(new NamedFiles(folder, files.held(), files.loader()));
    }

    public PolicyCatalog with(NamedFiles newFiles) {
        return new PolicyCatalog(providers, leftOutNote, handedIn, newFiles, fields);
    }

    /** A copy that {@linkplain #read reads} these names as values of a parameter that stands for a field. */
    public PolicyCatalog withFields(List<String> names) {
        return new PolicyCatalog(providers, leftOutNote, handedIn, files, names);
    }

    /** A copy in which a name stands for this object. */
    public PolicyCatalog with(String name, Policy policy) {
        if (knows(name)
                && !handedIn.containsKey(name)
                && policy.spec().filter(PolicySpec.of(name)::equals).isPresent()) {
            return this;
        }
        if (name.isBlank() || PolicySpec.of(name).namesCode() || (knows(name) && !handedIn.containsKey(name))) {
            throw new InvalidInputException("the name " + Words.quote(name)
                    + " is blank, or stands for another policy or a file; choose another");
        }
        Map<String, PolicyProvider> allProviders = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        allProviders.putAll(providers);
        allProviders.put(name, new ObjectProvider(name, policy));
        Map<String, Policy> allHandedIn = new TreeMap<>(handedIn);
        allHandedIn.put(name, policy);
        return new PolicyCatalog(allProviders, leftOutNote, allHandedIn, files, fields);
    }

    private record ObjectProvider(String name, Policy policy) implements PolicyProvider {
        @Override
        public Policy create(PolicySpec spec) {
            return policy.named(spec);
        }
    }

    public Map<String, Policy> handedIn() {
        return handedIn;
    }

    public NamedFiles files() {
        return files;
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
            return specOf(
                    known,
                    colony.section(
                            "parameters", section -> readParameters(section, provider.parameters(), this::readValue)));
        }
        if (colony.has("policy") && !providers.isEmpty() && !PolicySpec.of(name).namesCode()) {
            colony.reject("policy", unknown(name));
        }
        return specOf(
                name,
                colony.section(
                        "parameters", section -> readParameters(section, anyParameters(section), this::readValue)));
    }

    /** Parameters are numbers, so a field goes by its place in the list. Its name is easier to write. */
    private double readValue(Parameter parameter, Value value) {
        boolean isField = parameter.name().equals("field") || parameter.name().endsWith("Field");
        if (!isField
                || !(value.node() instanceof Node.Scalar name)
                || !name.text().matches("\\p{L}.*")) {
            return readNumber(parameter, value);
        }
        if (!fields.contains(name.text())) {
            value.reject(Words.unknown("field", name.text(), fields)
                    + (fields.isEmpty()
                            ? "; declare it under 'fields', or outside a scenario give its place there, from 0"
                            : ""));
            return parameter.defaultValue();
        }
        return fields.indexOf(name.text());
    }

    private static double readNumber(Parameter parameter, Value value) {
        return value.number(Range.of(parameter.min(), parameter.max()), parameter.defaultValue());
    }

    private static PolicySpec specOf(String name, Map<String, Double> parameters) {
        PolicySpec spec = PolicySpec.of(name);
        for (Map.Entry<String, Double> parameter : parameters.entrySet()) {
            spec = spec.with(parameter.getKey(), parameter.getValue());
        }
        return spec;
    }

    /** For code that has not said yet which it takes. */
    public static Map<String, Double> readAnyParameters(Section section) {
        return readParameters(section, anyParameters(section));
    }

    private static List<Parameter> anyParameters(Section section) {
        return section.keys().stream()
                .map(key -> Parameter.of(key, 0, -1e300, 1e300))
                .toList();
    }

    /** The values that are set, by name. */
    public static Map<String, Double> readParameters(Section section, List<Parameter> parameters) {
        return readParameters(section, parameters, PolicyCatalog::readNumber);
    }

    private static Map<String, Double> readParameters(
            Section section, List<Parameter> parameters, BiFunction<Parameter, Value, Double> reader) {
        Map<String, Double> values = new TreeMap<>();
        for (Parameter parameter : parameters) {
            section.get(parameter.name())
                    .ifPresent(value -> values.put(parameter.name(), reader.apply(parameter, value)));
        }
        return values;
    }

    public Optional<PolicyProvider> provider(String name) {
        String lowerCase = name.toLowerCase(Locale.ROOT);
        return Optional.ofNullable(providers.get(name))
                .or(() -> providers.values().stream()
                        .filter(provider -> provider.fileEndings().stream().anyMatch(lowerCase::endsWith))
                        .findFirst());
    }

    /** What can make this policy again with other parameters. */
    public Optional<PolicyProvider> providerOf(Policy policy) {
        return policy instanceof ProvidedPolicy provided
                ? Optional.of(provided.provider())
                : policy.spec().flatMap(spec -> provider(spec.name()));
    }

    public boolean knows(String name) {
        return provider(name).isPresent();
    }

    /** Whether {@link #create} would get as far as trying. */
    public boolean canCreate(PolicySpec spec) {
        return knows(spec.name()) || (spec.namesCode() && files.runsCode());
    }

    /** Makes a policy, after checking its name and parameters. */
    public Policy create(PolicySpec spec) {
        if (!canCreate(spec)) {
            throw new InvalidInputException(unknown(spec.name()));
        }
        Optional<PolicyProvider> provider = provider(spec.name());
        boolean isUnread = !providers.containsKey(spec.name()) && spec.data().length == 0;
        PolicySpec whole = isUnread ? spec.withData(files.bytesOf(spec.name())) : spec;
        return provider.isPresent()
                ? create(provider.get(), whole)
                : fromCode(files.instantiate(whole.name(), whole.data(), Policy.class), whole);
    }

    /** Takes an object of a user's class, which is a policy or a provider. */
    public static Policy fromCode(Object instance, PolicySpec spec) {
        if (instance instanceof PolicyProvider provider) {
            Policy policy = create(provider, spec);
            return policy instanceof BatchPolicy ? policy.named(spec) : new ProvidedPolicy(policy, provider, spec);
        }
        if (!spec.parameters().isEmpty()) {
            throw new InvalidInputException(
                    spec.name() + ": a plain Policy takes no parameters; implement PolicyProvider to declare some");
        }
        return ((Policy) instance).named(spec);
    }

    /** Makes a policy that carries its spec, after checking its parameters. */
    public static Policy create(PolicyProvider provider, PolicySpec spec) {
        Problems.readOrThrow(
                Node.of(spec.parameters()), "parameters", section -> readParameters(section, provider.parameters()));
        Policy policy = provider.create(spec);
        return policy.spec().isPresent() ? policy : policy.named(spec);
    }

    private String unknown(String name) {
        if (PolicySpec.of(name).namesCode()) {
            return "the policy " + Words.quote(name)
                    + " is code, which the library never loads by itself; hand in a Policy, or allow it with --allow-code or Scenario.withCode";
        }
        return "there is no policy " + Words.quote(name) + "; "
                + (providers.isEmpty()
                        ? "add sim-ai to the class path, or hand in a Policy"
                        : Words.suggest(name, providers.keySet()))
                + leftOutNote;
    }
}
