package org.cellcolony.internal.catalog;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.cellcolony.error.InvalidInputException;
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
    public static final PolicyCatalog EMPTY = new PolicyCatalog(Map.of(), "", Map.of(), NamedFiles.HERE);

    private final Map<String, PolicyProvider> providers;

    /** Says why some providers that a jar lists could not be made, if any could not. */
    private final String leftOutNote;

    /** The objects that a program has given names to. Each has a provider too. */
    private final Map<String, Policy> handedIn;

    private final NamedFiles files;

    private PolicyCatalog(
            Map<String, PolicyProvider> providers, String leftOutNote, Map<String, Policy> handedIn, NamedFiles files) {
        this.providers = providers;
        this.leftOutNote = leftOutNote;
        this.handedIn = handedIn;
        this.files = files;
    }

    /** Those that are {@linkplain InstalledServices installed}. */
    public static PolicyCatalog load() {
        InstalledServices<PolicyProvider> installed =
                new InstalledServices<>(PolicyProvider.class, PolicyProvider::name);
        return new PolicyCatalog(installed.byName(), installed.leftOutNote(), Map.of(), NamedFiles.HERE);
    }

    /** A copy in which the path of a policy's file starts at this folder. */
    public PolicyCatalog in(Path folder) {
        return with(new NamedFiles(folder, files.held(), files.loader()));
    }

    public PolicyCatalog with(NamedFiles newFiles) {
        return new PolicyCatalog(providers, leftOutNote, handedIn, newFiles);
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
        return new PolicyCatalog(allProviders, leftOutNote, allHandedIn, files);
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

    /** A name as a scenario needs it: that of a folder gets its closing slash. */
    public String completeName(String name) {
        return !knows(name) && !PolicySpec.of(name).namesCode() && isFolder(name) ? name + "/" : name;
    }

    private boolean isFolder(String name) {
        return !name.isBlank() && NamedFiles.mayBeFile(files.folder(), name).isDirectory();
    }

    /** Whether the name is that of code or weights, whose spec is whole only with their bytes. */
    public boolean needsBytes(String name) {
        return PolicySpec.of(name).namesCode() || namesData(name);
    }

    /** The spec with the bytes that its name stands for, if it needs any and has none yet. */
    public PolicySpec withBytes(PolicySpec spec) {
        return needsBytes(spec.name()) && spec.data().length == 0 ? spec.withData(files.bytesOf(spec.name())) : spec;
    }

    /**
     * Reads a colony's {@code policy} and {@code parameters}, and checks them if the policy is one of ours. It passes over
     * those that {@linkplain #namesField name a field}.
     */
    public PolicySpec read(Section colony) {
        String name = colony.text("policy", "classic").strip();
        PolicyProvider provider = provider(name).orElse(null);
        if (provider != null) {
            String known = namesData(name) ? name : provider.name();
            return specOf(known, colony.section("parameters", section -> readNumbers(section, provider.parameters())));
        }
        if (colony.has("policy") && !providers.isEmpty() && !PolicySpec.of(name).namesCode()) {
            colony.reject("policy", unknown(name));
        }
        return specOf(name, colony.section("parameters", section -> readNumbers(section, anyParameters(section))));
    }

    private static Map<String, Double> readNumbers(Section section, List<Parameter> parameters) {
        return readParameters(
                section,
                parameters.stream()
                        .filter(parameter -> section.get(parameter.name())
                                .filter(value -> namesField(parameter.name(), value.node()))
                                .isEmpty())
                        .toList());
    }

    /** Whether a parameter stands for a field, as its own name says, and is given a name in place of a number. */
    public static boolean namesField(String parameter, Node value) {
        return (parameter.equals("field") || parameter.endsWith("Field"))
                && value instanceof Node.Scalar word
                && word.text().matches("\\p{L}.*");
    }

    /** Whether any of the policies takes a parameter of this name. */
    public boolean knowsParameter(String name) {
        return providers.values().stream()
                .flatMap(provider -> provider.parameters().stream())
                .anyMatch(parameter -> parameter.name().equals(name));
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
        Map<String, Double> values = new TreeMap<>();
        for (Parameter parameter : parameters) {
            if (section.has(parameter.name())) {
                Range range = Range.of(parameter.min(), parameter.max());
                values.put(parameter.name(), section.number(parameter.name(), range, parameter.defaultValue()));
            }
        }
        return values;
    }

    public Optional<PolicyProvider> provider(String name) {
        String lowerCase = name.toLowerCase(Locale.ROOT);
        return Optional.ofNullable(providers.get(name))
                .or(() -> providers.values().stream()
                        .filter(provider -> !BotCommand.isNamedBy(name))
                        .filter(provider -> provider.fileEndings().stream().anyMatch(lowerCase::endsWith))
                        .findFirst());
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
        PolicySpec whole = withBytes(spec);
        return provider.isPresent()
                ? create(provider.get(), whole)
                : fromCode(files.instantiate(whole.name(), whole.data(), Policy.class), whole);
    }

    /** Takes an object of a user's class, which is a policy or a provider. */
    public static Policy fromCode(Object instance, PolicySpec spec) {
        if (instance instanceof PolicyProvider provider) {
            return create(provider, spec).madeBy(provider, spec);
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
        boolean isComplete = policy.spec().isPresent()
                && (policy.provider().isPresent() || provider.parameters().isEmpty());
        return isComplete ? policy : policy.madeBy(provider, policy.spec().orElse(spec));
    }

    private String unknown(String name) {
        if (PolicySpec.of(name).namesCode()) {
            return "the policy " + Words.quote(name)
                    + " is code, which the library never loads by itself; hand in a Policy, or allow it with --allow-code or Scenario.withCode";
        }
        if (isFolder(name)) {
            return "there is no policy " + Words.quote(name) + "; for the sources in that folder, write "
                    + Words.quote(name + "/");
        }
        if (name.matches(".* .*\\.\\w+.*")
                || NamedFiles.mayBeFile(files.folder(), name).isFile()) {
            return "there is no policy " + Words.quote(name)
                    + "; Java code is a .java file, a folder of them or lib.jar:com.acme.Hunter, and any other program is named as in 'exec:python3 bot.py'";
        }
        return "there is no policy " + Words.quote(name) + "; "
                + (providers.isEmpty()
                        ? "add sim-ai to the class path, or hand in a Policy"
                        : Words.suggest(name, providers.keySet()))
                + leftOutNote;
    }
}
