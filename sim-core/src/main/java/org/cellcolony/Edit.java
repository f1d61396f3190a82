package org.cellcolony;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.DocumentWriter;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.scenario.EditPlan;
import org.cellcolony.internal.scenario.EditPlan.Kind;
import org.cellcolony.internal.scenario.EditReader;
import org.cellcolony.internal.scenario.FieldArea;
import org.cellcolony.internal.scenario.FieldParameters;
import org.cellcolony.internal.scenario.FieldPlan;
import org.cellcolony.internal.scenario.NatureReader;
import org.cellcolony.internal.scenario.SelectionFormat;
import org.cellcolony.order.Order;
import org.cellcolony.order.Selection;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.rules.Trait;
import org.jspecify.annotations.Nullable;

/**
 * A change to a world. Immutable. The same value serves {@link World#edit}, the {@linkplain OrderLog order log}, a
 * scenario's {@linkplain ScenarioBuilder#at schedule} and {@linkplain RuleContext#edit a rule}.
 *
 * <pre>{@code
 * world.edit(Edit.setTrait(Selection.ids(7), Trait.ARMOUR, 3));
 * world.edit(Edit.addWall(Wall.rectangle(400, 0, 20, 300)));
 * }</pre>
 *
 * <p>A number that is not allowed gets an {@link InvalidInputException} here, and an unknown name when the edit meets a
 * world.
 *
 * @since 0.2.0
 */
public final class Edit {
    final EditPlan plan;

    Edit(EditPlan plan) {
        this.plan = plan;
    }

    /** Adds newborn cells, described by {@link Cell#at} or {@link Cell#scattered}. */
    public static Edit addCell(String colony, CellSpec cells) {
        return read(Kind.ADD_CELL, cells.draft, Map.of("colony", colony));
    }

    /** Adds bases, described by {@link Food#at} or {@link Food#scattered}. */
    public static Edit addFood(FoodSpec food) {
        return read(Kind.ADD_FOOD, food.draft, Map.of());
    }

    /** Takes the cell or the base with this id out of the world, if it is there. No death is counted. */
    public static Edit remove(long id) {
        return new Edit(new EditPlan.RemoveOne(id));
    }

    /** Takes cells out of the world. No death is counted. */
    public static Edit remove(Selection cells) {
        return new Edit(new EditPlan.RemoveCells(requireNonNull(cells, "cells")));
    }

    /** Takes health, whatever the armour. It sets off no ability. A cell at 0 dies in the next tick, as killed. */
    public static Edit damage(Selection cells, double amount) {
        return new Edit(
                new EditPlan.Damage(requireNonNull(cells, "cells"), EditPlan.AMOUNT.check("amount", amount + 0.0)));
    }

    /** Gives health, up to each cell's most. A cell at 0 is past help. */
    public static Edit heal(Selection cells, double amount) {
        return new Edit(
                new EditPlan.Heal(requireNonNull(cells, "cells"), EditPlan.AMOUNT.check("amount", amount + 0.0)));
    }

    /** Puts one cell at a point, or several around it with room enough for all. */
    public static Edit place(Selection cells, double x, double y) {
        return read(Kind.PLACE, keysOf(cells), Map.of("x", x, "y", y));
    }

    /** Puts cells at random within a distance of a point. */
    public static Edit place(Selection cells, double x, double y, double spread) {
        return read(Kind.PLACE, keysOf(cells), Map.of("x", x, "y", y, "spread", spread));
    }

    /** Puts cells at random all over the open ground. In a file it is {@code place} with no point. */
    public static Edit scatter(Selection cells) {
        return read(Kind.PLACE, keysOf(cells), Map.of());
    }

    /**
     * Sets a trait of living cells, whose daughters inherit it. Cells that are added later start as the scenario says.
     */
    public static Edit setTrait(Selection cells, Trait trait, double value) {
        double checked = NatureReader.rangeOf(trait).check(trait.key(), value + 0.0);
        return new Edit(new EditPlan.SetTrait(requireNonNull(cells, "cells"), trait, checked));
    }

    /** Sets a variable of cells. */
    public static Edit setVariable(Selection cells, String variable, double value) {
        return new Edit(new EditPlan.SetVariable(
                requireNonNull(cells, "cells"),
                requireNonNull(variable, "variable"),
                Range.FINITE.check("value", value + 0.0)));
    }

    /** Sets a variable of the world, or one of all cells. */
    public static Edit setVariable(String variable, double value) {
        return setVariable(Selection.all(), variable, value);
    }

    /**
     * Changes bases. An amount above a base's full amount raises that too.
     *
     * @param bases by ids, an area or all, and at random if you like
     * @param values what to set, as in {@code Food.base().regrowth(2)}
     */
    public static Edit setFood(Selection bases, FoodSpec values) {
        Draft selection = new Draft();
        SelectionFormat.writeBases(bases, selection);
        return read(Kind.SET_FOOD, values.draft, entriesOf(selection));
    }

    /** Writes a number on a colony's {@linkplain Perception#board board}. */
    public static Edit setBoard(String colony, int index, double value) {
        return read(Kind.SET_BOARD, new Draft(), Map.of("colony", colony, "index", index, "value", value));
    }

    /** Adds a colony, with its cells. */
    public static Edit addColony(ColonySpec colony) {
        return read(Kind.ADD_COLONY, colony.draft, Map.of());
    }

    /** Adds a colony that this policy plays. It {@linkplain #setPolicy(String, Policy) needs a name}. */
    public static Edit addColony(ColonySpec colony, Policy policy) {
        EditPlan.AddColony added = (EditPlan.AddColony) addColony(colony).plan;
        return new Edit(
                new EditPlan.AddColony(added.name(), added.entry(), specOf(policy), FieldParameters.NONE, policy));
    }

