package org.cellcolony.ai.internal.trained;

import org.cellcolony.ai.internal.scripted.BuiltInProvider;
import org.cellcolony.ai.learn.Network;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.policy.Policy;

/** Offers {@code champion}, the network that is built in. */
public final class ChampionProvider extends BuiltInProvider {
    private static final String NAME = "champion";

    public ChampionProvider() {
        super(NAME, spec -> Loaded.POLICY);
    }

    /** Read on first use. */
    private static final class Loaded {
        static final Policy POLICY = Network.fromJson(
                        InputFiles.resource(ChampionProvider.class, "champion.json"), NAME)
                .asPolicy();
    }
}
