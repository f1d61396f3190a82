package org.cellcolony.internal.lockstep;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.cellcolony.internal.catalog.NamedFiles;
import org.cellcolony.internal.document.DocumentWriter;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.encoding.Digest;
import org.cellcolony.internal.scenario.AbilityPlan;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.EditPlan;
import org.cellcolony.internal.scenario.Exchange;
import org.cellcolony.internal.scenario.FieldPlan;
import org.cellcolony.internal.scenario.GenePlan;
import org.cellcolony.internal.scenario.MutationPlan;
import org.cellcolony.internal.scenario.Nature;
import org.cellcolony.internal.scenario.RulePlan;
import org.cellcolony.internal.scenario.ScheduledEdit;
import org.cellcolony.internal.scenario.VariablePlans;
import org.cellcolony.internal.terrain.Outline;
import org.cellcolony.internal.terrain.TerrainGrid;
import org.cellcolony.policy.Parameter;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.rules.Trait;
import org.jspecify.annotations.Nullable;

/** The fields of what a scenario sets up and edits seldom change. */
final class SettingFields {
    private SettingFields() {}

    static void ofWorld(Blueprint blueprint, Fields fields) {
        Blueprint.Arena arena = blueprint.arena();
        fields.number("width", arena.width());
        fields.number("height", arena.height());
        fields.number("tickSeconds", arena.tickSeconds());
        fields.text("physics", Words.of(arena.physics()));
        fields.whole("maxCells", arena.maxCells());
        fields.text("contest", Words.of(arena.contest()));
        fields.text("foodKinds", String.join(", ", blueprint.declared().foodKinds()));
        fields.whole("stop.ticks", arena.ticks(blueprint.stop().seconds()));
        fields.text("stop.when", Words.of(blueprint.stop().when()));
        ofTerrain(blueprint.terrain(), fields);
        Digest objectives = new Digest();
        blueprint
                .objectives()
                .forEach(place ->
                        objectives.addBits(place.x()).addBits(place.y()).addBits(place.radius()));
        fields.hash("objectives", objectives);
        VariablePlans ofCell = blueprint.variables().ofCell();
        fields.text("variables.cell", String.join(", ", ofCell.names()));
        fields.text(
                "variables.world",
                String.join(", ", blueprint.variables().ofWorld().names()));
        ofCell.names().forEach(name -> fields.number("variables.cell." + name, ofCell.start(ofCell.indexOf(name))));
        fields.text("teams", String.join(", ", blueprint.additions().teams()));
        ofNature(blueprint.common(), fields);
    }

    private static void ofTerrain(TerrainGrid terrain, Fields fields) {
        Digest walls = new Digest();
        for (Outline wall : terrain.outlines) {
            wall.points().forEach(point -> walls.addBits(point.x()).addBits(point.y()));
            walls.addBits(wall.radius());
        }
        fields.hash("walls", walls);
        Digest tiles = new Digest().addBits(terrain.tileSize);
        terrain.tiles()
                .forEach(tile -> tiles.add(tile.isWall() ? 1 : 0)
                        .addBits(tile.speed())
                        .addBits(tile.damage())
                        .addBits(tile.cost()));
        fields.hash("tiles", tiles);
    }

    static void ofField(FieldPlan field, Fields fields) {
        fields.text("name", field.name());
        fields.number("mesh", field.mesh());
        fields.number("diffusion", field.diffusion());
        fields.number("decay", field.decay());
        Draft flowing = new Draft();
        for (FieldPlan.Source source : field.sources()) {
            Draft entry = new Draft();
            source.area().write(entry);
            entry.set("rate", source.rate());
            flowing.add("sources", entry);
        }
        fields.text("sources", DocumentWriter.toCompactJson(flowing.toNode()));
    }

    static void ofSpecies(Blueprint.SpeciesPlan species, Fields fields) {
        fields.text("name", species.name());
        ofNature(species.nature(), fields);
    }

