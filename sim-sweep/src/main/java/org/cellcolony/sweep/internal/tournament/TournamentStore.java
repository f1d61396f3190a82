package org.cellcolony.sweep.internal.tournament;

import java.nio.file.Path;
import org.cellcolony.ai.internal.contest.GameSchedule;
import org.cellcolony.ai.internal.contest.GameStore;
import org.cellcolony.ai.internal.contest.Referee;
import org.cellcolony.sweep.internal.storage.BatchFolder;
import org.cellcolony.sweep.internal.storage.TournamentManifest;

/** A tournament finds this class through {@link java.util.ServiceLoader}. */
public final class TournamentStore implements GameStore {
    @Override
    public boolean holds(Path folder, GameSchedule schedule) {
        return BatchFolder.holds(folder, new TournamentManifest(schedule));
    }

    @Override
    public Folder open(Path folder, Referee referee) {
        return new TournamentFolder(folder, referee);
    }
}
