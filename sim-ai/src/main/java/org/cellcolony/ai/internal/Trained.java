package org.cellcolony.ai.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import org.cellcolony.ai.Policies;
import org.cellcolony.ai.learn.Network;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicyProvider;
import org.cellcolony.policy.PolicySpec;

/** Offers the networks that {@code colony train} writes: any such file, and the one that is built in. */
public final class Trained {
    private Trained() {}

    private static Policy play(byte[] json, PolicySpec spec) {
        return Network.fromJson(json, spec.name()).asPolicy().named(spec);
    }

    /** Reads {@code .json} files. */
    public static final class Provider implements PolicyProvider {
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
            return play(spec.data(), spec);
        }
    }

    /** Offers {@code champion}. */
    public static final class Champion extends Scripted {
        public Champion() {
            super("champion", spec -> Loaded.POLICY);
        }
    }

    /** Read on first use. */
    private static final class Loaded {
        static final Policy POLICY = read();

        private static Policy read() {
            try (InputStream in = Objects.requireNonNull(Policies.class.getResourceAsStream("champion.json"))) {
                return play(in.readAllBytes(), PolicySpec.of("champion"));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
