package org.cellcolony.internal.order;

import java.util.List;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Origin;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.EditCheck;
import org.cellcolony.internal.scenario.EditPlan;
import org.cellcolony.internal.scenario.ScheduledEdit;

/** Refuses a log whose orders and edits name what a world will not have. */
public final class ScriptCheck {
    private ScriptCheck() {}

    /** Takes the ticks that the world has done, and what it has pending. What the log has for those ticks is past. */
    public static void check(Script script, Blueprint blueprint, long tick, Script pending) {
        if (script.since() > tick) {
            throw new InvalidInputException("it starts after tick " + script.since() + ", and the world is at tick "
                    + tick + "; take the log since that tick");
        }
        // An edit that the world has made or queued is in the log too, and must not clash with itself.
        List<LoggedEdit> toCome = script.edits().stream()
                .filter(logged -> logged.tick() > tick)
                .filter(logged -> !(logged.edit() instanceof EditPlan.AddColony added
                        && logged.tick() == tick + 1
                        && isAdded(added, blueprint)))
                .toList();
        Stream<EditPlan> ahead = Stream.of(
                        Stream.concat(toCome.stream(), pending.edits().stream())
                                .distinct()
                                .map(LoggedEdit::edit),
                        blueprint.additions().schedule().stream().map(ScheduledEdit::edit))
                .flatMap(edits -> edits)
                .filter(edit -> !(edit instanceof EditPlan.AddColony added && isAdded(added, blueprint)));
        boolean hasRules = !blueprint.additions().rules().isEmpty();
        EditCheck check = EditCheck.after(ahead, blueprint, hasRules);
        if (hasRules) {
            check.acceptAnyColony();
        }
        Problems problems = new Problems();
        toCome.forEach(
                logged -> check.check(logged.edit(), (key, message) -> problems.add(logged.origin(), key, message)));
        script.orders()
                .forEach(order ->
                        check.check(order.selection(), (key, message) -> problems.add(Origin.CODE, "", message)));
        problems.throwIfAny();
    }

    private static boolean isAdded(EditPlan.AddColony edit, Blueprint blueprint) {
        return blueprint.colonies().stream().anyMatch(colony -> edit.entry().equals(colony.addedEntry()));
    }
}
