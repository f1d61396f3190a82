package org.cellcolony.internal.tick;

import java.util.List;
import org.cellcolony.error.SimulationException;
import org.cellcolony.internal.space.DiscTree;
import org.cellcolony.internal.space.TreeNode;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;

/** Every cell that is not resting forms an intention. No cell sees another's, so all see the same frozen world. */
final class Minds {
    private final WorldState state;
    private final Cells cells;
    private final Policy[] policies;
    private final Sight sight;
    private final Senses senses;
    private final Decision decision;

    Minds(WorldState state, List<Policy> policies) {
        this.state = state;
        this.cells = state.cells;
        this.policies = policies.toArray(Policy[]::new);
        sight = new Sight(state);
        senses = new Senses(state, sight);
        decision = new Decision(state, sight);
    }

    void formIntentions() {
        state.bases.tree();
        DiscTree tree = cells.tree();
        for (int index = 0; index < tree.leafCount(); index++) {
            TreeNode leaf = tree.leaf(index);
            sight.focusOn(leaf);
            // Neighbours of one colony go one after another, so that they can share their search for enemies.
            for (long colonies = leaf.groups; colonies != 0; colonies &= colonies - 1) {
                askColony(Long.numberOfTrailingZeros(colonies), tree, leaf);
            }
        }
    }

    private void askColony(int colony, DiscTree tree, TreeNode leaf) {
        for (int entry = leaf.first; entry < leaf.end; entry++) {
            int cell = tree.item(entry);
            if (cells.colony[cell] == colony && !state.isResting(cell)) {

                ask(policies[colony], cell);
            }
        }
    }

    private void ask(Policy policy, int cell) {
        senses.focusOn(cell);
        decision.clear();
        try {
            policy.decide(senses, decision);
        } catch (Exception | AssertionError | LinkageError | StackOverflowError e) {
            throw failure(cells.colony[cell], e);
        }
        decision.applyTo(cell);
    }

    private SimulationException failure(int colony, Throwable cause) {
        Policy policy = policies[colony];
        String name =
                policy.spec().map(PolicySpec::name).orElse(policy.getClass().getName());
        String what = "the policy '" + name + "' of colony '" + state.colonyName(colony) + "' failed";
        return new SimulationException(what, state.tick, state.seed, cause);
    }
}
