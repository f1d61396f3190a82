package org.cellcolony.cli.internal.python;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import org.cellcolony.World;
import org.cellcolony.ai.learn.EpisodeLog;
import org.cellcolony.cli.replay.Replay;
import org.cellcolony.event.Event;
import org.jspecify.annotations.Nullable;

/** The replay page of a learner's episode. */
public final class EpisodePage {
    private @Nullable Replay replay;

    private EpisodePage() {}

    public static String of(EpisodeLog episode) throws IOException {
        EpisodePage page = new EpisodePage();
        episode.play(page::record);
        StringWriter html = new StringWriter();
        requireNonNull(page.replay).finish(html);
        return html.toString();
    }

    private void record(World world, List<Event> events) {
        if (replay == null) {
            replay = new Replay(world, "episode");
        }
        replay.record(events);
    }
}
