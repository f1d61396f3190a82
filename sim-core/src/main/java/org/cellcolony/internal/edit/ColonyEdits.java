package org.cellcolony.internal.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.catalog.PerWorldPolicy;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.ColonyReader;
import org.cellcolony.internal.scenario.EditPlan;
import org.cellcolony.internal.scenario.GeneCheck;
import org.cellcolony.internal.scenario.Nature;
import org.cellcolony.internal.scenario.ParameterGenes;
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

    /** By colony, for those whose policies have a player for each world. */
    private final Map<Integer, PerWorldPolicy.Player> ownPlayers = new HashMap<>();

    ColonyEdits(WorldState state, CellEdits cellEdits, List<Policy> policies, PolicyCatalog catalog) {
        this.state = state;
        this.cellEdits = cellEdits;
        this.catalog = catalog;
        this.policies = new ArrayList<>(policies);
        GeneValues.setStarts(state, policies);
    }

    /** For each colony, its genes that are parameters of the policy that it has now. */
    public List<Optional<ParameterGenes>> genes() {
        return IntStream.range(0, policies.size())
                .mapToObj(colony -> GeneValues.genesOf(state, colony, policies.get(colony)))
                .toList();
    }

    /** One for each colony, as they are now. */
    public List<Policy> policies() {
        return List.copyOf(policies);
    }

    /** For each colony, what decides for it in this world. */
    public List<Policy> players() {
        return IntStream.range(0, policies.size())
                .mapToObj(colony -> policies.get(colony) instanceof PerWorldPolicy policy
                        ? ownPlayers.computeIfAbsent(colony, absent -> policy.newPlayer())
                        : policies.get(colony))
                .toList();
    }

    public void releasePlayers() {
        ownPlayers.values().forEach(PerWorldPolicy.Player::release);
    }

    Policy policyOf(EditPlan.WithPolicy edit) {
        Policy handedIn = edit.handedIn();
        if (handedIn != null) {
            return handedIn;
        }
        try {
            return catalog.create(edit.fields().addTo(edit.policy(), state.blueprint.declared()));
        } catch (InvalidInputException e) {
            boolean mayBeObject =
                    !catalog.knows(edit.policy().name()) && !edit.policy().namesCode();
            throw mayBeObject
                    ? new InvalidInputException(e.getMessage() + " (if it is an object, name it with withPolicy)", e)
                    : e;
        }
    }

    void add(EditPlan.AddColony edit, long key) {
        Blueprint.ColonyPlan read =
                ColonyReader.readAdded(edit.entry(), state.blueprint, state.blueprint.colonyNames(), state.terrain);
        Blueprint.ColonyPlan plan = read.with(state.blueprint.teamMeantBy(read.team()), true);
        if (state.blueprint.membersOf(plan.name()) != 0 && !plan.team().equals(plan.name())) {
            throw new InvalidInputException(
                    "name: there is a team " + Words.quote(plan.name()) + " already, which it would not be in");
        }
        Policy policy = policyOf(edit);
        GeneCheck.checkPlayed(plan, policy, state.blueprint.variables().ofCell(), catalog::knowsParameter);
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
        GeneValues.setStarts(state, policies);
        births.forEach(Runnable::run);
    }

    void setPolicy(EditPlan.SetPolicy edit) {
        int colony = state.blueprint.indexOf(edit.colony());
        Policy policy = policyOf(edit);
        GeneCheck.checkPlayed(
                state.blueprint.colonies().get(colony),
                policy,
                state.blueprint.variables().ofCell(),
                gene -> true);
        Optional.ofNullable(ownPlayers.remove(colony)).ifPresent(PerWorldPolicy.Player::release);
        GeneValues.changePolicy(state, colony, policies.set(colony, policy), policy);
        GeneValues.setStarts(state, policies);
        List<Blueprint.ColonyPlan> colonies = new ArrayList<>(state.blueprint.colonies());
        colonies.set(colony, colonies.get(colony).with(state.teamOf(colony), true));
        state.adopt(state.blueprint.edited(state.terrain, colonies));
    }

    /** Those who stay behind in a team of the colony's name take that of the first of them. */
    void setTeam(EditPlan.SetTeam edit) {
        String name = edit.colony();
        boolean goesAlone = edit.team().equals(name);
        String team = goesAlone ? name : state.blueprint.teamMeantBy(edit.team());
        if (!goesAlone && team.equals(state.blueprint.teamMeantBy(name))) {
            return;
        }
        List<Blueprint.ColonyPlan> colonies = new ArrayList<>(state.blueprint.colonies());
        String leftBehind = colonies.stream()
                .filter(other -> other.team().equals(name) && !other.name().equals(name))
                .map(Blueprint.ColonyPlan::name)
                .findFirst()
                .orElse(name);
        colonies.replaceAll(colony -> colony.with(
                colony.name().equals(name) ? team : colony.team().equals(name) ? leftBehind : colony.team(),
                colony.hasEditedPolicy()));
        state.adopt(state.blueprint.edited(state.terrain, colonies));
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
}
