package org.cellcolony.cli.internal.scenario;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command whose whole result is some text. */
abstract class PrintingCommand implements Runnable {
    @Spec
    @Nullable
    CommandSpec spec;

    abstract String text();

    @Override
    public final void run() {
        requireNonNull(spec).commandLine().getOut().print(text());
    }
}
