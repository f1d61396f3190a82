package org.cellcolony.ai;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.cellcolony.ai.internal.code.UserClass;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.catalog.NamedFiles;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;

/**
 * Makes a policy from a name as the command takes it: that of an installed policy, the path of a trained {@code .json}
 * or {@code .onnx} file, the path of a {@code .java} file, or {@code lib.jar:com.acme.Hunter}. The last two are code,
 * which runs with all the rights of this program, so a loader says whether it may. Immutable.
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

    private PolicyLoader(PolicyCatalog installed, boolean allowsCode, Path folder) {
        this.installed = installed;
        this.allowsCode = allowsCode;
        this.folder = folder;
    }

    /** A loader that refuses source files and jars. It still reads a trained policy from any path. */
    public static PolicyLoader withoutCode() {
        return new PolicyLoader(PolicyCatalog.load(), false, Path.of(""));
    }

    /** A loader that compiles and runs source files and jars. Only for files that you trust. */
    public static PolicyLoader allowingCode() {
        return new PolicyLoader(PolicyCatalog.load(), true, Path.of(""));
    }

    /** A copy whose relative paths start at this folder, not at the working folder. */
    public PolicyLoader withFolder(Path folder) {
        return new PolicyLoader(installed, allowsCode, folder);
    }

    /** The policy of this name, with its default parameters. */
    public Policy load(String name) {
        return load(PolicySpec.of(name));
    }

    /** The policy of a spec. A file that it names is read only if the spec has no data yet. */
    public Policy load(PolicySpec spec) {
        return maker(spec).apply(spec);
    }

    /**
     * Reads and compiles once, for a policy that is needed many times. The function takes a spec of the same name, with
     * any parameters. It reads no file, and is safe for several threads. Of code, it makes a new object each time.
     */
    public Function<PolicySpec, Policy> maker(PolicySpec spec) {
        if (spec.namesCode() && !allowsCode) {
            throw new InvalidInputException("the policy " + Words.quote(spec.name())
                    + " is code; use PolicyLoader.allowingCode() if you trust it");
        }
        PolicySpec whole = withFile(spec);
        Function<PolicySpec, Policy> maker = spec.namesCode() ? codeMaker(whole) : installedMaker(whole);
        return wanted -> {
            if (!wanted.name().equalsIgnoreCase(spec.name())) {
                throw new InvalidInputException(
                        "this maker makes " + Words.quote(spec.name()) + ", not " + Words.quote(wanted.name()));
            }
            return maker.apply(wanted);
        };
    }

    private static Function<PolicySpec, Policy> codeMaker(PolicySpec whole) {
        Supplier<Object> objects = UserClass.load(whole.name(), whole.data(), Policy.class);
        return wanted -> PolicyCatalog.fromCode(objects.get(), wanted.withData(whole.data()));
    }

    private Function<PolicySpec, Policy> installedMaker(PolicySpec whole) {
        Policy first = installed.create(whole);
        return wanted -> wanted.parameters().equals(whole.parameters())
                ? first
                : installed.create(wanted.withData(whole.data()));
    }

    /** The file of code or weights that a name stands for, whether or not it exists. Empty for any other name. */
    public Optional<Path> file(String name) {
        if (!PolicySpec.of(name).namesCode() && !installed.namesData(name)) {
            return Optional.empty();
        }
        return Optional.of(folder.resolve(InputFiles.path(NamedFiles.pathOf(name))));
    }

    /** The spec with the bytes of its file, if it names one and has none yet. */
    private PolicySpec withFile(PolicySpec spec) {
        return spec.data().length > 0
                ? spec
                : file(spec.name())
                        .map(InputFiles::readNonEmpty)
                        .map(spec::withData)
                        .orElse(spec);
    }
}
