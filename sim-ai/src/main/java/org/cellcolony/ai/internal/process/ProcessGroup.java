package org.cellcolony.ai.internal.process;

import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.cellcolony.internal.catalog.BotCommand;

/**
 * A command and all that it starts. Outside Windows, a small shell waits on a pipe from this JVM, and kills the command once that
 * closes. So the command ends even if the JVM is killed.
 */
final class ProcessGroup {
    private static final boolean IS_WINDOWS = File.separatorChar == '\\';
    private static final String WATCH = "trap '' INT TERM HUP; read line; kill -9 -$0 || kill -9 $0";
    private static final Duration PATIENCE = Duration.ofSeconds(5);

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
            leader.destroyForcibly();
            throw e;
        }
        // What the command leaves behind would hold its pipes open, and hide that it has died.
        var unused = leader.onExit().thenRun(this::signalWatcher);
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

    /** Returns once they are gone. The group goes first and at once, so that no shell in it runs its next command. */
    void kill() {
        List<ProcessHandle> descendants =
                leader.isAlive() ? leader.descendants().toList() : List.of();
        signalWatcher();
        watcher.ifPresent(process -> awaitEnd(process, PATIENCE));
        // By its handle, which leaves the streams open for what it has written.
        leader.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        awaitEnd(leader, PATIENCE);
    }

    private void signalWatcher() {
        try {
            if (watcher.isPresent()) {
                watcher.get().getOutputStream().close();
            }
        } catch (IOException gone) {
            // Somebody else has ended the watcher.
        }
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
