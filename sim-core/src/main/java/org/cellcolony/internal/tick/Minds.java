package org.cellcolony.internal.tick;

import java.util.List;
import org.cellcolony.internal.space.DiscTree;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.Team;
import org.cellcolony.policy.BatchPolicy;
import org.cellcolony.policy.Policy;
import org.jspecify.annotations.Nullable;

/** Every cell that is not resting forms an intention. No cell sees another's, so all see the same frozen world. */
final class Minds {
    private final WorldState state;
    private final Team team;
    private final List<Asker> askers;
    private final @Nullable Batch[] batches;
    private final Team.Job askLeaves = this::askLeaves;

    /** Takes a sight for each worker. */
    Minds(WorldState state, List<Policy> policies, Team team, List<Sight> sights) {
        this.state = state;
        this.team = team;
        batches = new Batch[policies.size()];
        for (int colony = 0; colony < batches.length; colony++) {
            if (policies.get(colony) instanceof BatchPolicy policy) {
                batches[colony] = new Batch(policy, state, team, sights.get(0));
            }
        }
        askers = team.forEachWorker(worker -> new Asker(state, policies, batches, worker, sights.get(worker)));
    }

    void formIntentions() {
        state.bases.tree();
        team.share(state.cells.tree().leafCount(), DiscTree.LEAVES_PER_SHARE, askLeaves);
        askers.get(0).runBatches();
    }

    private void askLeaves(int worker, int first, int end) {
        askers.get(worker).askLeaves(first, end);
    }
}
