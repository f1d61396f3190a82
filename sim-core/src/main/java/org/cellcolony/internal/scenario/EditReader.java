package org.cellcolony.internal.scenario;

import java.util.Base64;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.document.DocumentWriter;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.terrain.Ground;
import org.cellcolony.internal.terrain.Outline;
import org.cellcolony.internal.terrain.TerrainGrid;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.rules.Contest;
import org.cellcolony.rules.Physics;
import org.cellcolony.rules.Trait;

/** Reads the edit in an entry of a schedule or a log. It needs no scenario: {@link EditCheck} holds the names against one. */
public final class EditReader {
    /** The largest world. */
    private static final Blueprint.Arena ANYWHERE = new Blueprint.Arena(1e6, 1e6, 1, Physics.FAST, 1, Contest.HUNGER);

    private EditReader() {}

    /** Reads an entry that has nothing but the edit, and throws if anything is wrong with it. */
    public static EditPlan read(Node entry) {
        return Problems.readOrThrow(entry, "", section -> read(section, PolicyCatalog.EMPTY));
    }

    /** The entry's other keys must have been read, since those that are left may describe a colony. */
    public static EditPlan read(Section entry, PolicyCatalog catalog) {
        return switch (entry.requireChoice("do", EditPlan.Kind.REMOVE)) {
            case ADD_CELL ->
                new EditPlan.AddCell(
                        entry.requireText("colony"), entry.text("species"), Placement.read(entry, ANYWHERE));
            case ADD_FOOD -> new EditPlan.AddFood(ScenarioReader.readFood(entry, ANYWHERE, TerrainGrid.NONE));
            case REMOVE ->
                entry.get("target")
                        .<EditPlan>map(id -> new EditPlan.RemoveOne(id.exactLong(0)))
                        .orElseGet(() -> new EditPlan.RemoveCells(SelectionFormat.readExplicit(entry)));
            case DAMAGE -> new EditPlan.Damage(SelectionFormat.read(entry), readAmount(entry));
            case HEAL -> new EditPlan.Heal(SelectionFormat.read(entry), readAmount(entry));
            case PLACE -> new EditPlan.Place(SelectionFormat.read(entry), readDestination(entry));
            case SET_TRAIT -> readSetTrait(entry);
            case SET_VARIABLE ->
                new EditPlan.SetVariable(SelectionFormat.read(entry), entry.requireText("variable"), readValue(entry));
            case SET_FOOD -> readSetFood(entry);
            case SET_BOARD ->
                new EditPlan.SetBoard(
                        entry.requireText("colony"),
                        (int) entry.requireNumber("index", EditPlan.BOARD_INDEX, 0),
                        readValue(entry));
            case ADD_COLONY -> readAddColony(entry, catalog);
            case SET_POLICY -> {
                entry.require("policy");
                yield new EditPlan.SetPolicy(
                        entry.requireText("colony"), readPolicy(entry, catalog), FieldParameters.read(entry), null);
            }
            case SET_TEAM -> new EditPlan.SetTeam(entry.requireText("colony"), entry.requireText("team"));
            case BIND_ISSUER ->
                new EditPlan.BindIssuer(
                        entry.requireText("issuer"),
                        entry.require("colonies")
                                .map(names -> names.list(name -> name.text("")))
                                .orElse(List.of()));
            case ADD_WALL -> new EditPlan.AddWall(WallReader.read(entry).orElse(Outline.rectangle(0, 0, 1, 1)));
            case REMOVE_WALL -> new EditPlan.RemoveWall(readCoordinate(entry, "x"), readCoordinate(entry, "y"));
            case SET_TILE -> readSetTile(entry);
            case ADD_TO_FIELD ->
                new EditPlan.AddToField(
                        entry.requireText("field"),
                        FieldArea.read(entry),
                        entry.requireNumber("amount", EditPlan.CHANGE_OF_FIELD, 0));
            case SET_FIELD ->
                new EditPlan.SetField(
                        entry.requireText("field"),
                        FieldArea.read(entry),
                        entry.requireNumber("concentration", FieldPlan.AMOUNT, 0));
        };
    }

    private static double readAmount(Section entry) {
        return entry.requireNumber("amount", EditPlan.AMOUNT, 0);
    }

    private static double readValue(Section entry) {
        return entry.requireNumber("value", Range.FINITE, 0);
    }

    private static double readCoordinate(Section entry, String key) {
        return entry.requireNumber(key, Range.COORDINATE, 0);
    }

    private static Placement readDestination(Section entry) {
        boolean isScattered =
                Stream.of("x", "y", "spread").filter(entry::has).toList().isEmpty();
        return new Placement(
                isScattered,
                isScattered ? 0 : readCoordinate(entry, "x"),
                isScattered ? 0 : readCoordinate(entry, "y"),
                1,
                optional(entry, "spread", Placement.LENGTH),
                Placement.Grid.SINGLE);
    }

    private static EditPlan readSetTrait(Section entry) {
        Trait trait = entry.requireChoice("trait", Trait.SPEED);
        double value = entry.require("value")
                .map(given -> NatureReader.readTrait(trait, given))
                .orElse(0.0);
        return new EditPlan.SetTrait(SelectionFormat.read(entry), trait, value);
    }

    private static EditPlan readSetFood(Section entry) {
        if (Stream.of("amount", "radius", "seats", "regrowth").noneMatch(entry::has)) {
            entry.reject("there is nothing to set; give amount, radius, seats or regrowth");
        }
        return new EditPlan.SetFood(
                SelectionFormat.readBases(entry),
                optional(entry, "amount", EditPlan.AMOUNT),
                optional(entry, "radius", ScenarioReader.RADIUS),
                optional(entry, "seats", Range.COUNT),
                optional(entry, "regrowth", EditPlan.AMOUNT));
    }

    private static OptionalDouble optional(Section entry, String key, Range range) {
        return entry.has(key) ? OptionalDouble.of(entry.number(key, range, range.min())) : OptionalDouble.empty();
    }

    private static EditPlan readAddColony(Section entry, PolicyCatalog catalog) {
        PolicySpec policy = readPolicy(entry, catalog);
        String json = DocumentWriter.toCompactJson(entry.unread());
        entry.ignoreKeys(key -> true);
        return new EditPlan.AddColony(entry.requireText("name"), json, policy, FieldParameters.read(entry), null);
    }

    private static PolicySpec readPolicy(Section entry, PolicyCatalog catalog) {
        PolicySpec policy = catalog.read(entry);
        try {
            return policy.withData(Base64.getDecoder().decode(entry.text("data", "")));
        } catch (IllegalArgumentException notBase64) {
            entry.reject("data", "expected the policy's bytes in Base64");
            return policy;
        }
    }

    private static EditPlan readSetTile(Section entry) {
        List<Double> place = entry.get("rectangle")
                .map(rectangle -> SelectionFormat.readRectangle(rectangle).corners())
                .orElseGet(() -> List.of(readCoordinate(entry, "x"), readCoordinate(entry, "y")));
        return new EditPlan.SetTile(
                place, entry.require("tile").map(Legend::readGround).orElse(Ground.OPEN));
    }
}
