package org.cellcolony.ai.internal.contest;

import java.io.File;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.cellcolony.ai.PolicyLoader;
import org.cellcolony.ai.internal.CodeLimits;
import org.cellcolony.ai.internal.code.PolicyCode;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.catalog.BotCommand;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.jspecify.annotations.Nullable;

/**
 * Who plays: an entry of a tournament, or the policy of a neutral colony.
 *
 * @param spec with its bytes, if they could be read
 * @param object plays every game; null for code, and wherever the policy is made from its spec
 * @param problems why its file cannot be read, if so
 * @param ownLimits those of the loader that made it, which hold unless the tournament sets its own
 */
public record Entrant(
        String label, PolicySpec spec, @Nullable Policy object, List<String> problems, CodeLimits ownLimits) {
    /** Takes a spec with its bytes. */
    public static Entrant of(String label, PolicySpec whole) {
        return new Entrant(label, whole, null, List.of(), CodeLimits.DEFAULT);
    }

    /** Its problems name their files from the folder on, so that no result depends on where that lies. */
    static Entrant unreadable(String label, InvalidInputException cause, Path folder) {
        List<String> problems = cause.problems().stream()
                .map(problem -> folder.toString().isEmpty() ? problem : problem.replace(folder + File.separator, ""))
                .toList();
        return new Entrant(label, PolicySpec.of(label), null, problems, CodeLimits.DEFAULT);
    }

    /** Takes an object of a program's. If a loader made it from code, each game gets a fresh copy of that. */
    public static Entrant of(String label, Policy policy) {
        PolicySpec spec = policy.spec().orElse(PolicySpec.of(label));
        Optional<CodeLimits> ofCode = PolicyCode.limitsOf(policy);
        return new Entrant(
                label, spec, ofCode.isPresent() ? null : policy, List.of(), ofCode.orElse(CodeLimits.DEFAULT));
    }

    /**
     * Reads the file that a name stands for, if it stands for one.
     *
     * @throws InvalidInputException if the name stands for nothing, which is the mistake of who typed it
     */
    public static Entrant named(String label, String name, Path folder) {
        PolicyLoader loader = PolicyLoader.allowingCode().withFolder(folder);
        PolicyCatalog catalog = PolicyCatalog.load().in(folder);
        PolicySpec spec = PolicySpec.of(catalog.completeName(name));
        if (!catalog.needsBytes(spec.name())) {
            return of(label, loader.load(spec));
        }
        try {
            return of(label, catalog.withBytes(spec));
        } catch (InvalidInputException unreadable) {
            if (loader.file(spec.name()).filter(Files::exists).isEmpty()) {
                throw unreadable;
            }
            return unreadable(label, unreadable, folder);
        }
    }

    public boolean isCode() {
        return object == null && spec.namesCode();
    }

    public boolean isProcess() {
        return isCode() && BotCommand.isNamedBy(spec.name());
    }

    /** Whether another JVM can make it from its spec. */
    public boolean canTravel() {
        return object == null
                || (object.spec().isPresent() && PolicyCatalog.load().knows(spec.name()));
    }

    /** Compiles once. The function gives the policy for one game, and takes where its printing goes. */
    Function<@Nullable PrintStream, Policy> prepare(CodeLimits limits) {
        if (!problems.isEmpty()) {
            throw new InvalidInputException(problems);
        }
        if (isCode()) {
            PolicyCode code = new PolicyCode(spec, limits.or(ownLimits));
            return output -> code.newPolicy(spec, new PolicyCode.Listeners(output, null));
        }
        Policy shared = object == null
                ? PolicyLoader.withoutCode().load(spec)
                : object.spec().isPresent() ? object : object.named(spec);
        return output -> shared;
    }
}
