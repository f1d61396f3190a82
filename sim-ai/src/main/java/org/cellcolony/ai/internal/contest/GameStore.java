package org.cellcolony.ai.internal.contest;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;

/** Keeps a tournament in a folder, as a sweep is kept. sim-sweep provides one through {@link ServiceLoader}. */
public interface GameStore {
    /**
     * How the games are run.
     *
     * @param master Spark's, if they run there
     * @param onProgress gets the number of finished games
     */
    record Settings(
            int threads,
            Optional<String> master,
            BooleanSupplier stop,
            LongConsumer onProgress,
            Consumer<String> onWarning) {}

    /** A folder that nobody else can open until it is closed. */
    interface Folder extends AutoCloseable {
        /** Plays the games that the folder lacks, and writes the logs. Returns all in their order, without logs; or empty if it was stopped. */
        Optional<List<GameRow>> playMissing(Settings settings);

        /** Writes the table of games, which starts with its header, and the page. */
        void write(Stream<List<?>> games, String page);

        @Override
        void close();
    }

    static GameStore installed() {
        return ServiceLoader.load(GameStore.class, GameStore.class.getClassLoader())
                .findFirst()
                .orElseThrow(
                        () -> new InvalidInputException("a tournament in a folder needs sim-sweep on the class path"));
    }

    /**
     * Whether the folder holds this tournament, in part or whole.
     *
     * @throws InvalidInputException if it holds another
     */
    boolean holds(Path folder, GameSchedule schedule);

    Folder open(Path folder, Referee referee);
}
