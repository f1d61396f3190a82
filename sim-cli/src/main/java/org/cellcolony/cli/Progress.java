package org.cellcolony.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.cellcolony.World;
import org.jspecify.annotations.Nullable;

/** A progress bar on the standard error, if that is a terminal. It is wiped when the run ends. */
final class Progress implements AutoCloseable {
    private static final int WIDTH = 79;
    private static final int REDRAW_MILLIS = 200;

    private final World world;
    private final PrintWriter err;
    private final @Nullable ProgressBar bar;
    private long shownSecond = -1;
    private boolean isClosed;

    Progress(World world, PrintWriter err) {
        this.world = world;
        this.err = err;
        bar = !isTerminal()
                ? null
                : new ProgressBarBuilder()
                        .setInitialMax(
                                Math.max(1, (long) Math.ceil(world.scenario().stopSeconds())))
                        .startsFrom((long) world.seconds(), Duration.ZERO)
                        .setUnit(" s", 1)
                        .setStyle(ProgressBarStyle.UNICODE_BLOCK)
                        .setUpdateIntervalMillis(REDRAW_MILLIS)
                        .continuousUpdate()
                        .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                        .build();
    }

    void update() {
        if (bar != null && (long) world.seconds() > shownSecond) {
            shownSecond = (long) world.seconds();
            bar.stepTo(shownSecond).setExtraMessage(Phrases.count(world.population(), "cell", "cells"));
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            wipe();
        }
    }

    /** Called by the bar's own thread. */
    private synchronized void draw(String line) {
        if (!isClosed) {
            err.print("\r" + Phrases.padRight(line, WIDTH));
            err.flush();
        }
    }

    private synchronized void wipe() {
        draw("");
        err.print("\r");
        err.flush();
        isClosed = true;
    }

    /** Java can only tell whether input and output are both terminals, so the system is asked first where it says. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isTerminal() {
        try {
            return Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString().matches("/dev/(pts/|tty).*");
        } catch (IOException | UnsupportedOperationException notLinux) {
            return System.console() != null;
        }
    }
}
