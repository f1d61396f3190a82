package org.cellcolony.internal.snapshot;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.order.Script;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.policy.PolicySpec;

/**
 * The content of a snapshot.
 *
 * @param policies one for each colony; empty for a policy that has no name
 * @param blueprint the scenario's own, which no edit has changed
 * @param files by name, the code and data that its rules, measures and schedule name
 * @param unnamed the colonies that started with a policy that the scenario cannot name
 * @param rules the version of the rules that the world ran under
 */
public record Saved(
        Node scenario,
        Blueprint blueprint,
        Map<String, byte[]> files,
        List<Optional<PolicySpec>> policies,
        List<Script.HandedIn> unnamed,
        WorldState state,
        int rules) {}
