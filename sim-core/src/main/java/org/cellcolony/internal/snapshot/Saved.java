package org.cellcolony.internal.snapshot;

import java.util.List;
import java.util.Optional;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.policy.PolicySpec;

/**
 * The content of a snapshot.
 *
 * @param policies one for each colony; empty for a policy that has no name
 * @param rules the version of the rules that the world ran under
 */
public record Saved(Node scenario, List<Optional<PolicySpec>> policies, WorldState state, int rules) {}
