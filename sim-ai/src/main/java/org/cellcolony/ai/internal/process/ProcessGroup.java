package org.cellcolony.ai.internal.process;

import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.cellcolony.internal.catalog.BotCommand;

/**
 * A command and all that it starts. Outside Windows, a small shell waits on a pipe from this JVM, and kills the command once that
 * closes. So the command ends even if the JVM is killed.
 */
final class ProcessGroup {
    private static final boolean IS_WINDOWS = File.separatorChar == '\\';
    private static final String WATCH = "trap '' INT TERM HUP; read line; kill -9 -$0 || kill -9 $0";
    private static final int PATIENCE_SECONDS = 5;
    private static final long COLLECTING_NANOS = 200_000_000;

    /** It gives a command a group of its own, which one signal ends, and which Ctrl-C does not reach. macOS lacks it. */
    private static final List<String> SETSID = Stream.of("/usr/bin/setsid", "/bin/setsid")
            .filter(path -> new File(path).canExecute())
            .limit(1)
            .toList();

    final Process leader;
    private final Optional<Process> watcher;

    ProcessGroup(BotCommand command) throws IOException {
        leader = new ProcessBuilder(
                        IS_WINDOWS ? List.of("cmd", "/c", command.command()) : inShell(direct(command.command())))
                .directory(command.folder().toFile())
                .start();
        try {
            watcher = IS_WINDOWS
                    ? Optional.empty()
                    : Optional.of(new ProcessBuilder(inShell(WATCH, Long.toString(leader.pid())))
                            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                            .redirectError(ProcessBuilder.Redirect.DISCARD)
                            .start());
        } catch (IOException e) {
            killTree();
            throw e;
        }
    }

    /** A single program takes the shell's place. A shell in between would hold its pipes open, and report its end. */
    private static String direct(String command) {
        return command.matches("[^\\s=;&|(){}]+(\\h[^;&|()\\n]*)?") ? "exec " + command : command;
    }

    private static List<String> inShell(String... words) {
        return Stream.of(SETSID, List.of("/bin/sh", "-c"), List.of(words))
                .flatMap(List::stream)
                .toList();
    }

    /** Returns once they are gone. */
    void kill() {
        killTree();
        watcher.ifPresent(process -> {
            try {
                process.getOutputStream().close();
            } catch (IOException gone) {
                // Somebody else has ended the watcher.
            }
            awaitEnd(process, Duration.ofSeconds(PATIENCE_SECONDS));
        });
        awaitEnd(leader, Duration.ofSeconds(PATIENCE_SECONDS));
    }

    /** By handles, which leave the streams open for what it has written. */
    private void killTree() {
        if (leader.isAlive()) {
            killFromBelow(leader.toHandle(), System.nanoTime() + COLLECTING_NANOS);
        }
    }

    /** A parent gets a moment to collect its children. In a container nobody else may, and they would stay in the list of processes. */
    private static void killFromBelow(ProcessHandle process, long deadline) {
        List<ProcessHandle> children = process.children().toList();
        children.forEach(child -> killFromBelow(child, deadline));
        while (children.stream().anyMatch(ProcessHandle::isAlive) && System.nanoTime() < deadline) {
            LockSupport.parkNanos(COLLECTING_NANOS / 100);
        }
        process.destroyForcibly();
    }

    /** Returns whether it has ended. */
    static boolean awaitEnd(Process process, Duration patience) {
        try {
            return process.waitFor(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
