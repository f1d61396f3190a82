package org.cellcolony.internal.scenario;

import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.terrain.Ground;
import org.cellcolony.internal.terrain.Outline;
import org.cellcolony.order.Selection;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.rules.Trait;
import org.jspecify.annotations.Nullable;

/**
 * One change to a world, as a host, a log, a schedule or a rule asks for it. Its numbers are in range. Whether it fits a
 * world is for {@link EditCheck} to say.
 */
public sealed interface EditPlan {
    Range AMOUNT = Range.of(0, 1e9);
    Range CHANGE_OF_FIELD = Range.of(-FieldPlan.AMOUNT.max(), FieldPlan.AMOUNT.max());
    Range BOARD_INDEX = Range.whole(0, Policy.BOARD_SIZE - 1);

    /** The value of an entry's {@code do}. */
    enum Kind {
        ADD_CELL,
        ADD_FOOD,
        REMOVE,
        DAMAGE,
        HEAL,
        PLACE,
        SET_TRAIT,
        SET_VARIABLE,
        SET_FOOD,
        SET_BOARD,
        ADD_COLONY,
        SET_POLICY,
        SET_TEAM,
        BIND_ISSUER,
        ADD_WALL,
        REMOVE_WALL,
        SET_TILE,
        ADD_TO_FIELD,
        SET_FIELD
    }

    /** Writes the keys that {@link EditReader} reads. */
    void write(Draft entry);

    /** Whether an order log of format 1 can hold it. */
    default boolean fitsFormat1() {
        return false;
    }

    /** This edit if it names a policy, and otherwise nothing. */
    default Stream<WithPolicy> ifWithPolicy() {
        return this instanceof WithPolicy edit ? Stream.of(edit) : Stream.empty();
    }

    /** An edit of some cells. */
    sealed interface OfCells extends EditPlan {
        Selection cells();
    }

    sealed interface OfTerrain extends EditPlan {}

    sealed interface OfField extends EditPlan {
        String field();

        FieldArea area();
    }

    /** An edit that names a policy. */
    sealed interface WithPolicy extends EditPlan {
        /** Less its {@link #fields}. */
        PolicySpec policy();

        FieldParameters fields();

        /** The policy itself, if the host gave it. No file holds it, so it makes no two edits differ. */
        @Nullable
        Policy handedIn();
    }

    record AddCell(String colony, Optional<String> species, Placement placement) implements EditPlan {
        @Override
        public void write(Draft entry) {
            entry.set("do", Kind.ADD_CELL);
            entry.set("colony", colony);
            species.ifPresent(name -> entry.set("species", name));
            placement.write(entry);
        }

        @Override
        public boolean fitsFormat1() {
            return placement.isOnePoint();
        }
    }

    record AddFood(Blueprint.FoodPlan food) implements EditPlan {
        @Override
        public void write(Draft entry) {
            entry.set("do", Kind.ADD_FOOD);
            food.placement().write(entry);
            if (!food.kind().equals(Declarations.PLAIN_FOOD)) {
                entry.set("kind", food.kind());
            }
            entry.set("amount", food.amount());
            entry.set("radius", food.radius());
            entry.set("seats", food.seats());
            entry.set("regrowth", food.regrowth());
            if (food.mirror()) {
                entry.set("mirror", true);
            }
        }

        @Override
        public boolean fitsFormat1() {
            return food.placement().isOnePoint()
                    && !food.mirror()
                    && food.kind().equals(Declarations.PLAIN_FOOD);
        }
    }

    /** Of a cell or a base. */
    record RemoveOne(long id) implements EditPlan {
        @Override
        public void write(Draft entry) {
            entry.set("do", Kind.REMOVE);
            entry.set("target", id);
        }

        @Override
        public boolean fitsFormat1() {
            return true;
        }
    }

    record RemoveCells(Selection cells) implements OfCells {
        @Override
        public void write(Draft entry) {
            start(entry, Kind.REMOVE, cells);
        }
    }

    record Damage(Selection cells, double amount) implements OfCells {
        @Override
        public void write(Draft entry) {
            start(entry, Kind.DAMAGE, cells);
            entry.set("amount", amount);
        }
    }

    record Heal(Selection cells, double amount) implements OfCells {
        @Override
        public void write(Draft entry) {
            start(entry, Kind.HEAL, cells);
            entry.set("amount", amount);
        }
    }

    /** The placement's count stands for nothing. */
    record Place(Selection cells, Placement placement) implements OfCells {
        @Override
        public void write(Draft entry) {
            start(entry, Kind.PLACE, cells);
            if (!placement.isScattered()) {
                placement.write(entry);
            }
        }
    }

    record SetTrait(Selection cells, Trait trait, double value) implements OfCells {
        @Override
        public void write(Draft entry) {
            start(entry, Kind.SET_TRAIT, cells);
            entry.set("trait", trait.key());
            entry.set("value", value);
        }
    }

    /** For a variable of the world, the selection is all cells. */
    record SetVariable(Selection cells, String variable, double value) implements OfCells {
        @Override
        public void write(Draft entry) {
            entry.set("do", Kind.SET_VARIABLE);
            if (!cells.equals(Selection.all())) {
                SelectionFormat.write(cells, entry);
            }
            entry.set("variable", variable);
            entry.set("value", value);
        }
    }

