package org.cellcolony.sweep.internal.tournament;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;
import org.cellcolony.ai.internal.contest.GameRow;
import org.cellcolony.ai.internal.contest.GameSchedule;
import org.cellcolony.ai.internal.contest.GameStore;
import org.cellcolony.ai.internal.contest.Referee;
import org.cellcolony.internal.document.TextOutput;
import org.cellcolony.internal.document.Words;
import org.cellcolony.sweep.internal.Cluster;
import org.cellcolony.sweep.internal.output.Csv;
import org.cellcolony.sweep.internal.running.PackedBatch;
import org.cellcolony.sweep.internal.storage.BatchFolder;
import org.cellcolony.sweep.internal.storage.FinishedRuns;
import org.cellcolony.sweep.internal.storage.TournamentManifest;

/** The open folder of a tournament. */
final class TournamentFolder implements GameStore.Folder {
    private final Path path;
    private final Referee referee;
    private final BatchFolder files;

    TournamentFolder(Path path, Referee referee) {
        this.path = path;
        this.referee = referee;
        files = BatchFolder.open(path, "tournament");
    }

    @Override
    public Optional<List<GameRow>> playMissing(GameStore.Settings settings) {
        GameSchedule schedule = referee.schedule();
        Optional<Cluster> cluster = settings.master().map(unused -> Cluster.installed());
        Optional<byte[]> packed = cluster.map(unused -> PackedBatch.of(schedule));
        Map<Long, GameRow> rows = new ConcurrentSkipListMap<>();
        try {
            files.claim(new TournamentManifest(schedule));
            try (FinishedRuns<GameRow> finished = new FinishedRuns<>(
                    files.journal(),
                    schedule.count(),
                    GameRow::fromBytes,
                    row -> false,
                    settings.stop(),
                    row -> rows.put(row.run(), row.withoutLogs()),
                    settings.onProgress())) {
                if (finished.older().count() > 0) {
                    settings.onWarning()
                            .accept(
                                    path + " keeps "
                                            + Words.count(finished.older().count(), "game", "games")
                                            + " from older rules, which the tables mix with new ones; for one version throughout, choose another folder");
                }
                finished.reportProgress();
                if (cluster.isPresent() && finished.remaining() > 0) {
                    cluster.get()
                            .run(settings.master().orElseThrow(), packed.orElseThrow(), GameRow::fromBytes, finished);
                } else {
                    referee.runAll(finished, settings.threads());
                }
                if (!finished.isComplete()) {
                    return Optional.empty();
                }
                finished.forEach(this::writeLogs);
                return Optional.of(List.copyOf(rows.values()));
            }
        } catch (IOException e) {
            throw TextOutput.failure(path, e);
        }
    }

    /** Not forced to the disk, since there may be thousands, and the journal has them all. */
    private void writeLogs(GameRow row) {
        Map.of("first", row.first().log(), "second", row.second().log()).forEach((side, log) -> {
            Path file = path.resolve("logs").resolve("game-" + row.run() + "-" + side + ".txt");
            try {
                if (!log.isEmpty()) {
                    Files.createDirectories(path.resolve("logs"));
                    // A link of that name must not lead the text into another file.
                    Files.deleteIfExists(file);
                    Files.write(file, log.getBytes(UTF_8));
                }
            } catch (IOException e) {
                throw TextOutput.failure(file, e);
            }
        });
    }

    @Override
    public void write(Stream<List<?>> games, String page) {
        files.write("games.csv", output -> games.forEach(row -> Csv.writeRow(output, row)));
        files.write("report.html", output -> output.write(writer -> writer.write(page)));
    }

    @Override
    public void close() {
        try {
            files.close();
        } catch (IOException e) {
            throw TextOutput.failure(path, e);
        }
    }
}
