package org.cellcolony.sweep.internal.plan;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.cellcolony.Scenario;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.catalog.CodeKeys;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Words;

/** Finds and reads the files that a plan and its scenario name. Each path starts at the file that holds it. */
public final class JobFiles {
    private JobFiles() {}

    public static Map<String, byte[]> read(Plan plan, Path planFolder, Scenario scenario, Path scenarioFolder) {
        Map<String, byte[]> files = new TreeMap<>();
        PolicyCatalog catalog = PolicyCatalog.load();
        scenario.policies().values().forEach(policy -> addIfFile(policy.name(), catalog.in(scenarioFolder), files));
        scenario.files().forEach(name -> add(name, scenario.readFile(name), files));
        codeNamesIn(plan).forEach(policy -> addIfFile(policy, catalog.in(planFolder), files));
        plan.forEachValue((key, value) -> mapFile(key, value)
                .ifPresent(name -> add(name, InputFiles.readBytes(planFolder.resolve(InputFiles.path(name))), files)));
        return files;
    }

    /** The name of every policy, rule and measure that some run may use. */
    public static Set<String> codeNames(Plan plan, Scenario scenario) {
        Set<String> names = codeNamesIn(plan);
        names.addAll(codeNames(scenario));
        return names;
    }

    /** The same for a scenario alone. */
    public static Set<String> codeNames(Scenario scenario) {
        Set<String> names = new TreeSet<>();
        scenario.policies().values().forEach(policy -> names.add(policy.name()));
        names.addAll(
                CodeKeys.in(DocumentParser.parse(scenario.toJson(), "scenario")).values());
        return names;
    }

    /** Of those, the ones that may be the policy of a colony. */
    public static Set<String> policies(Plan plan, Scenario scenario) {
        Set<String> names = new TreeSet<>();
        plan.forEachValue((key, value) -> findNames(key, value, path -> path.endsWith(".policy"), names));
        scenario.policies().values().forEach(policy -> names.add(policy.name()));
        return names;
    }

    /** The map file that a value of a plan names, if it does. */
    public static Optional<String> mapFile(String key, Node value) {
        if (key.equals("map") && value instanceof Node.Mapping map) {
            return Optional.ofNullable(map.entries().get("file")).map(Axis::label);
        }
        return key.equals("map.file") ? Optional.of(Axis.label(value)) : Optional.empty();
    }

    private static Set<String> codeNamesIn(Plan plan) {
        Set<String> names = new TreeSet<>();
        plan.forEachValue((key, value) -> findNames(key, value, CodeKeys::namesCode, names));
        return names;
    }

    private static void findNames(String key, Node value, Predicate<String> isWanted, Set<String> names) {
        if (value instanceof Node.Mapping mapping) {
            mapping.entries().forEach((inner, entry) -> findNames(key + "." + inner, entry, isWanted, names));
        } else if (value instanceof Node.Sequence list) {
            list.items().forEach(item -> findNames(key, item, isWanted, names));
        } else if (isWanted.test(key)) {
            names.add(Axis.label(value).strip());
        }
    }

    private static void addIfFile(String name, PolicyCatalog catalog, Map<String, byte[]> files) {
        if (catalog.needsBytes(name)) {
            add(name, catalog.files().bytesOf(name), files);
        }
    }

    private static void add(String name, byte[] bytes, Map<String, byte[]> files) {
        byte[] earlier = files.put(name, bytes);
        if (earlier != null && !Arrays.equals(earlier, bytes)) {
            throw new InvalidInputException(
                    Words.quote(name) + " means one file to the plan and another to its scenario; rename one of them");
        }
    }
}
