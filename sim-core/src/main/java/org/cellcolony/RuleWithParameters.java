package org.cellcolony;

import java.util.List;
import org.cellcolony.policy.Parameter;

/** A rule with parameters attached. */
record RuleWithParameters(Rule body, List<Parameter> parameters) implements Rule {
    @Override
    public void apply(RuleContext tick) {
        body.apply(tick);
    }
}