    static void ofColony(Blueprint.ColonyPlan colony, Policy policy, Fields fields) {
        fields.text("name", colony.name());
        fields.text("team", colony.team());
        fields.whole("neutral", colony.isNeutral() ? 1 : 0);
        PolicySpec spec = policy.spec().orElse(PolicySpec.of(""));
        ofCode("policy", spec.name(), spec.data(), spec.parameters(), fields);
        ofNature(colony.nature(), fields);
    }

    static void ofRule(RulePlan rule, List<Parameter> declared, Map<String, byte[]> files, Fields fields) {
        fields.text("name", rule.name());
        String source = rule.code().source();
        ofCode("rule", source, files.getOrDefault(source, new byte[0]), rule.parametersFor(declared), fields);
    }

    /** A file goes by its bytes, since its path may differ between two machines. */
    private static void ofCode(String key, String name, byte[] file, Map<String, Double> parameters, Fields fields) {
        fields.text(
                key,
                file.length == 0
                        ? name.toLowerCase(Locale.ROOT)
                        : NamedFiles.classInJar(name).orElse("a file"));
        fields.hash(key + "'s file", new Digest().add(file));
        fields.text("parameters", DocumentWriter.toCompactJson(Node.of(parameters)));
    }

    static void ofScheduled(ScheduledEdit entry, Map<String, byte[]> files, Fields fields) {
        fields.number("from", entry.from());
        fields.number("every", entry.every());
        fields.number("until", entry.until());
        Draft edit = new Draft();
        entry.edit().write(edit);
        if (entry.edit() instanceof EditPlan.WithPolicy named) {
            PolicySpec policy = named.policy();
            edit.set("policy", "");
            ofCode(
                    "policy",
                    policy.name(),
                    files.getOrDefault(policy.name(), new byte[0]),
                    policy.parameters(),
                    fields);
        }
        fields.text("edit", DocumentWriter.toCompactJson(edit.toNode()));
    }

    private static void ofNature(Nature nature, Fields fields) {
        for (Trait trait : Trait.values()) {
            fields.number("traits." + trait.key(), nature.traits().getOrDefault(trait, Double.NaN));
        }
        Digest abilities = new Digest();
        for (AbilityPlan ability : nature.abilities()) {
            abilities
                    .add(ability.trigger())
                    .add(ability.period())
                    .add(ability.target())
                    .addBits(ability.within());
            abilities
                    .add(ability.effect())
                    .addBits(ability.amount())
                    .add(ability.duration())
                    .add(ability.cooldown())
                    .add(ability.uses());
        }
        fields.hash("abilities", abilities);
        Digest mutations = new Digest();
        for (MutationPlan mutation : nature.mutations().values()) {
            addChange(mutation.change(), mutations.add(mutation.trait()));
            mutation.cost().forEach((trait, perUnit) -> mutations.add(trait).addBits(perUnit));
        }
        fields.hash("mutation", mutations);
        Digest genes = new Digest();
        nature.genes().forEach((name, gene) -> addChange(gene, genes.add(name)));
        fields.hash("genes", genes);
        fields.text("diet", describe(nature.diet().foods()));
        fields.text("prey", describe(nature.diet().prey()));
        ofExchange(nature.exchange(), fields);
    }

    private static void addChange(GenePlan change, Digest digest) {
        digest.addBits(change.min())
                .addBits(change.max())
                .addBits(change.step())
                .addBits(change.chance());
    }

    private static String describe(@Nullable Map<String, Double> worths) {
        return worths == null ? "all" : DocumentWriter.toCompactJson(Node.of(worths));
    }

    private static void ofExchange(Exchange exchange, Fields fields) {
        Digest uptake = new Digest();
        exchange.uptake()
                .forEach(each -> uptake.add(each.field())
                        .addBits(each.rate())
                        .addBits(each.half())
                        .addBits(each.worth()));
        fields.hash("uptake", uptake);
        Digest secretion = new Digest();
        exchange.secretion()
                .forEach(
                        each -> secretion.add(each.field()).addBits(each.rate()).addBits(each.max()));
        fields.hash("secretion", secretion);
        Digest harm = new Digest();
        exchange.harm().forEach(each -> harm.add(each.field()).addBits(each.rate()));
        fields.hash("harm", harm);
    }
}
