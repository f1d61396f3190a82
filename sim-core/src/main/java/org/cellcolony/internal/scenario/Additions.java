package org.cellcolony.internal.scenario;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.terrain.TerrainGrid;
import org.cellcolony.policy.PolicySpec;

/**
 * What a scenario adds to the built-in rules.
 *
 * @param teams those that its colonies start in
 */
public record Additions(
        Declarations declared,
        List<String> teams,
        List<ScheduledEdit> schedule,
        List<Blueprint.ColonyPlan> scheduledColonies,
        List<RulePlan> rules,
        List<MeasurePlan> measures) {
    private static final int MOST_RULES = 64;
    private static final int MOST_MEASURES = 256;

    /** All but the schedule and the measures, which are checked against a blueprint that has these. */
    static Additions readNames(Section root, Declarations declared, List<Blueprint.ColonyPlan> colonies) {
        Set<String> ruleNames = new HashSet<>();
        List<RulePlan> rules = root.sections("rules", entry -> RulePlan.read(entry, ruleNames));
        ScenarioReader.checkLimit(root, "rules", rules.size(), "rules", MOST_RULES);
        return new Additions(
                declared,
                colonies.stream().map(Blueprint.ColonyPlan::team).distinct().toList(),
                List.of(),
                List.of(),
                rules,
                List.of());
    }

    Additions readRest(Section root, Blueprint blueprint, PolicyCatalog catalog) {
        // Only entries that read well are checked, since a name that is missing would be unknown too.
        List<Map.Entry<ScheduledEdit, Section>> sound = new ArrayList<>();
        List<ScheduledEdit> edits = root.sections("schedule", entry -> {
            long problems = entry.problemCount();
            ScheduledEdit edit = ScheduledEdit.read(entry, catalog);
            if (entry.problemCount() == problems) {
                sound.add(Map.entry(edit, entry));
            }
            return edit;
        });
        EditCheck check = EditCheck.after(edits.stream().map(ScheduledEdit::edit), blueprint, !rules.isEmpty());
        sound.forEach(entry -> check.check(entry.getKey().edit(), EditCheck.Complaints.of(entry.getValue())));
        if (root.isSoundSoFar()) {
            checkColoniesComeFirst(sound, blueprint);
        }
        Set<String> names = new HashSet<>();
        List<MeasurePlan> plans = root.sections("measures", entry -> MeasurePlan.read(entry, names, declared, check));
        ScenarioReader.checkLimit(root, "measures", plans.size(), "measures", MOST_MEASURES);
        List<Blueprint.ColonyPlan> colonies = edits.stream()
                .flatMap(entry -> root.isSoundSoFar() && entry.edit() instanceof EditPlan.AddColony added
                        ? Stream.of(ColonyReader.readAdded(added.entry(), blueprint, List.of(), TerrainGrid.NONE))
                        : Stream.empty())
                .toList();
        return new Additions(declared, teams, edits, colonies, rules, plans);
    }

    /** All else is known to be sound, so any complaint is of a colony that is named before it is added. */
    private static void checkColoniesComeFirst(List<Map.Entry<ScheduledEdit, Section>> entries, Blueprint blueprint) {
        double tickSeconds = blueprint.arena().tickSeconds();
        List<EditPlan> added = new ArrayList<>();
        entries.stream()
                .sorted(Comparator.comparingLong(entry -> entry.getKey().firstTick(tickSeconds)))
                .forEach(entry -> {
                    EditPlan edit = entry.getKey().edit();
                    if (edit instanceof EditPlan.AddColony) {
                        added.add(edit);
                    }
                    EditCheck.after(added.stream(), blueprint, true)
                            .check(
                                    edit,
                                    (key, problem) -> entry.getValue()
                                            .reject(key, "at this time the colony has not been added yet"));
                });
    }

    /** The code of each rule and measure that is written in Java. */
    public Stream<CodeReference> code() {
        return Stream.concat(
                rules.stream().map(RulePlan::code),
                measures.stream()
                        .flatMap(plan ->
                                plan instanceof MeasurePlan.InJava java ? Stream.of(java.code()) : Stream.empty()));
    }

    /** The policies that the schedule hands to colonies. */
    public Stream<PolicySpec> scheduledPolicies() {
        return schedule.stream().flatMap(entry -> entry.edit().ifWithPolicy()).map(EditPlan.WithPolicy::policy);
    }
}
