package org.cellcolony.ai.internal.trained;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.cellcolony.ai.internal.scripted.BuiltInProvider;
import org.cellcolony.ai.learn.Network;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.policy.Policy;

/** Offers a network that is built in. Its weights are read on first use. */
public abstract class BuiltInNetwork extends BuiltInProvider {
    private static final Map<String, Policy> LOADED = new ConcurrentHashMap<>();

    private BuiltInNetwork(String name) {
        super(name, spec -> LOADED.computeIfAbsent(name, BuiltInNetwork::load));
    }

    private static Policy load(String name) {
        return Network.fromJson(InputFiles.resource(BuiltInNetwork.class, name + ".json"), name)
                .asPolicy();
    }

    /** Offers {@code champion}. */
    public static final class Champion extends BuiltInNetwork {
        public Champion() {
            super("champion");
        }
    }

    /** Offers {@code generalist}. */
    public static final class Generalist extends BuiltInNetwork {
        public Generalist() {
            super("generalist");
        }
    }
}
