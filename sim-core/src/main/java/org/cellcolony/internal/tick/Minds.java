package org.cellcolony.internal.tick;

import java.util.List;
import org.cellcolony.error.SimulationException;
import org.cellcolony.internal.space.DiscTree;
import org.cellcolony.internal.space.TreeNode;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.policy.BatchPolicy;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.jspecify.annotations.Nullable;

/** Every cell that is not resting forms an intention. No cell sees another's, so all see the same frozen world. */
final class Minds {
    private final WorldState state;
    private final Cells cells;
    private final Policy[] policies;
    private final @Nullable Batch[] batches;
    private final Sight sight;
    private final Senses senses;
    private final Decision decision;
    private final Obedience obedience;

    /** The colony whose policy was called last. */
    private int asked;

    Minds(WorldState state, List<Policy> policies, Sight sight) {
        this.state = state;
        this.cells = state.cells;
        this.policies = policies.toArray(Policy[]::new);
        this.sight = sight;
        senses = new Senses(state, sight);
        decision = new Decision(state, sight);
        obedience = new Obedience(state, sight, decision);
        batches = new Batch[policies.size()];
        for (int colony = 0; colony < batches.length; colony++) {
            if (policies.get(colony) instanceof BatchPolicy policy) {
                batches[colony] = new Batch(policy, cells, senses, decision);
            }
        }
    }

    void formIntentions() {
        state.bases.tree();
        try {
            askLeafByLeaf(cells.tree());
            runBatches();
        } catch (Exception | AssertionError | LinkageError | StackOverflowError e) {
            throw failure(e);
        }
    }

    private void askLeafByLeaf(DiscTree tree) {
        for (int index = 0; index < tree.leafCount(); index++) {
            TreeNode leaf = tree.leaf(index);
            sight.focusOn(leaf);
            // Neighbours of one colony go one after another, so that they can share their search for enemies.
            for (long colonies = leaf.groups; colonies != 0; colonies &= colonies - 1) {
                askColony(Long.numberOfTrailingZeros(colonies), tree, leaf);
            }
        }
        sight.focusOn(null);
    }

    private void askColony(int colony, DiscTree tree, TreeNode leaf) {
        asked = colony;
        Batch batch = batches[colony];
        for (int entry = leaf.first; entry < leaf.end; entry++) {
            int cell = tree.item(entry);
            if (cells.colony[cell] != colony) {
                continue;
            }
            boolean isResting = state.isResting(cell);
            if (!isResting && obedience.obey(cell)) {
                continue;
            }
            if (batch != null) {
                batch.offer(cell, isResting, state.tick);
            } else if (!isResting) {
                ask(policies[colony], cell);
            }
        }
    }

    private void ask(Policy policy, int cell) {
        senses.focusOn(cell);
        decision.begin(cell);
        policy.decide(senses, decision);
        decision.apply();
    }

    private void runBatches() {
        for (asked = 0; asked < batches.length; asked++) {
            Batch batch = batches[asked];
            if (batch != null) {
                batch.decideAll();
            }
        }
    }

    private SimulationException failure(Throwable cause) {
        Policy policy = policies[asked];
        String name = policy.spec()
                .map(PolicySpec::name)
                .orElse(policy.getClass().getName().replaceFirst("\\$\\$Lambda.*", " (a lambda)"));
        String what = "the policy '" + name + "' of colony '" + state.colonyName(asked) + "' failed";
        return new SimulationException(what, state.tick, state.seed, cause);
    }
}