    record SetFood(
            Selection bases,
            OptionalDouble amount,
            OptionalDouble radius,
            OptionalDouble seats,
            OptionalDouble regrowth)
            implements EditPlan {
        @Override
        public void write(Draft entry) {
            entry.set("do", Kind.SET_FOOD);
            SelectionFormat.writeBases(bases, entry);
            amount.ifPresent(value -> entry.set("amount", value));
            radius.ifPresent(value -> entry.set("radius", value));
            seats.ifPresent(value -> entry.set("seats", value));
            regrowth.ifPresent(value -> entry.set("regrowth", value));
        }
    }

    record SetBoard(String colony, int index, double value) implements EditPlan {
        @Override
        public void write(Draft entry) {
            entry.set("do", Kind.SET_BOARD);
            entry.set("colony", colony);
            entry.set("index", index);
            entry.set("value", value);
        }
    }

    /**
     * Adds a colony.
     *
     * @param entry as under {@code colonies}, less the policy, in JSON; only a scenario can make sense of it
     */
    record AddColony(
            String name,
            String entry,
            PolicySpec policy,
            FieldParameters fields,
            @Nullable Policy handedIn) implements WithPolicy {
        @Override
        public void write(Draft target) {
            target.set("do", Kind.ADD_COLONY);
            ((Node.Mapping) DocumentParser.parse(entry, "colony.json"))
                    .entries()
                    .forEach(target::set);
            writePolicy(this, target);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof AddColony that
                    && entry.equals(that.entry)
                    && policy.equals(that.policy)
                    && fields.equals(that.fields);
        }

        @Override
        public int hashCode() {
            return Objects.hash(entry, policy);
        }
    }

    record SetPolicy(
            String colony,
            PolicySpec policy,
            FieldParameters fields,
            @Nullable Policy handedIn) implements WithPolicy {
        @Override
        public void write(Draft entry) {
            entry.set("do", Kind.SET_POLICY);
            entry.set("colony", colony);
            writePolicy(this, entry);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof SetPolicy that
                    && colony.equals(that.colony)
                    && policy.equals(that.policy)
                    && fields.equals(that.fields);
        }

        @Override
        public int hashCode() {
            return Objects.hash(colony, policy);
        }
    }

    record SetTeam(String colony, String team) implements EditPlan {
        @Override
        public void write(Draft entry) {
            entry.set("do", Kind.SET_TEAM);
            entry.set("colony", colony);
            entry.set("team", team);
        }
    }

    record BindIssuer(String issuer, List<String> colonies) implements EditPlan {
        @Override
        public void write(Draft entry) {
            entry.set("do", Kind.BIND_ISSUER);
            entry.set("issuer", issuer);
            entry.set("colonies", colonies);
        }
    }

    record AddWall(Outline wall) implements OfTerrain {
        @Override
        public void write(Draft entry) {
            entry.set("do", Kind.ADD_WALL);
            WallReader.write(wall, entry);
        }
    }

    record RemoveWall(double x, double y) implements OfTerrain {
        @Override
        public void write(Draft entry) {
            entry.set("do", Kind.REMOVE_WALL);
            entry.set("x", x);
            entry.set("y", y);
        }
    }

    /**
     * Changes the tile under a point, or those whose centres lie in a rectangle.
     *
     * @param place x and y, or the rectangle's least x, least y, greatest x and greatest y
     */
    record SetTile(List<Double> place, Ground ground) implements OfTerrain {
        public boolean isAtPoint() {
            return place.size() == 2;
        }

        @Override
        public void write(Draft entry) {
            entry.set("do", Kind.SET_TILE);
            if (isAtPoint()) {
                entry.set("x", place.get(0));
                entry.set("y", place.get(1));
            } else {
                entry.set("rectangle", place);
            }
            entry.set("tile", Legend.describe(ground));
        }
    }

    /** The amount is spread evenly over the area, and may be negative. */
    record AddToField(String field, FieldArea area, double amount) implements OfField {
        @Override
        public void write(Draft entry) {
            start(entry, Kind.ADD_TO_FIELD, this);
            entry.set("amount", amount);
        }
    }

    record SetField(String field, FieldArea area, double concentration) implements OfField {
        @Override
        public void write(Draft entry) {
            start(entry, Kind.SET_FIELD, this);
            entry.set("concentration", concentration);
        }
    }

    private static void start(Draft entry, Kind kind, OfField edit) {
        entry.set("do", kind);
        entry.set("field", edit.field());
        edit.area().write(entry);
    }

    private static void start(Draft entry, Kind kind, Selection cells) {
        entry.set("do", kind);
        SelectionFormat.write(cells, entry);
    }

    private static void writePolicy(WithPolicy edit, Draft entry) {
        PolicySpec policy = edit.policy();
        Map<String, Object> parameters = new TreeMap<>(policy.parameters());
        parameters.putAll(edit.fields().fields());
        entry.set("policy", policy.name());
        if (!parameters.isEmpty()) {
            entry.set("parameters", parameters);
        }
        if (policy.data().length > 0) {
            entry.set("data", Base64.getEncoder().encodeToString(policy.data()));
        }
    }
}
