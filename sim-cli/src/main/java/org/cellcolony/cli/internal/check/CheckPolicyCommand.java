package org.cellcolony.cli.internal.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.cellcolony.ai.check.PolicyCheck;
import org.cellcolony.ai.check.PolicyReport;
import org.cellcolony.ai.internal.contest.EntryFolder;
import org.cellcolony.cli.internal.options.CodeOption;
import org.cellcolony.cli.internal.options.LimitOptions;
import org.cellcolony.cli.internal.output.Failures;
import org.cellcolony.error.InvalidInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "check-policy",
        description =
                "Play a policy on several scenes, and report exceptions, state in fields, results that depend on threads"
                        + " or on a restore, and its cost.",
        footer = {
            "",
            "Examples:",
            "  colony check-policy MyBot.java --guard",
            "  colony check-policy 'exec:python3 bot.py' --also-on arena.yaml"
        })
public final class CheckPolicyCommand implements Callable<Integer> {
    @Parameters(paramLabel = "POLICY", description = "As for --policy of 'colony run'.")
    String name = "";

    @Option(
            names = "--also-on",
            paramLabel = "SCENARIO",
            description = "Play this scenario too, as its first colony. May be repeated.")
    List<String> more = new ArrayList<>();

    @Option(names = "--only-on", paramLabel = "SCENARIO", description = "The same, in place of the built-in scenes.")
    List<String> only = new ArrayList<>();

    @Mixin
    LimitOptions limits = new LimitOptions();

    @Mixin
    CodeOption code = new CodeOption();

    @Spec
    @Nullable
    CommandSpec spec;

    @Override
    public Integer call() {
        PolicyCheck check = PolicyCheck.allowingCode(name);
        check = limits.guard().map(check::withGuard).orElse(check);
        check = limits.timeLimit().map(check::withTimeLimit).orElse(check);
        check = only.isEmpty() ? check : check.withoutScenes();
        for (String scenario : Stream.concat(only.stream(), more.stream()).toList()) {
            check = check.alsoOn(scenario, code.load(scenario, limits.loader()));
        }
        PolicyReport report = runQuietly(check);
        requireNonNull(spec).commandLine().getOut().print(report);
        return report.hasPassed() ? 0 : Failures.FAILED_RUN;
    }

    /** One line of printing in a policy would come half a million times. */
    private PolicyReport runQuietly(PolicyCheck check) {
        PrintStream out = System.out;
        PrintStream err = System.err;
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
        System.setOut(nowhere);
        System.setErr(nowhere);
        try {
            return check.run();
        } catch (InvalidInputException e) {
            if (!EntryFolder.isNamedBy(name)) {
                throw e;
            }
            String hint =
                    "if " + name + " is a folder of entries, check each alone, or try all with: colony tournament duel "
                            + name + " --guard --games 2 --seconds 5";
            throw new InvalidInputException(
                    Stream.concat(e.problems().stream(), Stream.of(hint)).toList());
        } finally {
            System.setOut(out);
            System.setErr(err);
        }
    }
}
