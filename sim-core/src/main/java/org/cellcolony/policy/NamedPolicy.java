package org.cellcolony.policy;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A policy with a spec attached. */
class NamedPolicy implements Policy {
    private final Policy policy;
    private final PolicySpec spec;
    private final @Nullable PolicyProvider provider;

    NamedPolicy(Policy policy, PolicySpec spec, @Nullable PolicyProvider provider) {
        this.provider = provider;
        this.policy = policy;
        this.spec = requireNonNull(spec, "spec");
    }

    @Override
    public void decide(Perception cell, Intention next) {
        policy.decide(cell, next);
    }

    @Override
    public Optional<PolicySpec> spec() {
        return Optional.of(spec);
    }

    @Override
    public Optional<PolicyProvider> provider() {
        return Optional.ofNullable(provider);
    }

    static final class Batch extends NamedPolicy implements BatchPolicy {
        private final BatchPolicy batch;

        Batch(BatchPolicy batch, PolicySpec spec) {
            super(batch, spec, null);
            this.batch = batch;
        }

        @Override
        public int observationSize() {
            return batch.observationSize();
        }

        @Override
        public int actionSize() {
            return batch.actionSize();
        }

        @Override
        public void observe(Perception cell, float[] observations, int offset) {
            batch.observe(cell, observations, offset);
        }

        @Override
        public void decideAll(int count, float[] observations, float[] actions) {
            batch.decideAll(count, observations, actions);
        }

        @Override
        public int stateSize() {
            return batch.stateSize();
        }

        @Override
        public void decideAll(int count, float[] observations, float[] actions, float[] states) {
            batch.decideAll(count, observations, actions, states);
        }

        @Override
        public void act(Perception cell, float[] actions, int offset, Intention next) {
            batch.act(cell, actions, offset, next);
        }

        @Override
        public boolean hasBatchAt(long tick) {
            return batch.hasBatchAt(tick);
        }

        @Override
        public void carryOn(Perception cell, Intention next) {
            batch.carryOn(cell, next);
        }

        @Override
        public boolean batchesRestingCells() {
            return batch.batchesRestingCells();
        }
    }
}
