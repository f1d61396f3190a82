package org.cellcolony.cli.internal.output;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Supplier;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar on the standard error, if that is a terminal. It is wiped when the run ends. */
public final class Progress implements AutoCloseable {
    private static final int WIDTH = 79;
    private static final int REDRAW_MILLIS = 200;

    private final long total;
    private final String unit;
    private final PrintWriter err;
    private final boolean isShown = isTerminal();
    private @Nullable ProgressBar bar;
    private long shown = -1;
    private boolean isClosed;

    public Progress(long total, String unit, PrintWriter err) {
        this.total = Math.max(1, total);
        this.unit = unit;
        this.err = err;
    }

    /** The time left is judged from the first call on, so work done earlier does not count as speed. */
    public void update(long done, Supplier<String> note) {
        if (!isShown || done <= shown) {
            return;
        }
        if (bar == null) {
            bar = new ProgressBarBuilder()
                    .setInitialMax(total)
                    .startsFrom(done, Duration.ZERO)
                    .setUnit(unit, 1)
                    .setStyle(ProgressBarStyle.UNICODE_BLOCK)
                    .setUpdateIntervalMillis(REDRAW_MILLIS)
                    .continuousUpdate()
                    .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                    .build();
        }
        shown = done;
        bar.stepTo(done).setExtraMessage(note.get());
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
            TerminalWriter.returnToLineStart(err);
            err.print(Phrases.padRight(line, WIDTH));
            err.flush();
        }
    }

    public synchronized void wipe() {
        if (isShown && !isClosed) {
            draw("");
            TerminalWriter.returnToLineStart(err);
            err.flush();
        }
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
