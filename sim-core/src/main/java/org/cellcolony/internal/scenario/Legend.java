package org.cellcolony.internal.scenario;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Value;
import org.cellcolony.internal.terrain.Ground;
import org.cellcolony.internal.tiled.TileIds;
import org.jspecify.annotations.Nullable;

/** Reads {@code map.legend}: what each character or tile id stands for. */
final class Legend {
    /** The key for all the tile ids that have none of their own. */
    static final String OTHER = "other";

    /** By default a path takes one more unit of open ground to avoid a unit that does this much damage a second. */
    private static final double DAMAGE_PER_COST = 5;

    private static final Pattern TILE_ID = Pattern.compile("(.+" + TileIds.IN_TILESET + ")?\\d+");

    /** What a tile places at its centre. Each part is read where it is first needed, as it may name a colony. */
    record Markers(Optional<Blueprint.FoodPlan> food, Optional<Value> cells, OptionalDouble objectiveRadius) {
        static final Markers NONE = new Markers(Optional.empty(), Optional.empty(), OptionalDouble.empty());
    }

    record Meaning(String key, Ground ground, Markers markers) {}

    private enum Word {
        OPEN,
        WALL
    }

    private final MapFormat format;
    private final Map<String, Meaning> entries = new LinkedHashMap<>();

    /** For each bare id that has stood in for a tile of a named tileset, that tile. */
    private final Map<String, String> claims = new HashMap<>();

    Legend(Section map, MapFormat format) {
        this.format = format;
        if (format == MapFormat.TILE_IDS) {
            addGround(TileIds.EMPTY, Ground.OPEN);
        } else {
            addGround("#", Ground.WALL);
            addGround(".", Ground.OPEN);
        }
        if (format == MapFormat.MOVING_AI) {
            new TreeMap<>(MovingAiHeader.LEGEND).forEach(this::addGround);
        }
        map.section("legend", this::read);
    }

    /** The keys of a legend that has not been checked yet. */
    static Set<String> keysIn(@Nullable Node legend) {
        return legend instanceof Node.Mapping mapping ? mapping.entries().keySet() : Set.of();
    }

    Set<String> keys() {
        return entries.keySet();
    }

    Optional<Meaning> of(String key) {
        return Optional.ofNullable(entries.get(key));
    }

    /** A tile of a named tileset goes by its bare id too, and any id by {@link #OTHER}. A tile's name does not. */
    Optional<Meaning> ofTile(String label) {
        return of(label).or(() -> isTileId(label) ? of(bareId(label)).or(() -> of(OTHER)) : Optional.empty());
    }

    /** A tile of another tileset that was asked about before, if one bare id stands for both. */
    Optional<String> rivalOf(String label) {
        boolean goesByBareId = !entries.containsKey(label) && isTileId(label) && entries.containsKey(bareId(label));
        return goesByBareId
                ? Optional.of(claims.computeIfAbsent(bareId(label), id -> label))
                        .filter(first -> !first.equals(label))
                : Optional.empty();
    }

    static boolean isTileId(String label) {
        return TILE_ID.matcher(label).matches();
    }

    private static String bareId(String label) {
        return label.substring(label.lastIndexOf(TileIds.IN_TILESET) + 1);
    }

    private void addGround(String key, Ground ground) {
        entries.put(key, new Meaning(key, ground, Markers.NONE));
    }

    private Legend read(Section section) {
        for (String key : section.keys()) {
            Value value = section.get(key).orElseThrow();
            if (!isAllowed(key)) {
                value.reject(
                        format == MapFormat.TILE_IDS
                                ? "a key of the legend is one tile id, with no zero in front; use '" + OTHER
                                        + "' for the rest"
                                : "a key of the legend is one character");
            } else if (value.node() instanceof Node.Scalar word && word.text().matches("food|objective|cells")) {
                value.reject("a marker takes braces, as in {" + word.text() + ": {}}");
                addGround(key, Ground.OPEN);
            } else if (value.node() instanceof Node.Scalar) {
                addGround(key, readGround(value));
            } else {
                entries.put(key, value.section(entry -> readMeaning(key, entry)));
            }
        }
        return this;
    }

    /** One legend may serve the maps of a sweep in several formats, so a map of characters lets tile ids pass. */
    private boolean isAllowed(String key) {
        if (MapFormat.isOneCharacter(key) || key.equals(TileIds.EMPTY) || key.equals(OTHER)) {
            return true;
        }
        // A range or a list of ids would match no tile, and leave them all to OTHER without a word.
        return isTileId(key)
                ? !bareId(key).matches("0\\d+")
                : format == MapFormat.TILE_IDS && !key.matches("[-\\d\\s.,]*");
    }

    /** A tile that places nothing: a word, or the keys of its ground. */
    static Ground readGround(Value tile) {
        if (tile.node() instanceof Node.Scalar) {
            return tile.choice(Word.OPEN) == Word.WALL ? Ground.WALL : Ground.OPEN;
        }
        return tile.section(Legend::readGroundKeys);
    }

    /** What {@link #readGround} reads. */
    static Object describe(Ground ground) {
        if (ground.isWall() || ground.equals(Ground.OPEN)) {
            return ground.isWall() ? Word.WALL : Word.OPEN;
        }
        Draft keys = new Draft();
        keys.set("speed", ground.speed());
        keys.set("damage", ground.damage());
        keys.set("cost", ground.cost());
        return keys;
    }

    private static Ground readGroundKeys(Section entry) {
        if (entry.truth("wall", false)) {
            return Ground.WALL;
        }
        double speed = entry.number("speed", Ground.SPEED, 1);
        double damage = entry.number("damage", Ground.DAMAGE, 0);
        double cost =
                entry.number("cost", Ground.COST, Math.min(Ground.COST.max(), (1 + damage / DAMAGE_PER_COST) / speed));
        return new Ground(false, speed, damage, cost);
    }

    private static Meaning readMeaning(String key, Section entry) {
        Ground ground = readGroundKeys(entry);
        if (ground.isWall()) {
            return new Meaning(key, ground, Markers.NONE);
        }
        Markers markers = new Markers(
                entry.get("food")
                        .map(food -> food.section(base -> ScenarioReader.readBase(base, Placement.at(0, 0), false))),
                entry.get("cells"),
                entry.get("objective")
                        .map(objective -> OptionalDouble.of(objective.section(ScenarioReader::readObjectiveRadius)))
                        .orElse(OptionalDouble.empty()));
        return new Meaning(key, ground, markers);
    }
}
