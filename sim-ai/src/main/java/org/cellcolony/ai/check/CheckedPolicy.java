package org.cellcolony.ai.check;

import java.util.List;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.cellcolony.ai.PolicyLoader;
import org.cellcolony.ai.internal.CodeLimits;
import org.cellcolony.ai.internal.code.PolicyCode;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;

/**
 * The policy that a check plays.
 *
 * @param maker gives a fresh copy, and takes who hears of its steps under a guard
 * @param breaches what a guard would refuse, if there is none now
 */
record CheckedPolicy(Function<LongConsumer, Policy> maker, List<String> breaches) {
    static CheckedPolicy of(Supplier<? extends Policy> maker, CodeLimits limits) {
        if (limits.budget().isPresent()) {
            throw new InvalidInputException(
                    "the guard cannot look into an object; name its source or its jar with PolicyCheck.allowingCode");
        }
        return new CheckedPolicy(onDecision -> maker.get(), List.of());
    }

    static CheckedPolicy named(String name, CodeLimits limits) {
        PolicyLoader loader = PolicyLoader.withoutCode();
        PolicySpec spec = PolicySpec.of(PolicyCatalog.load().completeName(name));
        if (!spec.namesCode()) {
            Policy installed = loader.load(spec);
            return new CheckedPolicy(onDecision -> installed, List.of());
        }
        PolicySpec whole = PolicyCatalog.load().withBytes(spec);
        PolicyCode code = new PolicyCode(whole, limits);
        return new CheckedPolicy(
                onDecision -> code.newPolicy(whole, new PolicyCode.Listeners(null, onDecision)),
                limits.budget().isPresent() ? List.of() : code.breaches());
    }

    Policy fresh() {
        return maker.apply(steps -> {});
    }
}
