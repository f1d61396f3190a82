package org.cellcolony.internal.frame;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.DocumentWriter;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.encoding.Digest;
import org.cellcolony.internal.encoding.ValueReader;
import org.cellcolony.internal.encoding.ValueWriter;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.FieldPlan;
import org.cellcolony.internal.scenario.ScenarioReader;
import org.cellcolony.internal.snapshot.TerrainFormat;

/**
 * What seldom changes between frames: the world's size, the names, the teams, the objectives, the fields' meshes and the terrain. It tells
 * nothing else of the scenario.
 */
final class WireSetting {
    final Blueprint blueprint;
    final byte[] bytes;

    /** Of the bytes, which may be many. */
    final long hash;

    private WireSetting(Blueprint blueprint, byte[] bytes) {
        this.blueprint = blueprint;
        this.bytes = bytes;
        hash = new Digest().add(bytes).value();
    }

    static WireSetting of(Blueprint blueprint) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ValueWriter out = new ValueWriter(bytes)) {
            out.writeText(DocumentWriter.toCompactJson(scenarioOf(blueprint).toNode()));
            for (Blueprint.ColonyPlan colony : blueprint.colonies()) {
                out.writeText(colony.team());
            }
            TerrainFormat.write(blueprint.terrain(), out);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return new WireSetting(blueprint, bytes.toByteArray());
    }

    static WireSetting read(byte[] bytes) throws IOException {
        try (ValueReader in = new ValueReader(new ByteArrayInputStream(bytes))) {
            Blueprint bare =
                    ScenarioReader.read(DocumentParser.parse(in.readText(), "setting.json"), PolicyCatalog.EMPTY);
            List<Blueprint.ColonyPlan> colonies = new ArrayList<>();
            for (Blueprint.ColonyPlan colony : bare.colonies()) {
                colonies.add(colony.with(in.readText(), false));
            }
            return new WireSetting(bare.edited(TerrainFormat.read(bare.arena(), in), colonies), bytes);
        }
    }

    private static Draft scenarioOf(Blueprint blueprint) {
        Draft scenario = new Draft();
        scenario.section("world").set("width", blueprint.arena().width());
        scenario.section("world").set("height", blueprint.arena().height());
        scenario.section("world").set("tickSeconds", blueprint.arena().tickSeconds());
        blueprint.speciesNames().forEach(name -> scenario.add("species", Map.of("name", name)));
        for (Blueprint.ColonyPlan colony : blueprint.colonies()) {
            scenario.add("colonies", new TreeMap<>(Map.of("name", colony.name(), "neutral", colony.isNeutral())));
        }
        for (Blueprint.ObjectivePlan place : blueprint.objectives()) {
            scenario.add("objectives", new TreeMap<>(Map.of("x", place.x(), "y", place.y(), "radius", place.radius())));
        }
        blueprint
                .variables()
                .ofCell()
                .names()
                .forEach(name -> scenario.section("variables").section("cell").set(name, 0));
        blueprint
                .variables()
                .ofWorld()
                .names()
                .forEach(name -> scenario.section("variables").section("world").set(name, 0));
        for (FieldPlan field : blueprint.declared().fields()) {
            scenario.add("fields", new TreeMap<>(Map.of("name", field.name(), "mesh", field.mesh())));
        }
        blueprint.declared().foodKinds().stream().skip(1).forEach(kind -> scenario.add("foodKinds", kind));
        return scenario;
    }
}
