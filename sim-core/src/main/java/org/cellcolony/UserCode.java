package org.cellcolony;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.catalog.InstalledServices;
import org.cellcolony.internal.catalog.NamedFiles;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.scenario.Additions;
import org.cellcolony.internal.scenario.CodeReference;
import org.cellcolony.internal.scenario.MeasurePlan;
import org.cellcolony.internal.scenario.RulePlan;

/** Finds the objects behind a scenario's rules and measures: handed in, installed, or in a file. Immutable. */
record UserCode(Map<String, Rule> rules, Map<String, Measure> measures) {
    static final UserCode NONE = new UserCode(Map.of(), Map.of());

    UserCode with(String name, Rule rule) {
        return new UserCode(plus(rules, name, rule), measures);
    }

    UserCode with(String name, Measure measure) {
        return measure instanceof DeclaredMeasure ? this : new UserCode(rules, plus(measures, name, measure));
    }

    private static <T> Map<String, T> plus(Map<String, T> objects, String name, T object) {
        Map<String, T> all = new TreeMap<>(objects);
        all.put(requireNonNull(name, "name"), requireNonNull(object, "the rule or measure"));
        return all;
    }

    /** The entry of {@code rules} for an object. */
    static Draft entryOfRule(String name) {
        Draft entry = new Draft();
        entry.set("name", name);
        entry.set("handedIn", true);
        return entry;
    }

    static Draft entryOfMeasure(String name, Measure measure) {
        Draft entry = new Draft();
        entry.set("name", name);
        if (measure instanceof DeclaredMeasure declared) {
            declared.write(entry);
        } else {
            entry.set("handedIn", true);
        }
        return entry;
    }

    /** Checks the names and parameters of all that can be found now. The rest is asked for when it is needed. */
    void check(Additions additions, NamedFiles files) {
        List<String> problems = new ArrayList<>();
        Stream.concat(
                        additions.rules().stream()
                                .filter(plan -> isAtHand(plan.code(), rules.containsKey(plan.name()), files))
                                .<Runnable>map(plan -> () ->
                                        plan.parametersFor(ruleOf(plan, files).parameters())),
                        additions.measures().stream()
                                .filter(plan ->
                                        plan instanceof MeasurePlan.InJava java && isAtHand(java.code(), false, files))
                                .<Runnable>map(plan -> () -> measureOf(plan, files)))
                .forEach(check -> {
                    try {
                        check.run();
                    } catch (InvalidInputException e) {
                        problems.addAll(e.problems());
                    }
                });
        if (!problems.isEmpty()) {
            throw new InvalidInputException(problems);
        }
    }

    private static boolean isAtHand(CodeReference code, boolean isHandedIn, NamedFiles files) {
        return code.isHandedIn() ? isHandedIn : !code.isFile() || files.runsCode();
    }

    Rule ruleOf(RulePlan plan, NamedFiles files) {
        return find(Rule.class, plan.name(), plan.code(), rules, files);
    }

    Measure measureOf(MeasurePlan plan, NamedFiles files) {
        return plan instanceof MeasurePlan.InJava java
                ? find(Measure.class, plan.name(), java.code(), measures, files)
                : new DeclaredMeasure(plan);
    }

    private static <T> T find(
            Class<T> type, String name, CodeReference code, Map<String, T> handedIn, NamedFiles files) {
        String kind = type.getSimpleName().toLowerCase(Locale.ROOT);
        if (code.isHandedIn()) {
            return Optional.ofNullable(handedIn.get(name))
                    .orElseThrow(() -> new InvalidInputException("the " + kind + " " + Words.quote(name)
                            + " was an object of a Java program, and has to be handed in again; use with"
                            + type.getSimpleName() + " on the scenario or the snapshot"));
        }
        if (!code.isFile()) {
            InstalledServices<T> installed = InstalledServices.byClassName(type);
            Map<String, T> known = installed.byName();
            return Optional.ofNullable(known.get(code.source()))
                    .orElseThrow(() -> code.problem("there is no " + kind + " " + Words.quote(code.source()) + "; "
                            + (known.isEmpty()
                                    ? "none is installed, so name a file, as in " + Words.quote(code.source() + ".java")
                                            + " or 'lib.jar:com.acme.Name'"
                                    : Words.suggest(code.source(), known.keySet()))
                            + installed.leftOutNote()));
        }
        if (!files.runsCode()) {
            throw code.problem(
                    "the " + kind + " " + Words.quote(code.source())
                            + " is code; if you trust it, add --allow-code, withCode(Code.trusted()) in Java, or allow_code=True in Python");
        }
        byte[] bytes = read(code, files);
        try {
            return type.cast(files.instantiate(code.source(), bytes, type));
        } catch (InvalidInputException e) {
            // The errors in a source file have lines of their own.
            throw NamedFiles.classInJar(code.source()).isPresent() ? code.problem(String.valueOf(e.getMessage())) : e;
        }
    }

    /** A file that cannot be read is reported at the first rule or measure that names it. */
    static byte[] read(String name, Additions additions, NamedFiles files) {
        return additions
                .code()
                .filter(code -> code.source().equals(name))
                .findFirst()
                .map(code -> read(code, files))
                .orElseGet(() -> files.bytesOf(name));
    }

    private static byte[] read(CodeReference code, NamedFiles files) {
        try {
            return files.bytesOf(code.source());
        } catch (InvalidInputException e) {
            throw code.problem(String.valueOf(e.getMessage()));
        }
    }
}
