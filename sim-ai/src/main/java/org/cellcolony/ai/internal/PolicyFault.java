package org.cellcolony.ai.internal;

import java.util.List;
import java.util.Objects;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.error.SimulationException;
import org.cellcolony.internal.document.Causes;
import org.cellcolony.internal.document.Words;
import org.jspecify.annotations.Nullable;

/** What a guarded policy or a process did wrong, in words that follow its name. */
public final class PolicyFault extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_REASON = 400;

    private final String reason;

    public PolicyFault(String reason) {
        this(reason, reason, null);
    }

    /** Takes the reason for a table, which is the same in every run, and a fuller one for a person who debugs. */
    public PolicyFault(String reason, String inFull, @Nullable Throwable cause) {
        super("it " + inFull, cause, false, false);
        this.reason = Words.cut(reason.strip().replaceAll("\\s*\\R\\s*", "; ").replaceAll("\\s+", " "), LONGEST_REASON);
    }

    /** For code that cannot be loaded. The fault is the cause, and names the first of the problems. */
    public static InvalidInputException refusal(String what, List<String> problems) {
        String more = problems.size() > 1 ? " (and " + (problems.size() - 1) + " more)" : "";
        InvalidInputException refusal = new InvalidInputException(problems);
        refusal.initCause(new PolicyFault(what + ": " + problems.get(0) + more));
        return refusal;
    }

    /** Why a policy could not be loaded, in words that follow its name. */
    public static String reasonOf(InvalidInputException refusal) {
        return refusal.getCause() instanceof PolicyFault fault
                ? fault.reason
                : new PolicyFault("cannot be loaded: " + refusal.problems().get(0)).reason;
    }

    /** Why a policy failed in a tick, in words that follow its name. */
    public static String reasonOf(SimulationException failure) {
        Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
        PolicyFault fault =
                cause instanceof PolicyFault own ? own : new PolicyFault("threw " + Causes.repeatableText(cause));
        return fault.reason + " at tick " + failure.tick();
    }

    /** One line. */
    public String reason() {
        return reason;
    }

    /** Messages quote their causes, and this class's name would tell a user nothing. */
    @Override
    @SuppressWarnings("OverrideThrowableToString")
    public String toString() {
        return String.valueOf(getMessage());
    }
}