    /** Hands a colony to the policy of this name and these parameters. */
    public static Edit setPolicy(String colony, PolicySpec policy) {
        return new Edit(new EditPlan.SetPolicy(
                requireNonNull(colony, "colony"), requireNonNull(policy, "policy"), FieldParameters.NONE, null));
    }

    /**
     * Hands a colony to a policy. The log records its name, so a lambda needs one: {@code
     * lambda.named(PolicySpec.of("mine"))}. A replay from a file then gets it from {@link Scenario#withPolicy}.
     */
    public static Edit setPolicy(String colony, Policy policy) {
        return new Edit(
                new EditPlan.SetPolicy(requireNonNull(colony, "colony"), specOf(policy), FieldParameters.NONE, policy));
    }

    /**
     * Moves a colony to a team of the scenario, or to that of another colony. With its own name, it goes alone.
     */
    public static Edit setTeam(String colony, String team) {
        return new Edit(new EditPlan.SetTeam(requireNonNull(colony, "colony"), requireNonNull(team, "team")));
    }

    /**
     * Lets the orders of an {@linkplain Order#issuedBy issuer} reach only these colonies, and name only targets that their team sees. One that is not bound
     * reaches all.
     */
    public static Edit bindIssuer(String issuer, String... colonies) {
        return new Edit(new EditPlan.BindIssuer(requireNonNull(issuer, "issuer"), List.of(colonies)));
    }

    /** Builds a wall. The cells that it covers move to the nearest open ground, unless they fly. */
    public static Edit addWall(Wall wall) {
        return read(Kind.ADD_WALL, wall.draft(), Map.of());
    }

    /** Takes down the walls that cover a point. For a wall of the map, use {@link #setTile}. */
    public static Edit removeWall(double x, double y) {
        return read(Kind.REMOVE_WALL, new Draft(), Map.of("x", x, "y", y));
    }

    /** Makes the map's tile under a point a wall, or ground of some speed and damage. */
    public static Edit setTile(double x, double y, Tile tile) {
        return read(Kind.SET_TILE, new Draft(), Map.of("x", x, "y", y, "tile", tile.draft));
    }

    /** As {@link #setTile}, for the tiles whose centres lie in the rectangle between any two opposite corners. */
    public static Edit setTiles(double x1, double y1, double x2, double y2, Tile tile) {
        return read(Kind.SET_TILE, new Draft(), Map.of("rectangle", List.of(x1, y1, x2, y2), "tile", tile.draft));
    }

    /** Puts an amount into a field at a point. A negative one takes out as much as is there. */
    public static Edit addToField(String field, double x, double y, double amount) {
        return addToField(field, FieldArea.at(x, y), amount);
    }

    /** Spreads an amount evenly over a field's squares in a {@linkplain Selection#rectangle rectangle}, a circle or all. */
    public static Edit addToField(String field, Selection area, double amount) {
        return addToField(field, FieldArea.in(area), amount);
    }

    private static Edit addToField(String field, FieldArea area, double amount) {
        return new Edit(new EditPlan.AddToField(
                requireNonNull(field, "field"), area, EditPlan.CHANGE_OF_FIELD.check("amount", amount + 0.0)));
    }

    /** Sets the concentration in the square of a field that is at a point. */
    public static Edit setField(String field, double x, double y, double concentration) {
        return setField(field, FieldArea.at(x, y), concentration);
    }

    /** Sets the concentration in a field's squares in a {@linkplain Selection#rectangle rectangle}, a circle or all. */
    public static Edit setField(String field, Selection area, double concentration) {
        return setField(field, FieldArea.in(area), concentration);
    }

    private static Edit setField(String field, FieldArea area, double concentration) {
        return new Edit(new EditPlan.SetField(
                requireNonNull(field, "field"), area, FieldPlan.AMOUNT.check("concentration", concentration + 0.0)));
    }

    /**
     * Reads an edit from JSON or YAML, as a schedule has it but with no time. Whoever can send one can change the whole
     * world, so a server should take wishes from its players and make the edits itself.
     */
    public static Edit parse(String text) {
        return new Edit(EditReader.read(DocumentParser.parse(text, "edit", DocumentParser.GROUPED_LISTS)));
    }

    /** The edit as one line of JSON, which {@link #parse} reads back. */
    public String toJson() {
        Draft entry = new Draft();
        plan.write(entry);
        return DocumentWriter.toCompactJson(entry.toNode());
    }

    private static Edit read(Kind kind, Draft spec, Map<String, ?> others) {
        Map<String, Object> entry = new LinkedHashMap<>(entriesOf(spec));
        entry.putAll(others);
        entry.put("do", kind);
        return new Edit(EditReader.read(Node.of(entry)));
    }

    private static Map<String, Node> entriesOf(Draft draft) {
        return ((Node.Mapping) draft.toNode()).entries();
    }

    private static Draft keysOf(Selection cells) {
        Draft keys = new Draft();
        SelectionFormat.write(cells, keys);
        return keys;
    }

    private static PolicySpec specOf(Policy policy) {
        return policy.spec()
                .orElseThrow(
                        () -> new InvalidInputException(
                                "the order log needs a name for the policy; give it one with policy.named(PolicySpec.of(\"mine\"))"));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Edit that && plan.equals(that.plan);
    }

    @Override
    public int hashCode() {
        return plan.hashCode();
    }

    @Override
    public String toString() {
        return toJson();
    }
}
