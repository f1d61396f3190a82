package org.cellcolony.internal.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.ColonyReader;
import org.cellcolony.internal.scenario.EditCheck;
import org.cellcolony.internal.scenario.EditPlan;
import org.cellcolony.internal.scenario.Nature;
import org.cellcolony.internal.state.Traits;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.Mix;
import org.cellcolony.policy.Policy;

/** The edits of who plays. It keeps the policy of each colony. */
public final class ColonyEdits {
    private final WorldState state;
    private final CellEdits cellEdits;
    private final PolicyCatalog catalog;
    private final List<Policy> policies;

    ColonyEdits(WorldState state, CellEdits cellEdits, List<Policy> policies, PolicyCatalog catalog) {
        this.state = state;
        this.cellEdits = cellEdits;
        this.catalog = catalog;
        this.policies = new ArrayList<>(policies);
    }

    /** One for each colony, as they are now. */
    public List<Policy> policies() {
        return List.copyOf(policies);
    }

    Policy policyOf(EditPlan.WithPolicy edit) {
        Policy handedIn = edit.handedIn();
        return handedIn != null ? handedIn : catalog.create(edit.policy());
    }

    void add(EditPlan.AddColony edit, long key) {
        Blueprint.ColonyPlan plan = ColonyReader.readAdded(edit.entry(), state.blueprint, state.terrain);
        checkTeam(plan.name(), plan.team());
        Policy policy = policyOf(edit);
        List<Blueprint.ColonyPlan> colonies = new ArrayList<>(state.blueprint.colonies());
        int colony = colonies.size();
        colonies.add(plan);
        Blueprint edited = state.blueprint.edited(state.terrain, colonies);
        cellEdits.checkRoomFor(plan.cells().stream()
                .mapToDouble(group -> group.placement().total())
                .sum());
        Placer placer = new Placer(state);
        List<Runnable> births = new ArrayList<>();
        for (Blueprint.CellGroup group : plan.cells()) {
            Nature nature = edited.natureOf(colony, group.species());
            Traits traits = new Traits(group.species(), nature, nature.traits(), state.arena);
            double[] points =
                    placer.pointsForCells(group.placement(), traits.radius, traits.flies, Mix.of(key, births.size()));
            births.add(() -> cellEdits.addAt(points, colony, traits));
        }
        state.adopt(edited);
        policies.add(policy);
        births.forEach(Runnable::run);
    }

    void setPolicy(EditPlan.SetPolicy edit) {
        int colony = state.blueprint.indexOf(edit.colony());
        policies.set(colony, policyOf(edit));
        replace(colony, state.teamOf(colony), true);
    }

    void setTeam(EditPlan.SetTeam edit) {
        checkTeam(edit.colony(), edit.team());
        int colony = state.blueprint.indexOf(edit.colony());
        replace(colony, edit.team(), state.blueprint.colonies().get(colony).hasEditedPolicy());
    }

    void bind(EditPlan.BindIssuer edit) {
        SortedMap<String, Long> issuers = new TreeMap<>(state.issuers);
        issuers.put(
                edit.issuer(),
                edit.colonies().stream()
                        .mapToLong(colony -> 1L << state.blueprint.indexOf(colony))
                        .reduce(0, (a, b) -> a | b));
        state.issuers = issuers;
    }

    private void checkTeam(String colony, String team) {
        ColonyReader.teamNamedAfterStranger(colony, team, state.blueprint.colonies())
                .ifPresent(problem -> EditCheck.Complaints.THROWN.add("team", problem));
    }

    private void replace(int colony, String team, boolean hasEditedPolicy) {
        List<Blueprint.ColonyPlan> colonies = new ArrayList<>(state.blueprint.colonies());
        colonies.set(colony, colonies.get(colony).with(team, hasEditedPolicy));
        state.adopt(state.blueprint.edited(state.terrain, colonies));
    }
}
