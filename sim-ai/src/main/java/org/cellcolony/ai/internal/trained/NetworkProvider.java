package org.cellcolony.ai.internal.trained;

import java.util.List;
import org.cellcolony.ai.learn.Network;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicyProvider;
import org.cellcolony.policy.PolicySpec;

/** Lets the path of a network from {@code colony train} stand for a policy. */
public final class NetworkProvider implements PolicyProvider {
    @Override
    public String name() {
        return "FILE.json";
    }

    @Override
    public List<String> fileEndings() {
        return List.of(".json");
    }

    @Override
    public Policy create(PolicySpec spec) {
        return Network.fromJson(spec.data(), spec.name()).asPolicy().named(spec);
    }
}
