package org.cellcolony.error;

import java.util.List;

/** A scenario, file or value cannot be used. The message lists every problem found, one a line. */
public final class InvalidInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final List<String> problems;

    /** Reports one problem. */
    public InvalidInputException(String problem) {
        this(List.of(problem));
    }

    /** Reports one problem and the exception behind it. */
    public InvalidInputException(String problem, Throwable cause) {
        super(problem, cause);
        this.problems = List.of(problem);
    }

    /** Reports several problems. */
    public InvalidInputException(List<String> problems) {
        super(String.join("\n", problems));
        this.problems = List.copyOf(problems);
    }

    /** Each problem, with its file, line and key where it has them. */
    public List<String> problems() {
        return problems;
    }
}
