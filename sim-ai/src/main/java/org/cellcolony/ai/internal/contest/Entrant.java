package org.cellcolony.ai.internal.contest;

import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
 */
public record Entrant(
        String label, PolicySpec spec, @Nullable Policy object, List<String> problems) {
    /** Takes an object of a program's. If a loader made it from code, each game gets a fresh copy of that. */
    public static Entrant of(String label, Policy policy) {
        PolicySpec spec = policy.spec().orElse(PolicySpec.of(label));
        return new Entrant(label, spec, spec.namesCode() && spec.data().length > 0 ? null : policy, List.of());
    }

    /**
     * Reads the file that a name stands for, if it stands for one.
     *
     * @throws InvalidInputException if the name stands for nothing, which is the mistake of who typed it
     */
    public static Entrant named(String label, String name, Path folder) {
        PolicyLoader loader = PolicyLoader.allowingCode().withFolder(folder);
        PolicySpec spec = PolicySpec.of(loader.completeName(name));
        PolicyCatalog catalog = PolicyCatalog.load().in(folder);
        if (!catalog.needsBytes(spec.name())) {
            return of(label, loader.load(spec));
        }
        try {
            return new Entrant(label, catalog.withBytes(spec), null, List.of());
        } catch (InvalidInputException unreadable) {
            if (loader.file(spec.name()).filter(Files::exists).isEmpty()) {
                throw unreadable;
            }
            return new Entrant(label, spec, null, unreadable.problems());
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
            PolicyCode code = new PolicyCode(spec, limits);
            return output -> code.newPolicy(spec, new PolicyCode.Listeners(output, null));
        }
        Policy shared = object == null
                ? PolicyLoader.withoutCode().load(spec)
                : object.spec().isPresent() ? object : object.named(spec);
        return output -> shared;
    }
}
