package org.cellcolony.ai;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.cellcolony.ai.internal.CodeLimits;
import org.cellcolony.ai.internal.code.PolicyCode;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.catalog.BotCommand;
import org.cellcolony.internal.catalog.NamedFiles;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;

/**
 * Makes a policy from a name as the command takes it: that of an installed policy, the path of a trained {@code .json}
 * or {@code .onnx} file, or code. That is the path of a {@code .java} file or of a folder of them, {@code
 * lib.jar:com.acme.Hunter}, or {@code exec:COMMAND}. Code runs with all the rights of this program, so a loader says
 * whether it may. Immutable.
 *
 * <pre>{@code
 * Policy hunter = PolicyLoader.allowingCode().load("policies/Hunter.java");
 * }</pre>
 *
 * <p>A file's bytes go into the policy's spec, so a snapshot needs no other file, and {@link #load(PolicySpec)} makes the
 * policy again from {@link org.cellcolony.Snapshot#policies}. Whatever cannot be loaded gets an {@link
 * InvalidInputException}.
 *
 * @since 0.2.0
 */
public final class PolicyLoader {
    private final PolicyCatalog installed;
    private final boolean allowsCode;
    private final Path folder;
    final CodeLimits limits;

    private PolicyLoader(PolicyCatalog installed, boolean allowsCode, Path folder, CodeLimits limits) {
        this.limits = limits;
        this.installed = installed;
        this.allowsCode = allowsCode;
        this.folder = folder;
    }

    /** A loader that refuses code. It still reads a trained policy from any path. */
    public static PolicyLoader withoutCode() {
        return new PolicyLoader(PolicyCatalog.load(), false, Path.of(""), CodeLimits.DEFAULT);
    }

    /** A loader that compiles and runs code. Only for files that you trust. */
    public static PolicyLoader allowingCode() {
        return new PolicyLoader(PolicyCatalog.load(), true, Path.of(""), CodeLimits.DEFAULT);
    }

    /** A copy whose relative paths start at this folder, not at the working folder. */
    public PolicyLoader withFolder(Path folder) {
        return new PolicyLoader(installed, allowsCode, folder, limits);
    }

    /** A copy that puts Java code under this guard. A policy that overruns then fails its world's tick. */
    public PolicyLoader withGuard(Guard guard) {
        return new PolicyLoader(installed, allowsCode, folder, limits.withBudget(guard.budget()));
    }

    /** A copy that gives a process this long for each answer, on the wall clock. The default is 2 seconds. */
    public PolicyLoader withTimeLimit(Duration limit) {
        return new PolicyLoader(installed, allowsCode, folder, limits.withTimeLimit(limit));
    }

    /** The policy of this name, with its default parameters. */
    public Policy load(String name) {
        return load(PolicySpec.of(installed.in(folder).completeName(name)));
    }

    /** The policy of a spec. A file that it names is read only if the spec has no data yet. */
    public Policy load(PolicySpec spec) {
        return maker(spec).apply(spec);
    }

    /**
     * Reads and compiles once, for a policy that is needed many times. The function takes a spec of the same name, with
     * any parameters. It reads no file, and is safe for several threads. Of code, it makes a fresh copy each time,
     * static fields included.
     */
    public Function<PolicySpec, Policy> maker(PolicySpec spec) {
        if (spec.namesCode() && !allowsCode) {
            throw new InvalidInputException("the policy " + Words.quote(spec.name())
                    + " is code; use PolicyLoader.allowingCode() if you trust it");
        }
        PolicySpec whole = installed.in(folder).withBytes(spec);
        Function<PolicySpec, Policy> maker = spec.namesCode() ? codeMaker(whole) : installedMaker(whole);
        return wanted -> {
            if (!wanted.name().equalsIgnoreCase(spec.name())) {
                throw new InvalidInputException(
                        "this maker makes " + Words.quote(spec.name()) + ", not " + Words.quote(wanted.name()));
            }
            return maker.apply(wanted);
        };
    }

    private Function<PolicySpec, Policy> codeMaker(PolicySpec whole) {
        PolicyCode code = new PolicyCode(whole, limits);
        return wanted -> code.newPolicy(wanted, PolicyCode.Listeners.NONE);
    }

    private Function<PolicySpec, Policy> installedMaker(PolicySpec whole) {
        Policy first = installed.create(whole);
        return wanted -> wanted.parameters().equals(whole.parameters())
                ? first
                : installed.create(wanted.withData(whole.data()));
    }

    /** The file or folder that a name stands for, whether or not it exists. Empty for an installed policy or a process. */
    public Optional<Path> file(String name) {
        if (!installed.needsBytes(name) || BotCommand.isNamedBy(name)) {
            return Optional.empty();
        }
        return Optional.of(folder.resolve(InputFiles.path(NamedFiles.pathOf(name))));
    }
}
