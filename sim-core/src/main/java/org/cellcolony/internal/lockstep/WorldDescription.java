package org.cellcolony.internal.lockstep;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.internal.encoding.Digest;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.RulePlan;
import org.cellcolony.internal.scenario.ScheduledEdit;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.policy.Parameter;
import org.cellcolony.policy.Policy;

/**
 * All that decides a world's future, as entities with named fields. Causes come before what follows from them: the
 * setting, then the cells, bases and fields, and last the counters.
 */
public final class WorldDescription {
    private static final String ABSENT = "absent";

    /** Makes what the caller wants to know of a difference. */
    public interface Reporter<T> {
        T report(String entity, String field, String value, String otherValue);
    }

    private interface Describer {
        void describe(int item, Fields fields);
    }

    /** The entities of one kind. Items are slots or places in a list, in the rising order of their ids. */
    private record Group(LongFunction<String> name, IntList items, IntToLongFunction id, Describer describer) {
        /** For the entries of a list, which are their own ids. */
        static Group of(List<String> names, String kind, Describer describer) {
            return new Group(
                    id -> (kind + " " + names.get((int) id)).strip(),
                    new IntList().fillWithRange(names.size()),
                    item -> item,
                    describer);
        }

        long idAt(int index) {
            return index < items.size() ? id.applyAsLong(items.get(index)) : Long.MAX_VALUE;
        }

        long hashAt(int index) {
            Digest digest = new Digest().add(idAt(index));
            describer.describe(items.get(index), new Fields.Hashed(digest));
            return digest.value();
        }

        Map<String, String> valuesAt(int index) {
            Map<String, String> values = new LinkedHashMap<>();
            describer.describe(items.get(index), new Fields.Spelled(values));
            return values;
        }
    }

    private final List<Group> groups;

    /** Takes a policy for each colony, the parameters that each rule declares, and the files that the scenario holds. */
    public WorldDescription(
            WorldState state, List<Policy> policies, List<List<Parameter>> declared, Map<String, byte[]> files) {
        Blueprint blueprint = state.blueprint;
        List<RulePlan> rules = blueprint.additions().rules();
        List<ScheduledEdit> schedule = blueprint.additions().schedule();
        LiveFields live = new LiveFields(state);
        groups = List.of(
                Group.of(List.of(""), "world", (only, fields) -> {
                    fields.whole("seed", state.seed);
                    fields.whole("tick", state.tick);
                    SettingFields.ofWorld(blueprint, fields);
                }),
                Group.of(
                        blueprint.declared().fieldNames(),
                        "field",
                        (field, fields) -> SettingFields.ofField(state.fields[field].plan, fields)),
                Group.of(
                        blueprint.speciesNames(),
                        "species",
                        (species, fields) ->
                                SettingFields.ofSpecies(blueprint.species().get(species), fields)),
                Group.of(
                        blueprint.colonyNames(),
                        "colony",
                        (colony, fields) ->
                                SettingFields.ofColony(blueprint.colonies().get(colony), policies.get(colony), fields)),
                Group.of(
                        rules.stream().map(RulePlan::name).toList(),
                        "rule",
                        (rule, fields) -> SettingFields.ofRule(rules.get(rule), declared.get(rule), files, fields)),
                Group.of(
                        IntStream.range(0, schedule.size())
                                .mapToObj(Integer::toString)
                                .toList(),
                        "schedule",
                        (entry, fields) -> SettingFields.ofScheduled(schedule.get(entry), files, fields)),
                new Group(id -> "cell " + id, state.cells.slotsById(), cell -> state.cells.id[cell], live::ofCell),
                new Group(id -> "base " + id, state.bases.slotsById(), base -> state.bases.id[base], live::ofBase),
                Group.of(blueprint.declared().fieldNames(), "field", live::ofField),
                Group.of(blueprint.colonyNames(), "colony", live::ofColony),
                Group.of(List.of(""), "world", (only, fields) -> live.ofWorld(fields)));
    }

    public long hash() {
        Digest digest = new Digest();
        for (Group group : groups) {
            digest.add(group.items.size());
            IntStream.range(0, group.items.size()).mapToLong(group::hashAt).forEach(digest::add);
        }
        return digest.value();
    }

    public <T> Optional<T> firstDifference(WorldDescription other, Reporter<T> reporter) {
        for (int index = 0; index < groups.size(); index++) {
            Optional<T> found = firstDifference(groups.get(index), other.groups.get(index), reporter);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private static <T> Optional<T> firstDifference(Group ours, Group theirs, Reporter<T> reporter) {
        for (int index = 0; index < Math.max(ours.items.size(), theirs.items.size()); index++) {
            long id = Math.min(ours.idAt(index), theirs.idAt(index));
            if (ours.idAt(index) != theirs.idAt(index)) {
                boolean isOurs = ours.idAt(index) == id;
                return Optional.of(reporter.report(
                        (isOurs ? ours : theirs).name.apply(id),
                        "exists",
                        Boolean.toString(isOurs),
                        Boolean.toString(!isOurs)));
            }
            if (ours.hashAt(index) != theirs.hashAt(index)) {
                Map<String, String> values = ours.valuesAt(index);
                Map<String, String> others = theirs.valuesAt(index);
                return Stream.concat(values.keySet().stream(), others.keySet().stream())
                        .filter(field -> !Objects.equals(values.get(field), others.get(field)))
                        .findFirst()
                        .map(field -> reporter.report(
                                ours.name.apply(id),
                                field,
                                values.getOrDefault(field, ABSENT),
                                others.getOrDefault(field, ABSENT)));
            }
        }
        return Optional.empty();
    }
}
