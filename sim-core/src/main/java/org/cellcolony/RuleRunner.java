package org.cellcolony;

import java.util.ArrayList;
import java.util.List;
import org.cellcolony.internal.scenario.RulePlan;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.tick.Engine;

/** Runs a world's rules, in the order of the scenario's list. */
final class RuleRunner implements Runnable {
    private final List<Rule> rules;
    private final List<RuleContext> contexts = new ArrayList<>();

    RuleRunner(Engine engine, List<Rule> rules) {
        this.rules = rules;
        WorldState state = engine.state();
        WorldView world = new ReadOnlyView(state);
        CellHandles handles = new CellHandles(state);
        for (Rule rule : rules) {
            RulePlan plan = state.blueprint.additions().rules().get(contexts.size());
            contexts.add(new RuleContext(engine, world, handles, plan, rule.parameters()));
        }
    }

    @Override
    public void run() {
        for (int index = 0; index < rules.size(); index++) {
            contexts.get(index).run(rules.get(index));
        }
    }
}
