package org.cellcolony.ai.internal.process;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.ref.Cleaner;
import java.time.Duration;
import java.util.Optional;
import org.cellcolony.ai.internal.PolicyFault;
import org.cellcolony.ai.internal.WorkerPool;
import org.cellcolony.internal.catalog.BotCommand;
import org.cellcolony.internal.document.Words;

/** A running bot, which answers each line with a line. */
final class BotProcess {
    private static final int LONGEST_LINE_BYTES = 16_000_000;

    /** For a bot to end by itself once its input has closed. */
    private static final Duration FAREWELL = Duration.ofMillis(500);

    /** Ends the process of a world that was dropped without being closed. */
    private static final Cleaner CLEANER = Cleaner.create();

    private final ProcessGroup group;
    private final InputStream answers;
    private final ErrorRelay errors;
    private final Cleaner.Cleanable killing;

    /** Writing can block as well as reading, so both are done on another thread. */
    private final WorkerPool talker = new WorkerPool(1);

    private boolean isAnswering = true;

    private BotProcess(ProcessGroup group, PrintStream errorTarget) {
        this.group = group;
        answers = group.leader.getInputStream();
        errors = new ErrorRelay(group.leader.getErrorStream(), errorTarget);
        killing = CLEANER.register(this, group::kill);
    }

    static BotProcess start(BotCommand command, PrintStream errorTarget) {
        try {
            return new BotProcess(new ProcessGroup(command), errorTarget);
        } catch (IOException e) {
            throw new PolicyFault("cannot be started: " + e.getMessage());
        }
    }

    /** Neither line has its line feed. */
    byte[] exchange(byte[] line, Duration limit) {
        isAnswering = false;
        byte[] answer = talker.<Optional<byte[]>>callWithin(limit, () -> talk(line), () -> {
                    throw new PolicyFault("gave no answer within its time limit of "
                            + Words.of((double) limit.toMillis() / 1000) + " s");
                })
                .orElseThrow(this::death);
        isAnswering = true;
        return answer;
    }

    /** Empty if the bot's output has ended. */
    private Optional<byte[]> talk(byte[] line) {
        try {
            OutputStream input = group.leader.getOutputStream();
            input.write(line);
            input.write('\n');
            input.flush();
        } catch (IOException notReading) {
            // Whether this fails depends on timing, so what the bot has written decides.
        }
        try {
            return readLine();
        } catch (IOException closed) {
            return Optional.empty();
        }
    }

    private Optional<byte[]> readLine() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = answers.read(); next != '\n'; next = answers.read()) {
            if (next < 0) {
                return line.size() == 0 ? Optional.empty() : Optional.of(line.toByteArray());
            }
            if (line.size() == LONGEST_LINE_BYTES) {
                throw new PolicyFault(
                        "wrote nonsense (a line of over " + Words.grouped(LONGEST_LINE_BYTES) + " bytes)");
            }
            line.write(next);
        }
        return Optional.of(line.toByteArray());
    }

    private PolicyFault death() {
        boolean hasEnded = ProcessGroup.awaitEnd(group.leader, Duration.ofSeconds(2));
        String what = hasEnded ? "died with exit code " + group.leader.exitValue() : "closed its output";
        killing.clean();
        String lastWords = errors.awaitLastWords();
        return new PolicyFault(what + (lastWords.isEmpty() ? "" : " (" + lastWords + ")"));
    }

    /** Returns once the process and all that it started are gone. */
    void end() {
        if (isAnswering) {
            closeInput();
            ProcessGroup.awaitEnd(group.leader, FAREWELL);
        }
        killing.clean();
        errors.awaitLastWords();
        talker.interrupt();
    }

    private void closeInput() {
        try {
            group.leader.getOutputStream().close();
        } catch (IOException notReading) {
            // It is killed next.
        }
    }
}
